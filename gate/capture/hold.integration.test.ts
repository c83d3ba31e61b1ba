import { afterAll, beforeAll, expect, test } from "vitest";
import { storedText, Studio } from "../test-support/studio.ts";
import { holdPage } from "./hold.ts";
import { colorAt, decode } from "./pixels.ts";

const MASK = 0x808080;
const LONG = `<meta name="viewport" content="width=device-width"><h1>Orders of Ada Okafor</h1>
  <p>Some text, <a href="/more">a link that is long enough to wrap onto another line</a> and more.</p>
  <table><tr><td>January<td><input aria-label="Note" value="Late"></table>
  <div style="height: 600.3px"></div>Beside <span id="cart" style="display: inline-block; border: solid">Two items</span>
  <div style="height: 300px"></div>`;

let studio;
beforeAll(async () => void (studio = await Studio.open()));
afterAll(() => studio.close());

async function open(body, options) {
  const page = await studio.usersPage(options);
  await page.goto(studio.publish(body));
  return page;
}

test.each([
  ["a plain window", {}, 1],
  [
    "a dark phone",
    { isMobile: true, hasTouch: true, deviceScaleFactor: 2, colorScheme: "dark", locale: "de-DE" },
    2,
  ],
])("a whole page and one element of it replay exactly in %s", async (_, options, scale) => {
  const media = `<style>@media (prefers-color-scheme: dark) and (pointer: coarse) { body { background: teal } }</style>`;
  const page = await open(LONG + media, options);
  const whole = await studio.hold(page);
  const part = await studio.hold(page, { element: page.locator("#cart") });
  expect([whole.refusal, part.refusal]).toEqual([undefined, undefined]);

  const [wholeSize, partSize] = [await decode(whole.capture.png), await decode(part.capture.png)];
  expect(colorAt(wholeSize, 1, 1)).toBe(scale > 1 ? 0x008080 : 0xffffff);
  expect(wholeSize.width).toBe(400 * scale);
  expect(wholeSize.height).toBeGreaterThan(1000 * scale);
  expect(partSize.height).toBeLessThan(30 * scale);
  expect(part.capture.tree).toBe("- text: Two items\n");
  expect(storedText(whole.baseline)).toMatch(/Okafor.*a link.*January.*Late.*Beside/s);
  expect(storedText(part.baseline)).not.toMatch(/Okafor|a link|January|Late|Beside/);
});

test("a page that a phone shrinks to fit replays exactly", async () => {
  const page = await open('<p style="margin-left: 600px">Far to the right', { isMobile: true });
  for (const element of [undefined, page.locator("p")]) {
    const { capture, refusal } = await studio.hold(page, { element });
    expect([refusal, capture.blank]).toEqual([undefined, false]);
  }
});

test("an element in a frame, in a list that must be scrolled, replays exactly", async () => {
  const page = await open(
    `<iframe title="List" style="margin: 20.5px" srcdoc="<div style='height: 40px; overflow: auto'><p>One<p>Two<p id=last>Three</div>"></iframe>`,
  );
  const { capture, refusal } = await studio.hold(page, {
    element: page.frameLocator("iframe").locator("#last"),
  });
  expect(refusal).toBeUndefined();
  expect(capture).toMatchObject({ tree: "- paragraph: Three\n", blank: false });
});

test("the page is left as it was found", async () => {
  const page =
    await open(`${LONG}<style>@keyframes turn { to { rotate: 1turn } } h1 { animation: turn 9s infinite }</style>
    <img loading="lazy" alt="" src="data:,">`);
  await page.getByLabel("Note").fill("Typed");
  await page.evaluate(() => scrollTo(0, 40));
  const look = () =>
    page.evaluate(() => ({
      markup: document.documentElement.outerHTML,
      window: [innerWidth, innerHeight, scrollY],
      focus: [document.activeElement.value, document.activeElement.selectionStart],
      animations: document.getAnimations().map(({ playState }) => playState),
    }));
  const before = await look();
  await studio.hold(page, {
    element: page.locator("#cart"),
    mask: ["table", page.locator("a")],
    pictureOnly: ["p"],
  });
  expect(await look()).toEqual(before);
  expect(before.animations).toEqual(["running"]);
});

test("a mask covers what changes, in a dialog too, and a dialog covers a mask", async () => {
  const shoot = async (time) => {
    const page = await open(`<div class="time" style="height: 280px">${time}<p>${time}</p></div>
      <style>::backdrop { background: none } b { font-family: monospace }</style>
      <dialog aria-labelledby="when" style="margin: 40px; padding: 0; border: 0; width: 200px; background: #0f0">
      <h2 id="when" class="time" style="margin: 0; border-radius: 9px">${time}</h2>Sent at <b class="time">${time}</b>, by post</dialog>
      <script>document.querySelector("dialog").showModal(); document.activeElement.blur()</script>`);
    return studio.hold(page, { mask: [".time"] });
  };
  const [early, late] = [await shoot("09:15"), await shoot("23:48")];
  expect([early.refusal, late.refusal]).toEqual([undefined, undefined]);
  expect(late.baseline.record).toEqual(early.baseline.record);
  expect(storedText(early.baseline)).not.toContain("09:15");
  const pixels = await decode(early.capture.png);
  expect([colorAt(pixels, 20, 20), colorAt(pixels, 50, 50), colorAt(pixels, 236, 76)]).toEqual([
    MASK,
    MASK,
    0x00ff00,
  ]);
});

test("the baseline of a signed-in page has nothing that its picture hides", async () => {
  const signedIn = (type, content) => (request, response) =>
    request.headers.cookie?.includes("SECRET-cookie")
      ? response.writeHead(200, { "content-type": type }).end(content)
      : response.writeHead(401).end();
  const picture = (note) =>
    signedIn(
      "image/svg+xml",
      `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><desc>${note}</desc><circle r="9"/></svg>`,
    );
  Object.assign(studio.site.files, {
    "/me.json": signedIn("application/json", '{ "name": "Ada Okafor", "key": "SECRET-api" }'),
    "/avatar.svg": picture("Shown avatar"),
    "/card.svg": picture("SECRET-masked-image"),
    "/face.svg": picture("SECRET-masked-background"),
    "/hidden.svg": picture("SECRET-hidden-image"),
  });
  const page = await studio.usersPage();
  await page
    .context()
    .addCookies([{ name: "session", value: "SECRET-cookie", url: studio.site.url }]);
  const head =
    '<!doctype html><meta name="csrf-token" content="SECRET-meta"><link rel="canonical" href="/?SECRET-link">';
  const body = `<!-- SECRET-comment --><h1 id="who" data-token="SECRET-data" nonce="SECRET-nonce"></h1>
    <style>/* SECRET-css-comment */ [data-token] { color: navy } a[href^="/reset"] { color: teal }
    h1:hover { background: url(/never.png?SECRET-unloaded) } .face { height: 20px; background: url(/face.svg) }
    @media print { a::after { content: attr(href) } }</style>
    <img alt="Avatar" src="/avatar.svg?signature=SECRET-image"><img alt="" src="/me.json"><img hidden alt="SECRET-alt" src="/hidden.svg">
    <a href="/reset/SECRET-path?token=SECRET-query#SECRET-fragment" ping="/SECRET-ping">Reset</a>
    <form action="/save?SECRET-action"><input type="hidden" name="csrf" value="SECRET-hidden">
    <table><tr><td><input type="password" aria-label="Old" value="SECRET-default"><td><label>New <input type="password" id="new"></label></table>
    <input aria-label="PIN" style="-webkit-text-security: disc" value="SECRET-pin"><textarea hidden>SECRET-textarea</textarea>
    <input type="checkbox" aria-label="Stay" value="SECRET-checkbox"><button value="SECRET-button" onclick="'SECRET-handler'">Save</button>
    <select aria-label="Account"><option value="SECRET-option">Main</select></form>
    <p hidden>SECRET-undisplayed</p><p style="visibility: hidden">SECRET-invisible</p><p>Key: <b style="visibility: hidden">SECRET-inline</b>.</p>
    <details><summary>Recovery</summary>SECRET-details<p>SECRET-details-child</p></details><template>SECRET-template</template><noscript>SECRET-noscript</noscript>
    <x-account token="SECRET-property" title="Account">SECRET-unslotted<template shadowrootmode="open"><input type="password" aria-label="Inner" value="SECRET-shadow"></template></x-account>
    <iframe title="Frame" height="40" srcdoc="<input type=hidden value=SECRET-frame>"></iframe>
    <section class="private" title="SECRET-title"><h2 id="number">SECRET-masked</h2><img alt="SECRET-masked-alt" src="/card.svg">
    <input aria-label="Card" value="SECRET-masked-value"><div class="face"></div></section><button aria-labelledby="number">Copy</button>
    <script type="application/json">"SECRET-state"</script>
    <script>localStorage.token = "SECRET-storage"; fetch("/me.json").then((it) => it.json()).then((me) => (who.textContent = me.name))</script>`;
  await page.goto(`${studio.publish(body, { doctype: head })}?code=SECRET-address`);
  await page.fill("#new", `SECRET: it's "typed"`);

  const { baseline, refusal } = await studio.hold(page, { mask: [".private"] });
  expect(refusal).toBeUndefined();
  expect(storedText(baseline).match(/SECRET.{0,20}/g)).toBeNull();
  expect(storedText(baseline)).toMatch(/Ada Okafor.*Shown avatar/s);
  expect(baseline.record.tree).toContain(`textbox "New": ${"•".repeat(20)}`);
});

test("an image that a route mock served is recorded", async () => {
  const page = await studio.usersPage();
  const body =
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="19"/></svg>';
  await page.route("**/mocked.svg", (route) =>
    route.fulfill({ contentType: "image/svg+xml", body }),
  );
  await page.goto(studio.publish('<img alt="" src="/mocked.svg">'));
  const { baseline, refusal } = await studio.hold(page);
  expect(refusal).toBeUndefined();
  expect(storedText(baseline)).toContain(body);
});

test("a page that was not prepared is refused, with the remedy", async () => {
  await expect(holdPage(await studio.browser.newPage())).rejects.toThrow(
    "Use the page or the context",
  );
});
