import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Studio } from "../test-support/studio.ts";
import { readMarkup, withMarkup } from "./recording.ts";

/** Set GATE_SEED to try other pages. */
const SEED = Number(process.env.GATE_SEED ?? 22);

const one = (list) => fc.constantFrom(...list.split("|"));
const length = fc.integer({ min: 0, max: 4000 }).map((it) => `${it / 97}px`);
const declaration = fc.oneof(
  fc.tuple(one("margin|padding-left|margin-top|width|height|gap|border-radius|--size"), length),
  fc.tuple(one("color|background|--tint"), one("teal|#f008|rgb(9 9 200 / 0.5)|var(--tint, gold)")),
  fc.tuple(one("display"), one("flex|grid|inline|inline-block|block|contents|none")),
  fc.tuple(one("font"), one("bold 13.5px system-ui|italic 17px serif|12px monospace")),
  fc.tuple(one("border"), one("1px solid|var(--size, 3px) dotted")),
  fc.constantFrom(
    ["visibility", "hidden"],
    ["visibility", "visible"],
    ["float", "left"],
    ["direction", "rtl"],
  ),
  fc.constantFrom(
    ["overflow", "auto"],
    ["opacity", "0.6"],
    ["white-space", "pre"],
    ["content", '"+"'],
  ),
);
const rule = fc
  .tuple(
    one(
      '.a|.b|p > *|:first-child|:empty|.a + .b|.a::before|:host|::slotted(*)|:has(> .b)|[data-tag^="on"]|:focus|:checked',
    ),
    fc.array(declaration, { minLength: 1, maxLength: 3 }),
  )
  .map(
    ([selector, declarations]) =>
      `${selector} { ${declarations.map((it) => it.join(": ")).join("; ")} }`,
  );
const sheet = fc.record({
  way: one("text|inserted|adopted"),
  rules: fc.array(rule, { minLength: 1, maxLength: 4 }),
});
const { element } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    one('Ada| |AV|\n  wrapped words that run on |<&">|To'),
    tie("element"),
    tie("element"),
  ),
  element: fc.record({
    tag: one(
      "div|p|span|b|ul|li|table|td|button|details|input|checkbox|textarea|x-card|x-card|slot|iframe",
    ),
    class: one("|a|b|a b"),
    data: one("|once|off"),
    style: fc.array(declaration, { maxLength: 2 }),
    state: one("||focus|value|scroll"),
    children: fc.array(tie("node"), { maxLength: 3 }),
    inside: fc.record({ sheet, children: fc.array(tie("node"), { maxLength: 2 }) }),
  }),
}));
const pages = fc.record({ sheet, children: fc.array(element, { minLength: 2, maxLength: 4 }) });

/** Runs in the page, and draws it with DOM calls as a framework would. */
function draw(page) {
  const fill = (root, parent, { sheet: { way, rules }, children }) => {
    const owner = root.ownerDocument ?? root;
    // A recording never has the text of a script, so none may be displayed.
    rules.push("head, script, style { display: none !important }");
    if (way === "adopted") {
      const adopted = new owner.defaultView.CSSStyleSheet();
      adopted.replaceSync(rules.join(""));
      root.adoptedStyleSheets = [adopted];
    } else {
      const style = parent.appendChild(owner.createElement("style"));
      if (way === "text") style.textContent = rules.join("");
      else for (const text of rules) style.sheet.insertRule(text);
    }
    for (const child of children) add(parent, child);
  };
  const add = (parent, node) => {
    if (typeof node === "string") return parent.append(node);
    const it = parent.appendChild(
      parent.ownerDocument.createElement(node.tag.replace("checkbox", "input")),
    );
    Object.assign(
      it,
      { className: node.class, tabIndex: 0 },
      node.tag === "checkbox" && { type: "checkbox" },
    );
    if (node.data) it.dataset.tag = node.data;
    for (const [name, value] of node.style) it.style.setProperty(name, value);
    if (node.tag === "iframe")
      return fill(it.contentDocument, it.contentDocument.body, node.inside);
    if (node.tag === "x-card") fill(it.attachShadow({ mode: "open" }), it.shadowRoot, node.inside);
    for (const child of node.children) add(it, child);
    if (node.state === "focus") it.focus({ preventScroll: true });
    if (node.state === "value")
      Object.assign(
        it,
        { checked: true, open: true },
        /input|textarea/.test(node.tag) && { value: "Typed" },
      );
    if (node.state === "scroll") it.scrollTo(5, 5);
  };
  fill(document, document.body, page);
}

let studio;
beforeAll(async () => void (studio = await Studio.open()));
afterAll(() => studio.close());

test("generated pages replay exactly, after their markup has been read and written", async () => {
  const pictures = new Set();
  const replaysExactly = async (page) => {
    const source = JSON.stringify(page).replaceAll("<", "\\u003c");
    const { capture, baseline } = await studio.shoot(`<script>(${draw})(${source})</script>`, {
      verify: false,
    });
    pictures.add(capture.pixels);
    const replay = await studio.replayer.draw(withMarkup(baseline, readMarkup(baseline)));
    expect(replay.pixels).toBe(capture.pixels);
  };
  await fc.assert(fc.asyncProperty(pages, replaysExactly), {
    seed: SEED,
    numRuns: 80,
    interruptAfterTimeLimit: 280_000,
    markInterruptAsFailure: true,
  });
  // Pages that all drew nothing would replay exactly too.
  expect(pictures.size).toBeGreaterThan(60);
}, 300_000);
