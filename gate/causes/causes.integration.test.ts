import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { serve } from "../../src/site/serve.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { Tabs } from "../sources/tabs.ts";
import { FixtureSite } from "../test-support/fixture-site.ts";
import { approveSubject, inspect, makePlan } from "../test-support/in-process.ts";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";
import { findReasons } from "./find-reasons.ts";
import { groupByCause } from "./group.ts";
import { makePartialBaseline } from "./partial-baseline.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 180_000 });

const CSS = `
:root { --upfront-ask: #874a00; --accent: var(--upfront-ask); --gutter: 12px; --hidden: #111 }
[data-theme=dark] { --upfront-ask: #f2bc62 }
.panel { padding: var(--gutter); font-size: 14px }
.heading { margin: 0; font-size: 1.25em; font-weight: 600 }
.rows { display: grid; gap: 4px; margin: 0; padding: 0; list-style: none }
.row { padding: 8px; border-top: 1px solid var(--line) }
.roomy { padding: 10px }
.badge { color: var(--accent); border: 1px solid; border-radius: 4px }
.badge::before { content: ""; display: inline-block; width: 6px; height: 6px; background: teal }
.footer { display: flex; gap: 8px }
.tip { display: none; color: var(--hidden) }`;

const BODY = `<main class="panel" data-slot="panel">
<h1 class="heading" data-slot="title">What it can do</h1>
<ul class="rows" data-slot="rows"><li class="row" data-slot="row">Look up an order</li><li class="row" data-slot="row">Refund a customer</li><li class="row" data-slot="row">Close a ticket</li></ul>
<p data-slot="step"><svg width="16" height="16" aria-hidden="true"><path d="M2 2h12v12z"/></svg><span class="badge" data-slot="badge">Asks first</span> <b data-slot="outcome">Stops here</b></p>
<img alt="" width="16" src="/logo.svg"><p class="tip">Unseen</p>
<label>Reason <input value="Late"></label>
<div class="footer" data-slot="footer"><button class="action" data-slot="enable" aria-label="Enable the agent">Enable</button></div></main><script></script>`;

const row = (text) => `<li class="row" data-slot="row">${text}</li>`;
const css = (rules) => ({ css: rules });
const html = (from, to) => ({ html: [from, to] });

const TOKEN = "`--upfront-ask` #874a00 → #7a4300";
const LABEL = "outcome: 'Stops here' → 'Ends here'";
const UNEXPLAINED = "Not explained by the markup or the styles";

/** Each is named by the cause that it must be given. */
const EDITS = {
  [TOKEN]: css(":root:not([data-theme=dark]) { --upfront-ask: #7a4300 }"),
  "`--gutter` 12px → 16px": css(":root { --gutter: 16px }"),
  "row: padding 8px → 10px": html(/class="row"/g, 'class="row roomy"'),
  "row: top border width 1px → 2px": css(".row { border-top-width: 2px }"),
  "badge: corner radius 4px → 8px": css(".badge { border-radius: 8px }"),
  "panel: font size 14px → 15px": css(".panel { font-size: 15px }"),
  "title: font weight 600 → 400": css(".heading { font-weight: 400 }"),
  "rows: text colour #18181b → #3730a3": css(".rows { color: #3730a3 }"),
  "rows: gap 4px → 12px": css(".rows { gap: 12px }"),
  "footer: justify-content normal → center": css(".footer { justify-content: center }"),
  "enable: opacity 1 → 0.9": html('data-slot="enable"', '$& style="opacity: .9"'),
  "badge::before: background colour #008080 → #000080": css(".badge::before { background: navy }"),
  "title: its ::after was added": css('.heading::after { content: "!"; color: var(--muted) }'),
  "paragraph in panel: is now shown": css(".tip { display: block }"),
  [LABEL]: html("Stops here", "Ends here"),
  "enable: accessible name 'Enable the agent' → 'Enable it'": html("Enable the agent", "Enable it"),
  "a button was added to the footer": html(
    "</div></main>",
    '<button class="action roomy">Cancel</button>$&',
  ),
  "a row was removed from the rows": html(row("Refund a customer"), ""),
  "a row was moved within the rows": html(/(<li.*?<\/li>)(<li.*<\/li>)/, "$2$1"),
  "title: <h1> → <h2>": html(/h1\b/g, "h2"),
  "icon in step: redrawn": html("M2 2h12v12z", "M2 2h12v12H2z"),
  "image in panel: shows another picture": html("/logo.svg", "/square.svg"),
  "enable: disabled was added": html('data-slot="enable"', "$& disabled"),
  "field in panel: value 'Late' → 'Lost'": html('value="Late"', 'value="Lost"'),
  "enable: focus off → keyboard": html(
    "<script>",
    '$&document.querySelector("button").focus({ focusVisible: true });',
  ),
};

const baselines = "visual-tests/baselines";
const site = new FixtureSite();
const browsers = [];
const tabsOf = {};
let server;

function build(name, ...edits) {
  const body = edits.reduce((text, edit) => (edit.html ? text.replace(...edit.html) : text), BODY);
  site.example(name, { body, css: CSS + edits.map((edit) => edit.css ?? "").join("\n") });
}

function subjectOf(name, shots) {
  const [planned] = makePlan([`demo/${name}`], baselines).subjects;
  return {
    ...planned,
    visits: [{ steps: [], shots: planned.visits[0].shots.filter((it) => shots.includes(it.name)) }],
  };
}

async function explain(name, edits, { shots = ["360-light"], tabs = tabsOf.author } = {}) {
  build(name, ...edits);
  const subject = subjectOf(name, shots);
  const explained = [];
  for (const result of await inspect(tabs, subject, baselines)) {
    explained.push({ ...result, reasons: await findReasons(await tabs.replayer(), result) });
  }
  return explained;
}

const summaries = (shots) => groupByCause(shots).map(({ summary }) => summary);

beforeAll(async () => {
  process.chdir(site.root);
  site.write(
    "dist/square.svg",
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h2v2H0z"/></svg>',
  );
  server = await serve("dist");
  for (const [machine, flags] of Object.entries({ author: "", reviewer: SECOND_RENDERER })) {
    browsers.push(await chromium.launch(gateLaunchOptions(flags)));
    tabsOf[machine] = await Tabs.open(browsers.at(-1), server.url);
  }
  for (const name of ["panel", "other"]) {
    build(name);
    const approvals = await approveSubject(
      tabsOf.author,
      subjectOf(name, ["360-light", "360-dark"]),
      { baselines },
    );
    expect(approvals.flatMap(({ findings }) => findings)).toEqual([]);
  }
});

afterAll(async () => {
  for (const tabs of Object.values(tabsOf)) await tabs.close();
  for (const browser of browsers) await browser.close();
  await server.close();
  site.remove();
});

const names = Object.keys(EDITS);

test.each(names)("alone: %s", async (name) => {
  expect(summaries(await explain("panel", [EDITS[name]]))).toEqual([name]);
});

// Each edit is paired with the one half the list away, so styles meet markup.
const pairs = names.slice(0, 13).map((name, at) => [name, names[at + 12]]);

test.each(pairs)("on another machine, together: %s and %s", async (...pair) => {
  const shots = await explain(
    "panel",
    pair.map((name) => EDITS[name]),
    { tabs: tabsOf.reviewer },
  );
  expect(summaries(shots).sort()).toEqual(pair.toSorted());
});

test("what changed but draws nothing is no cause", async () => {
  const unseen = [
    css(":root { --hidden: #222 } .tip { padding: 4px } .footer { gap: 20px; position: relative }"),
    html("Unseen", "Still unseen"),
    html("<ul ", '<ul id="list" data-count="3" '),
  ];
  expect(summaries(await explain("panel", [...unseen, EDITS[LABEL]]))).toEqual([LABEL]);
});

test("a regression in one shot stands out under a token that changes them all", async () => {
  const token = css(
    ":root { --upfront-ask: #7a4300 } [data-theme=dark] { --upfront-ask: #f5c97f }",
  );
  const shots = ["360-light", "360-dark"];
  const causes = groupByCause([
    ...(await explain("panel", [token], { shots })),
    ...(await explain("other", [token, css("[data-theme=dark] .heading { margin-top: 1px }")], {
      shots,
    })),
  ]);
  expect(causes).toMatchObject([
    { summary: "title: top margin 0px → 1px", shots: ["demo/other/360-dark"] },
    { summary: `${TOKEN}, and in the dark theme #f2bc62 → #f5c97f`, shots: { length: 4 } },
  ]);
});

test("what cannot be explained says so and comes first, even beside a known cause", async () => {
  const causes = groupByCause([
    ...(await explain("panel", [EDITS[LABEL]])),
    ...(await explain("other", [EDITS[LABEL], css(".heading::first-letter { color: teal }")])),
  ]);
  expect(causes).toMatchObject([
    { summary: UNEXPLAINED, shots: ["demo/other/360-light"] },
    { summary: LABEL, shots: { length: 2 }, clearest: "demo/panel/360-light" },
  ]);
});

/** Approves one page, and explains what another changes. */
async function compare(name, before, after, shots = ["360-light"]) {
  const { author } = tabsOf;
  site.example(name, { minHeight: 200, ...before });
  const subject = subjectOf(name, shots);
  const approvals = await approveSubject(author, subject, { baselines, strict: false });
  expect(approvals.flatMap(({ findings }) => findings)).toEqual([]);
  site.example(name, { minHeight: 200, ...before, ...after });
  const explained = [];
  for (const result of await inspect(author, subject, baselines)) {
    explained.push({ ...result, reasons: await findReasons(await author.replayer(), result) });
  }
  return explained;
}

/** Expects that approving only the cause with these words gives the baseline that a page with only that edit has. */
async function expectPartialToDraw(shot, words, page) {
  const replayer = await tabsOf.author.replayer();
  const { key } = shot.reasons.find(({ wordings }) => wordings[0].includes(words));
  const { record } = await makePartialBaseline(replayer, shot.recordings, [key]);
  const name = shot.subject.replace("demo/", "");
  site.example(name, { minHeight: 200, ...page });
  const [{ current }] = await inspect(tabsOf.author, subjectOf(name, [shot.shot]), baselines);
  expect([record.pixels, record.tree]).toEqual([current.pixels, current.tree]);
}

test("one edit in two unrelated parts is one cause with both places", async () => {
  const body = `<div class="toolbar">Filters</div><div class="legal">Terms</div><div class="unseen"></div>`;
  const style = (size) =>
    `div { border-radius: ${size}px } .toolbar, .legal { margin: 30px; background: teal }`;
  const [shot] = await compare("places", { body, css: style(4) }, { css: style(8) });
  expect(groupByCause([shot])).toMatchObject([
    {
      summary: "div.toolbar and div.legal: corner radius 4px → 8px",
      places: [{ part: "div.toolbar" }, { part: "div.legal" }],
    },
  ]);
  expect(shot.reasons[0].places.map(({ region }) => region.y)).toEqual([30, 80]);
});

test("a value is named by the token that it comes from, and by no token that only equals it", async () => {
  const body = `<p data-slot="note">Late</p>`;
  const tokens =
    ":root { --small: 4px; --large: 8px; --twelve: 12px } p { margin: var(--twelve); text-underline-offset: var(--twelve); outline-color: var(--muted) }";
  const style = (colour, bottom, left) =>
    `${tokens} p { border: 1px solid; color: var(${colour}); padding: 0 0 ${bottom} }  p { text-indent: ${left} }`;
  const shots = await compare(
    "tokens",
    { body, css: style("--muted", "var(--small)", "0") },
    { css: style("--text", "var(--large)", "12px") },
  );
  expect(summaries(shots)).toEqual([
    "note: bottom padding `--small` (4px) → `--large` (8px)",
    "note: text colour `--muted` (#52525b) → `--text` (#18181b)",
    "note: text-indent 0px → 12px",
  ]);
});

const withMenu = ({ gap = 4, top = 8, label = "Rename" }) => ({
  css: `.bar { padding-top: ${top}px } .menu { position: absolute; border: 1px solid }`,
  body: `<div class="bar"><button aria-expanded="true">More</button></div><div class="menu">${label}</div>
    <script>addEventListener("load", () => {
      const { bottom } = document.querySelector("button").getBoundingClientRect();
      document.querySelector(".menu").style.top = bottom + ${gap} + "px";
    })</script>`,
});

test("a popup that only followed its trigger is no cause, and moves with what moved the trigger", async () => {
  const [shot] = await compare("follows", withMenu({}), withMenu({ top: 20, label: "Delete" }));
  expect(summaries([shot])).toEqual([
    "div.bar: top padding 8px → 20px",
    "div.menu: 'Rename' → 'Delete'",
  ]);
  await expectPartialToDraw(shot, "padding", withMenu({ top: 20 }));
  await expectPartialToDraw(shot, "Delete", withMenu({ label: "Delete" }));
});

test.each([8, 20])(
  "a popup that moved 1 px from its trigger is a cause, with the trigger at %i px",
  async (top) => {
    const shots = await compare(`moves-${top}`, withMenu({}), withMenu({ top, gap: 5 }));
    expect(summaries(shots)).toContainEqual(expect.stringContaining("div.menu: top offset"));
  },
);

test("a popup's own size is a cause, although it follows its trigger", async () => {
  const sized = (page, height) => ({ ...page, css: `${page.css} .menu { height: ${height}px }` });
  const shots = await compare("sized", sized(withMenu({}), 30), sized(withMenu({ top: 20 }), 31));
  expect(summaries(shots)).toEqual([
    "div.bar: top padding 8px → 20px",
    "div.menu: height 30px → 31px",
  ]);
});

const withScopes = ({ padding = 4, label = "Save", colour = "teal" }) => ({
  body: `<ui-button></ui-button><iframe title="Help" height="60" srcdoc="<p style='color: ${colour}'>Help</p>"></iframe>
    <script>customElements.define("ui-button", class extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: "open" }).innerHTML =
          '<style>:host { display: block } button { padding: ${padding}px }</style><button part="base">${label}</button>';
      }
    })</script>`,
});

test("causes are found, and approved one by one, inside a shadow root and a frame", async () => {
  const edits = { padding: 8, label: "Send", colour: "navy" };
  const [shot] = await compare("scopes", withScopes({}), withScopes(edits));
  expect(summaries([shot])).toEqual([
    "base in ui-button: 'Save' → 'Send'",
    "base in ui-button: padding 4px → 8px",
    "paragraph: text colour #008080 → #000080",
  ]);
  await expectPartialToDraw(shot, "Send", withScopes({ label: "Send" }));
  await expectPartialToDraw(shot, "padding", withScopes({ padding: 8 }));
  await expectPartialToDraw(shot, "colour", withScopes({ colour: "navy" }));
});

test("the clearest shot is light and left to right, and its side is the one that is named", async () => {
  const shots = ["360-dark", "1024-light"];
  const page = (dir) => ({ body: `<p data-slot="note" dir="${dir}">Late</p>` });
  const edit = { css: "p { padding-inline-start: 8px }" };
  const causes = groupByCause([
    ...(await compare("arabic", page("rtl"), edit, ["360-light"])),
    ...(await compare("english", page("ltr"), edit, shots)),
  ]);
  expect(causes).toMatchObject([
    {
      summary: "note: left padding 0px → 8px",
      clearest: "demo/english/1024-light",
      shots: { length: 3 },
    },
  ]);
});
