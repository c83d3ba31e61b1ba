import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveFiles, Studio } from "../test-support/studio.ts";
import { colorAt, decode } from "./pixels.ts";
import { pinScript, resetPins } from "./pins.ts";

let studio;
beforeAll(async () => void (studio = await Studio.open()));
afterAll(() => studio.close());

async function inNewPage(script, on = studio) {
  await on.page.goto(on.publish("<button>Go</button>"));
  return on.page.evaluate(script);
}

const readRandom = () => [
  Math.random(),
  Math.random(),
  crypto.randomUUID(),
  ...crypto.getRandomValues(new Uint32Array(2)),
];

test("every way to read the time gives the fixed one, however long the page has been open", async () => {
  const times = await inNewPage(async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    return [
      new Date().toISOString(),
      new Date(Date.now()).toISOString(),
      new Date(Date()).toISOString(),
      new (class extends Date {})().toISOString(),
      new Date(Temporal.Now.instant().epochMilliseconds).toISOString(),
      new Intl.DateTimeFormat("en-GB").format(),
      new Date(0).toISOString(),
    ];
  });
  expect(times).toEqual([
    ...Array(5).fill("2026-01-15T12:00:00.000Z"),
    "15/01/2026",
    "1970-01-01T00:00:00.000Z",
  ]);
});

test("code that waits for the clock to move still ends", async () => {
  const waited = await inNewPage(async () => {
    const start = Date.now();
    const until = (schedule) =>
      new Promise((resolve) => {
        const look = () =>
          Date.now() - start >= 30 ? resolve(Date.now() - start) : schedule(look);
        look();
      });
    const waited = [
      await until((next) => setTimeout(next, 10)),
      await until(requestAnimationFrame),
    ];
    document.querySelector("button").click();
    return [...waited, Date.now() - start];
  });
  expect(waited).toEqual([30, 32, 33]);
});

test("a cookie that is set for a day from the fixed time is kept", async () => {
  const cookie = await inNewPage(() => {
    document.cookie = `seen=yes; expires=${new Date(Date.now() + 86_400_000).toUTCString()}`;
    const kept = document.cookie;
    document.cookie = "seen=; expires=Thu, 01 Jan 1970 00:00:00 GMT";
    return [kept, document.cookie];
  });
  expect(cookie).toEqual(["seen=yes", ""]);
});

test("random values differ from each other, and repeat on each load and after a reset", async () => {
  const first = await inNewPage(readRandom);
  expect(new Set(first).size).toBe(5);
  expect(first[2]).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(await inNewPage(readRandom)).toEqual(first);
  await resetPins(studio.page);
  expect(await studio.page.evaluate(readRandom)).toEqual(first);
});

test("each pin can be turned off, and a recording is still exact", async () => {
  const free = await Studio.open({ pins: { now: false, random: false, fonts: false } });
  try {
    expect(Math.abs((await inNewPage(() => Date.now(), free)) - Date.now())).toBeLessThan(60_000);
    expect(await inNewPage(readRandom, free)).not.toEqual(await inNewPage(readRandom, free));
    const [own, pinned] = [await free.shoot("<p>Text"), await studio.shoot("<p>Text")];
    expect(own.refusal).toBeUndefined();
    expect(own.capture.pixels).not.toBe(pinned.capture.pixels);
  } finally {
    await free.close();
  }
  expect(() => pinScript({ now: "tomorrow" })).toThrow('The option "now" must be a date');
});

test("an animated image stays on its first frame", async () => {
  const frame = (background) =>
    sharp({ create: { width: 20, height: 20, channels: 3, background } })
      .png()
      .toBuffer();
  const frames = await Promise.all(["#ff0000", "#0000ff"].map(frame));
  // The second frame lasts a minute, so an image that played would be seen on it.
  studio.site.files["/blink.gif"] = await sharp(frames, { join: { animated: true } })
    .gif({ delay: [20, 60_000] })
    .toBuffer();
  const body =
    '<img alt="" src="/blink.gif"><div style="height: 20px; background: url(/blink.gif)"></div>';
  const act = async () => (await studio.camera.picture(), sleep(200));
  const { capture, refusal } = await studio.shoot(body, { act });
  const pixels = await decode(capture.png);
  expect([colorAt(pixels, 12, 12), colorAt(pixels, 12, 40)]).toEqual([0xff0000, 0xff0000]);
  expect(refusal).toBeUndefined();
});

test.each([
  ["script", "", 'list.scrollTo({ top: 9000, behavior: "smooth" })'],
  ["CSS", "scroll-behavior: smooth", "list.scrollTop = 9000"],
])("a smooth scroll that %s asks for is at its end at once", async (_, css, scroll) => {
  const list = `<div id="list" style="height: 50px; overflow: auto; ${css}"><div style="height: 9999px">`;
  await studio.page.goto(studio.publish(list));
  expect(await studio.page.evaluate(`${scroll}; list.scrollTop`)).toBe(9000);
});

/** Ten of the letter a at 100 px, in the stand-ins for Arial, Times New Roman and Courier New. */
const [SANS, SERIF, MONO] = [556, 444, 600];
const MEASURE = "<script>width = Math.round(it.getBoundingClientRect().width)</script>";

test.each([
  ["a generic family in a linked sheet", "#it { font-family: Nowhere, system-ui }", SANS],
  ["a variable", ':root { --face: "Helvetica Neue", serif } #it { font: 100px var(--face) }', SANS],
  ["a nested rule", "@media screen { body { #it { font-family: Menlo, monospace } } }", MONO],
  ["no family at all", "", SERIF],
])("script measures text in a stand-in font from the start, with %s", async (_, css, width) => {
  studio.site.files["/face.css"] = `#it { font-size: 100px } ${css}`;
  // Such a policy would block a font that came from a data: address.
  const policy = `<meta http-equiv="Content-Security-Policy" content="font-src 'self'">`;
  const body = `<link rel="stylesheet" href="/face.css"><span id="it">aaaaaaaaaa</span>${MEASURE}`;
  const { refusal } = await studio.shoot(body, { doctype: `<!doctype html>${policy}`, width: 700 });
  expect(await studio.page.evaluate("width")).toBe(width);
  expect(refusal).toBeUndefined();
});

test("a sheet from another origin keeps the machine's fonts, in the replay too", async () => {
  const elsewhere = await serveFiles({ "/face.css": "p { font-family: system-ui }" });
  const { refusal } = await studio.shoot(
    `<link rel="stylesheet" href="${elsewhere.url}/face.css"><p>Text`,
  );
  elsewhere.close();
  expect(refusal).toBeUndefined();
});
