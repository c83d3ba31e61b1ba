import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { serve } from "../../src/site/serve.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { Tabs } from "../sources/tabs.ts";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";
import { approveSubject, makePlan } from "../test-support/in-process.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const baselines = "visual-tests/baselines";
const site = new FixtureSite();
let server;
let browser;
let tabs;

beforeAll(async () => {
  process.chdir(site.root);
  const svg = (content) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33">${content}</svg>`;
  site.write("dist/parcel.svg", svg('<rect id="box" width="30" height="30" fill="peru"/>'));
  site.write("dist/other.svg", svg('<circle cx="16" cy="16" r="16" fill="navy"/>'));
  site.write(
    "dist/parts/outer.css",
    '\uFEFF@layer late, early; @import "inner.css" layer(early); .note { margin-left: 9px }',
  );
  site.write(
    "dist/parts/inner.css",
    ".note { padding-left: 40px; background: url(../other.svg) no-repeat }",
  );
  server = await serve("dist");
  browser = await chromium.launch(gateLaunchOptions());
  tabs = await Tabs.open(browser, server.url);
});

afterAll(async () => {
  await tabs.close();
  await browser.close();
  await server.close();
  site.remove();
});

/** Approval writes a shot only if its recording draws the very same picture. */
async function approve(body) {
  site.example("card", { body: CARD + body });
  const [planned] = makePlan(["demo/card"], baselines).subjects;
  const subject = {
    ...planned,
    visits: [{ steps: [], shots: planned.visits[0].shots.slice(0, 1) }],
  };
  return (await approveSubject(tabs, subject, { baselines, force: true }))[0];
}

test.each([
  [
    "images that take their size from their candidates",
    `<img alt="" srcset="/parcel.svg 2x"><img alt="" src="/other.svg" srcset="/parcel.svg 2x">
    <img alt="" srcset="/parcel.svg 33w,/other.svg 66w" sizes="20px">
    <picture><source media="(width < 9px)" srcset="/logo.svg"><source srcset="/other.svg 3x"><img alt="" src="/parcel.svg"></picture>`,
  ],
  [
    "every other way to name a picture",
    `<input type="image" alt="Send" src="/parcel.svg"><video width="33" poster="/other.svg"></video>
    <svg width="70" height="33"><use xlink:href="/parcel.svg#box"/><image x="35" xlink:href="/other.svg"/></svg>
    <div style='height: 33px; background: image-set("/parcel.svg" 2x type("image/svg+xml"))'></div>
    <style>.note { background: image-set(url("/other.svg?v=(1)") 1x) right no-repeat }</style>`,
  ],
  [
    "imported and disabled sheets, and the page's colour scheme",
    `<link rel="stylesheet" href="/parts/outer.css"><style id="off">.title { font-size: 30px }</style>
    <progress aria-label="Sent" value="0.5"></progress><script>off.disabled = true;
    document.head.insertAdjacentHTML("beforeend", '<meta name="color-scheme" content="dark">')</script>`,
  ],
  ["what hangs out of the page's box", '<p style="position: absolute; top: 300px">Below</p>'],
])("a recording keeps %s", async (_, body) => {
  expect(await approve(body)).toMatchObject({ findings: [], isWritten: true });
});

const script = (code) => `<p id="live">Text</p><script>${code}</script>`;

test.each([
  ["the shadow DOM of <p>", script('live.attachShadow({ mode: "open" }).append("Shadow")')],
  ["what is shown inside <iframe>", '<iframe title="Parcel" src="/parcel.svg"></iframe>'],
  [
    "style rules added by script",
    script('document.styleSheets[1].insertRule("#live { margin: 30px }")'),
  ],
  ["the selection of text", script("getSelection().selectAllChildren(live)")],
  [
    "the animation that script started on <p>",
    script('live.animate({ paddingLeft: "30px" }, { duration: 1, fill: "forwards" })'),
  ],
  [
    "markup that HTML does not allow: <div> inside <p>",
    script('live.append(Object.assign(document.createElement("div"), { textContent: "Block" }))'),
  ],
])("approval says that it cannot keep %s", async (cause, body) => {
  expect((await approve(body)).findings).toEqual([
    { rule: "replay", message: expect.stringContaining(`A recording cannot keep ${cause}.`) },
  ]);
});

test("approval admits a cause that it does not know", async () => {
  const body = `<style>x-tag:defined { font-size: 30px }</style><x-tag>Tag</x-tag>
    <script>customElements.define("x-tag", class extends HTMLElement {})</script>`;
  expect((await approve(body)).findings).toEqual([
    { rule: "replay", message: expect.stringContaining("The gate cannot tell why") },
  ]);
});
