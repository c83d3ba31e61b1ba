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
  "row: border-block-start-width 1px → 2px": css(".row { border-top-width: 2px }"),
  "badge: border-radius 4px → 8px": css(".badge { border-radius: 8px }"),
  "panel: font-size 14px → 15px": css(".panel { font-size: 15px }"),
  "title: font-weight 600 → 400": css(".heading { font-weight: 400 }"),
  "rows: color #18181b → #3730a3": css(".rows { color: #3730a3 }"),
  "rows: gap 4px → 12px": css(".rows { gap: 12px }"),
  "footer: justify-content normal → center": css(".footer { justify-content: center }"),
  "enable: opacity 1 → 0.9": html('data-slot="enable"', '$& style="opacity: .9"'),
  "badge::before: background-color #008080 → #000080": css(".badge::before { background: navy }"),
  "title: its ::after was added": css('.heading::after { content: "!"; color: var(--muted) }'),
  "paragraph in panel: display none → block": css(".tip { display: block }"),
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
    { summary: "title: margin-block-start 0px → 1px", shots: ["demo/other/360-dark"] },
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
