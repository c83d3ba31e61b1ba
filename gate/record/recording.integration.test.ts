import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveFiles, Studio } from "../test-support/studio.ts";

const svg = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="33" height="33">${content}</svg>`;
const PARCEL = svg('<rect id="box" width="30" height="30" fill="peru"/>');
const FONT = readFileSync(
  createRequire(import.meta.url).resolve(
    "@fontsource/cousine/files/cousine-latin-700-italic.woff2",
  ),
);
const script = (code) => `<p id="live">Text</p><script>${code}</script>`;

let studio;
let elsewhere;

beforeAll(async () => {
  elsewhere = await serveFiles({
    "/font.woff2": FONT,
    "/parcel.svg": PARCEL,
    "/pixel.png": await sharp(Buffer.from(PARCEL)).png().toBuffer(),
    "/page.html": "<p>Elsewhere",
    "/fonts.css": `@font-face { font-family: Far; src: url(font.woff2) }
      p { font-family: Far; background: url(parcel.svg) }`,
  });
  studio = await Studio.open({
    files: {
      "/parcel.svg": PARCEL,
      "/font.woff2": FONT,
      "/other.svg": svg('<circle cx="16" cy="16" r="16" fill="navy"/>'),
      "/moved.svg": (_, response) => response.writeHead(302, { location: "/other.svg" }).end(),
      "/parts/outer.css":
        '\uFEFF@layer late, early; @import "inner.css" layer(early) (width > 9px); p { margin-left: 9px }',
      "/parts/inner.css": "p { padding-left: 40px; background: url(../other.svg) no-repeat }",
      "/parts/frame.html": `<link rel="stylesheet" href="inner.css"><p>Framed <img alt="" src="../parcel.svg">
        <style>button:hover { color: red } button:focus { background: gold }</style><button>Go</button>`,
    },
  });
});

afterAll(async () => {
  await studio.close();
  elsewhere.close();
});

/** Each page has a `without` part. Cutting that out must change the picture, or it proves nothing. */
async function expectExactReplay(body, without, options = {}) {
  const { capture, refusal, baseline } = await studio.shoot(body, options);
  expect(refusal).toBeUndefined();
  expect((await studio.replayer.capture(baseline)).tree).toBe(capture.tree);
  const plain = await studio.shoot(without, { verify: false });
  expect(plain.capture.pixels).not.toBe(capture.pixels);
}

describe("a recording keeps", () => {
  test.each([
    [
      "images that take their size from their candidates",
      `<img alt="" srcset="/parcel.svg 2x"><img alt="" src="/other.svg" srcset="/parcel.svg 2x">
      <img alt="" srcset="/parcel.svg 33w,/other.svg 66w" sizes="20px"><img alt="" src="/moved.svg">
      <picture><source media="(width < 9px)" srcset="/logo.svg"><source srcset="/other.svg 3x"><img alt="" src="/parcel.svg"></picture>`,
    ],
    [
      "every other way to name an image",
      `<input type="image" alt="Send" src="/parcel.svg"><video width="33" poster="/other.svg"></video>
      <svg width="70" height="33"><use xlink:href="/parcel.svg#box"/><image x="35" xlink:href="/other.svg"/></svg>
      <div style='height: 33px; background: image-set("/parcel.svg" 2x type("image/svg+xml"))'></div>
      <style>p { background: image-set(url("/other.svg?v=(1)") 1x) right no-repeat }</style>
      <div style="height: 33px; background: red; mask: url(/other.svg)"></div><img src="/missing.png" alt="Gone">`,
    ],
    [
      "a sprite that is not displayed",
      `<svg style="display: none"><symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></svg>
      <svg width="20" height="20"><use href="#dot"/></svg>`,
    ],
    [
      "imported and disabled sheets, and the page's colour scheme",
      `<link rel="stylesheet" href="/parts/outer.css"><style id="off">p { font-size: 30px }</style>
      <progress aria-label="Sent" value="0.5"></progress><script>off.disabled = true;
      document.head.insertAdjacentHTML("beforeend", '<meta name="color-scheme" content="dark">')</script>`,
    ],
    [
      "a sheet with a syntax error",
      "<style>p { color: red; ; oops } } a { p { font-size: 30px</style>",
    ],
    ["what hangs out of the page's box", '<p style="position: absolute; top: 300px">Below</p>'],
    [
      "attributes that selectors test, or that CSS draws",
      `<style>[data-size=big] { font-size: 30px } [data-on] { color: red } [href^="https"][href$=".pdf"] { color: green }
      [data-tip]::after { content: attr(data-tip) } [lang|=de], [data-list~=b] { border: solid }</style>
      <a href="https://example.test/a.pdf" data-size="big">File</a><b data-on="1" data-tip="Tip" data-list="a b">B</b>`,
    ],
  ])("%s", (_, body) => expectExactReplay(`<p>Text</p>${body}`, "<p>Text</p>"));

  test.each([
    [
      "an open shadow root, with its slots, styles and adopted sheets",
      `const root = live.attachShadow({ mode: "open" });
      root.innerHTML = "<style>:host { color: teal }</style><b><slot></slot> inside</b>";
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("b { --line: 3px; border: var(--line) solid; border-top-color: red }");
      root.adoptedStyleSheets = [sheet]`,
    ],
    [
      "a sheet that the document adopts",
      `const sheet = new CSSStyleSheet(); sheet.replace("p { color: red }"); document.adoptedStyleSheets = [sheet]`,
    ],
    [
      "rules that script inserts, with a shorthand that has a variable",
      `const { sheet } = document.head.appendChild(document.createElement("style"));
      sheet.insertRule("p { --gap: 9px; padding: var(--gap); padding-top: 1px }");
      sheet.insertRule("p { color: red }", 0); sheet.insertRule("p { font-size: 50px }", 2); sheet.deleteRule(2)`,
    ],
    [
      "rules that script changes",
      `const style = document.head.appendChild(document.createElement("style"));
      style.textContent = "p { color: red } @media all {}";
      style.sheet.cssRules[0].style.color = "blue"; style.sheet.cssRules[1].insertRule("p { margin: 30px }")`,
    ],
    [
      "a custom element's definition and states",
      `document.write("<style>x-tag:defined { font-size: 30px } x-tag:state(on) { color: red } x-later:not(:defined) { color: blue }</style><x-tag>Tag</x-tag><x-later>Later</x-later>");
      customElements.define("x-tag", class extends HTMLElement { on = this.attachInternals().states.add("on") })`,
    ],
    [
      "markup that the HTML parser would rearrange",
      `const make = (tag, ...nodes) => { const it = document.createElement(tag); it.append(...nodes); return it };
      live.append(make("div", "Block"), make("table", make("tr", make("td", "Cell"))), make("button", make("button", "In")))`,
    ],
    [
      "an image at a blob: address that has been revoked",
      `const image = new Image(); image.alt = "";
      image.src = URL.createObjectURL(new Blob([${JSON.stringify(PARCEL)}], { type: "image/svg+xml" }));
      image.onload = () => URL.revokeObjectURL(image.src); live.append(image)`,
    ],
    [
      "a font that script loads from bytes",
      `fetch("/font.woff2").then((it) => it.arrayBuffer()).then((bytes) => {
        document.fonts.add(new FontFace("Made here", bytes)); live.style.fontFamily = "Made here" })`,
    ],
    [
      "where script's animation ended",
      'live.animate({ paddingLeft: "30px" }, { duration: 9000, fill: "forwards" })',
    ],
    [
      "what a canvas shows",
      'live.appendChild(document.createElement("canvas")).getContext("2d").fillRect(5, 5, 40, 9)',
    ],
    [
      "dialogs and popovers in the order that they opened",
      `document.write('<dialog id="a">First in the markup</dialog><div id="c" popover>Tip</div><dialog id="b">Second<br>one</dialog>');
      b.showModal(); a.showModal(); c.showPopover()`,
    ],
  ])("%s", (_, code) => expectExactReplay(script(code), script("")));

  test("a custom element that one page defines and the next does not", async () => {
    const body = "<style>x-late:defined { font-size: 30px }</style><x-late>Tag</x-late>";
    const defining =
      '<script>customElements.define("x-late", class extends HTMLElement {})</script>';
    await expectExactReplay(body + defining, body);
    await expectExactReplay(body, body + defining);
  });

  test("a page with no doctype", () => {
    const body = "<table><tr><td>Cell</table><style>body { font-size: 30px }</style>";
    return expectExactReplay(body, body, { doctype: "" });
  });

  test("a same-origin frame, with its focus and hover", () => {
    const body = '<iframe title="Part" src="/parts/frame.html" style="padding: 9px"></iframe>';
    const act = (page) => page.frameLocator("iframe").getByRole("button").click();
    return expectExactReplay(body, body, { act });
  });

  test("a sheet, a font and images from another origin", async () => {
    const body = `<link rel="stylesheet" href="${elsewhere.url}/fonts.css"><p>Text</p><img alt="" src="${elsewhere.url}/pixel.png">`;
    // The second load takes the font from the browser's memory.
    for (let load = 1; load <= 2; load++) {
      const { baseline, refusal } = await studio.shoot(body);
      expect(refusal).toBeUndefined();
      expect([...baseline.files.values()].some((bytes) => bytes.equals(FONT))).toBe(true);
    }
  });

  test("files that the server says are not modified", async () => {
    const unchanged = (type, content) => (request, response) =>
      request.headers["if-none-match"]
        ? response.writeHead(304).end()
        : response
            .writeHead(200, { etag: '"1"', "cache-control": "no-cache", "content-type": type })
            .end(content);
    Object.assign(studio.site.files, {
      "/same.css": unchanged(
        "text/css",
        "@font-face { font-family: Same; src: url(same.woff2) } p { font-family: Same; background: url(same.svg) }",
      ),
      "/same.woff2": unchanged("font/woff2", FONT),
      "/same.svg": unchanged("image/svg+xml", PARCEL),
    });
    for (let load = 1; load <= 2; load++) {
      const { baseline, refusal } = await studio.shoot(
        '<link rel="stylesheet" href="same.css"><p>Text',
      );
      expect(refusal).toBeUndefined();
      expect(baseline.record.assets).toHaveLength(3);
    }
  });

  test.each([
    [
      "a chosen file",
      '<input type="file" aria-label="Receipt">',
      (page) =>
        page.setInputFiles("input", { name: "a.txt", mimeType: "text/plain", buffer: Buffer.of() }),
    ],
    [
      "an open select",
      `<style>select, ::picker(select) { appearance: base-select }</style>
      <select aria-label="Size"><option>Small<option>Large</select>`,
      (page) => page.click("select"),
    ],
    [
      "a popover beside the button that opened it",
      `<button popovertarget="tip" style="margin: 40px">Open</button>
      <div id="tip" popover style="margin: 0; inset: auto; position-area: bottom">Tip</div>`,
      (page) => page.click("button"),
    ],
    [
      "hover, focus and a value in a shadow root",
      `<p><template shadowrootmode="open"><style>:hover { color: red }</style><input aria-label="Name"><b><slot></slot></b></template>Slotted</p>`,
      async (page) => {
        await page.fill("input", "Ada");
        await page.hover("b");
      },
    ],
  ])("%s", (_, body, act) => expectExactReplay(body, body, { act }));
});

test("a page that is sized by its window keeps one height, however often it is posed", async () => {
  const body = '<main style="height: 100vh; background: teal"></main><footer style="height: 50px">';
  const { capture, refusal } = await studio.shoot(body, { act: () => {} });
  expect(refusal).toBeUndefined();
  expect(capture.height).toBe(200 + 50 + 16);
});

describe("what cannot be recorded", () => {
  const cases = () => ({
    "the WebGL drawing in canvas#it": `<canvas id="it"></canvas><script>
      const gl = it.getContext("webgl"); gl.clearColor(0, 0.5, 0, 1); gl.clear(gl.COLOR_BUFFER_BIT)</script>`,
    "the video in video#it": `<video id="it" muted></video><script>
      const source = document.createElement("canvas"); source.getContext("2d").fillRect(0, 0, 90, 90);
      it.srcObject = source.captureStream(); it.play().then(() => (it.pause(), document.title = "Ready"))</script>`,
    "the page from another origin in iframe#it": `<iframe id="it" title="Far" src="${elsewhere.url}/page.html"></iframe>`,
    "the image from another origin in canvas#it": `<canvas id="it"></canvas>
      <img hidden alt="" src="${elsewhere.url}/pixel.png" onload="it.getContext('2d').drawImage(this, 0, 0)">`,
    "the closed shadow root in p#it": `<p id="it" style="height: 30px"></p><script>it.attachShadow({ mode: "closed" }).append("Shut")</script>`,
  });

  test.each([0, 1, 2, 3, 4])(
    "is named, and can be masked or compared by picture: %i",
    async (at) => {
      const [name, part] = Object.entries(cases())[at];
      const body = `<p style="margin: 3.3px">Around</p>${part}`;
      const act = (page) =>
        page.waitForFunction(() => !document.querySelector("video") || document.title === "Ready");

      expect((await studio.shoot(body, { act })).refusal?.message).toBe(
        `The gate cannot record ${name}. Hide it with \`mask\`, or compare it by its picture alone with \`pictureOnly\`.`,
      );
      const masked = await studio.shoot(body, { act, mask: ["#it"] });
      const pictured = await studio.shoot(body, { act, pictureOnly: ["#it"] });
      expect([masked.refusal, pictured.refusal]).toEqual([undefined, undefined]);
      expect(pictured.capture.pixels).not.toBe(masked.capture.pixels);
    },
  );

  test("a replay that differs names state that is not kept, or admits that it cannot tell", async () => {
    const selected = await studio.shoot(script("getSelection().selectAllChildren(live)"));
    expect(selected.refusal.message).toContain("A recording cannot keep the selection of text.");
    const slotted = await studio.shoot(
      script(`const root = live.attachShadow({ mode: "open", slotAssignment: "manual" });
        root.innerHTML = '<slot name="a"></slot>'; root.firstChild.assign(live.firstChild)`),
    );
    expect(slotted.refusal.message).toContain("The gate cannot tell why.");
  });
});
