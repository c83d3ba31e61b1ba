import { chromium } from "@playwright/test";
import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { serve } from "../../src/site/serve.ts";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";
import { explain } from "./explain.ts";
import { isRed } from "./result.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { recordBaseline } from "../record/record.ts";
import { playStep } from "../capture/steps.ts";
import { Tabs } from "../sources/tabs.ts";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";
import { approveSubject, inspect, makePlan } from "../test-support/in-process.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 180_000 });

const baselines = "visual-tests/baselines";
const site = new FixtureSite();
const tabsOf = {};
const browsers = [];
let server;

const STATES = `${CARD}
<label>Reason <input></label><label><input type="checkbox" style="margin: 12px"> Notify</label>
<div class="list" tabindex="0"><p>One</p><p>Two</p></div><canvas width="20" height="20"></canvas>
<button class="action" popovertarget="menu">More</button><div id="menu" popover>Menu</div>
<button class="action" onclick="sheet.showModal()">Open</button>
<dialog id="sheet" aria-label="Sheet"><button class="action">Done</button></dialog>
<script>
  document.querySelector(".list").scrollTop = 30;
  document.querySelector("canvas").getContext("2d").fillRect(2, 2, 9, 9);
</script>`;

const examples = {
  card: {
    scenes: {
      focus: { steps: [{ focus: "Change refunds" }] },
      hover: { steps: [{ hover: "Change refunds" }] },
      forced: { forcedColors: true },
    },
  },
  rtl: { body: `<div dir="rtl">${CARD}</div>` },
  states: {
    body: STATES,
    scenes: {
      dialog: { steps: [{ click: "Open" }, { see: "Done" }] },
      form: {
        steps: [
          { click: { role: "checkbox", name: "Notify" } },
          { fill: { role: "textbox", name: "Reason" }, text: "Damaged" },
          { click: "More" },
        ],
      },
    },
  },
};

/** The subject, cut down to the named shots. */
function subject(name, ...shots) {
  const [planned] = makePlan([`demo/${name}`], baselines).subjects;
  const visits = planned.visits
    .map((visit) => ({ ...visit, shots: visit.shots.filter((shot) => shots.includes(shot.name)) }))
    .filter((visit) => visit.shots.length > 0);
  return { ...planned, visits };
}

const APPROVED = {
  card: ["360-light", "360-dark", "focus.360-dark", "hover.360-dark", "forced.360-dark"],
  rtl: ["360-light"],
  states: ["dialog.360-dark", "form.360-dark"],
};

/** Rebuilds an example with some changes, and judges one of its shots. */
async function check(name, shot, changes, renderer = "first") {
  site.example(name, { ...examples[name], ...changes });
  const [result] = await inspect(tabsOf[renderer], subject(name, shot), baselines);
  return result;
}

async function approve(name, changes) {
  site.example(name, changes);
  const options = { baselines, force: false };
  return (await approveSubject(tabsOf.first, subject(name, "360-light"), options))[0];
}

const rules = ({ findings }) => findings.map(({ rule }) => rule);

beforeAll(async () => {
  process.chdir(site.root);
  server = await serve("dist");
  for (const [renderer, flags] of Object.entries({ first: "", second: SECOND_RENDERER })) {
    browsers.push(await chromium.launch(gateLaunchOptions(flags)));
    tabsOf[renderer] = await Tabs.open(browsers.at(-1), server.url);
  }
  for (const [name, example] of Object.entries(examples)) site.example(name, example);
  await Promise.all(
    Object.entries(APPROVED).map(async ([name, shots]) => {
      const tabs = await Tabs.open(browsers[0], server.url);
      const approvals = await approveSubject(tabs, subject(name, ...shots), { baselines });
      await tabs.close();
      expect(
        approvals.flatMap(({ shot, findings }) => findings.map((it) => [name, shot, it])),
      ).toEqual([]);
    }),
  );
});

afterAll(async () => {
  for (const tabs of Object.values(tabsOf)) await tabs.close();
  for (const browser of browsers) await browser.close();
  await server.close();
  site.remove();
});

describe.each([
  ["first", "same"],
  // Never "same": that would mean this renderer does not differ, and proves nothing.
  ["second", "equivalent"],
])("under the %s renderer", (renderer, unchanged) => {
  test.each(Object.entries(APPROVED))("%s raises no false alarm", async (name, shots) => {
    site.example(name, examples[name]);
    const results = await inspect(tabsOf[renderer], subject(name, ...shots), baselines);
    expect(results.map(({ verdict }) => verdict)).toEqual(shots.map(() => unchanged));
    expect(results.flatMap(rules)).toEqual([]);
  });

  test.each([
    ["forced.360-dark", "360-light"],
    ["forced.360-dark", "hover.360-dark"],
    ["360-light", "forced.360-dark"],
  ])("%s leaves nothing behind for %s", async (...shots) => {
    site.example("card", examples.card);
    const visits = shots.flatMap((shot) => subject("card", shot).visits);
    const results = await inspect(tabsOf[renderer], { ...subject("card"), visits }, baselines);
    expect(results.map(({ verdict }) => verdict)).toEqual([unchanged, unchanged]);
  });

  test.each([
    ["a grey one step darker", "card", "360-light", ".note { color: #52525a }"],
    ["a grey one step lighter, in the dark", "card", "360-dark", ".card { background: #19191c }"],
    ["a tint", "card", "360-light", ".tag { background: #fef3c8 }"],
    ["a radius", "card", "360-light", ".card { border-radius: 7px }"],
    ["a removed border", "card", "360-light", ".card { border-color: transparent }"],
    ["an opacity", "card", "360-light", ".action { opacity: 0.98 }"],
    ["a 1 px shift", "card", "360-light", ".tag { margin-inline-start: 9px }"],
    ["a focus ring", "card", "focus.360-dark", ".action:focus-visible { outline-offset: 1px }"],
    [
      "a border that only forced colours show",
      "card",
      "forced.360-dark",
      ".action { border: 0; padding: 2px 7px }",
    ],
    ["a margin that is wrong right to left", "rtl", "360-light", ".tag { margin: 0 0 0 8px }"],
    ["a lost hover", "card", "hover.360-dark", ".action:hover { background: #3730a3 }"],
    ["a lost focus ring", "card", "focus.360-dark", ".action:focus-visible { outline: none }"],
    ["a popover that no longer shows", "states", "form.360-dark", "[popover] { opacity: 0 }"],
  ])("%s is red", async (_, name, shot, css) => {
    const result = await check(name, shot, { css }, renderer);
    expect(result.verdict).toBe("changed");
    expect(result.approved.pixels).not.toBe(result.current.pixels);
  });

  test("a changed accessible name is red, though no pixel moved", async () => {
    const body = CARD.replace("Change refunds", "Change it");
    const result = await check("card", "360-light", { body }, renderer);
    expect(result.approved.pixels).toBe(result.current.pixels);
    expect(isRed(result)).toBe(true);
    expect(explain(result)).toContain('+ button "Change it"');
  });
});

test("a recording does not depend on what its tab showed before", async () => {
  // The browser keeps what is under _astro/ from one page to the next.
  site.write(
    "dist/_astro/more.css",
    '@font-face { font-family: "Only here"; src: url(more.woff2) }',
  );
  cpSync(site.path("dist/inter.woff2"), site.path("dist/_astro/more.woff2"));
  const main = (style) =>
    `<link rel="stylesheet" href="/_astro/more.css"><main style="${style}">Text</main>`;
  site.example("plain", { body: main("height: 60px") });
  site.example("other", { body: main("font-family: Only here") });
  const tabs = await Tabs.open(browsers[0], server.url);
  const record = async (name) => {
    const planned = subject(name, "360-light");
    await tabs.live.open(planned, planned.visits[0]);
    const [shot] = planned.visits[0].shots;
    const capture = await tabs.live.capture(planned, shot);
    const { record, files } = await recordBaseline(tabs.live.camera.page, capture, 0);
    return [record.markup, ...record.assets].map((file) => `${files.get(file)}`).join();
  };
  const [first, other, again] = [
    await record("plain"),
    await record("other"),
    await record("plain"),
  ];
  await tabs.close();
  expect(other).toContain('"Only here"');
  expect(first).not.toMatch(/Only here|"state"/);
  expect(again).toBe(first);
});

test("a raised minHeight is red, and is not put down to the machine", async () => {
  expect((await check("card", "360-light", { minHeight: 600 })).verdict).toBe("changed");
});

test("a list that loses its scrollbar is red", async () => {
  const body = `${CARD}<div class="rows" tabindex="0">${"<div>Row</div>".repeat(6)}</div>`;
  const list = (overflow) => ({ body, css: `.rows { height: 60px; overflow-y: ${overflow} }` });
  expect(rules(await approve("list", list("scroll")))).toEqual([]);
  expect((await check("list", "360-light", list("scroll"), "second")).verdict).toBe("equivalent");
  expect((await check("list", "360-light", list("hidden"))).verdict).toBe("changed");
});

test("a site part keeps its address's query and fragment, and is red when its minHeight is lowered", async () => {
  site.example("query", {
    body: "<main><script>document.write(location.search, location.hash)</script></main>",
  });
  const path = "examples/demo/query/?id=x#top";
  const part = {
    ...subject("card", "360-light"),
    id: "site/query",
    path,
    only: ["main"],
    minHeight: 90,
  };
  await approveSubject(tabsOf.first, part, { baselines });
  const record = `${baselines}/site/query/360-light.yml`;
  expect(site.read(record)).toContain("?id=x&theme=light#top");

  const verdict = async (minHeight) =>
    (await inspect(tabsOf.second, { ...part, minHeight }, baselines))[0].verdict;
  expect([await verdict(90), await verdict(60)]).toEqual(["equivalent", "changed"]);
  // As the first baselines were written.
  site.write(record, site.read(record).replace("minHeight: 90\n", ""));
  expect([await verdict(90), await verdict(60)]).toEqual(["equivalent", "changed"]);
});

test("a dialog that opens without being modal is red", async () => {
  const body = STATES.replace("showModal", "show");
  expect((await check("states", "dialog.360-dark", { body })).verdict).toBe("changed");
});

test("a control that stops taking focus is red, and the step is named", async () => {
  const body = CARD.replace("<button", "<button disabled");
  const result = await check("card", "focus.360-dark", { body });
  expect(explain(result)).toMatch(
    /focus\.360-dark\n.*Change refunds.*does not take keyboard focus/,
  );
});

test("a step that finds no control says so", async () => {
  const page = await browsers[0].newPage();
  page.setDefaultTimeout(1);
  const playing = playStep(page, { click: { role: "button", name: "Gone" } });
  await expect(playing).rejects.toThrow(/"Gone".*what it names is missing/);
  await page.close();
});

test("a see step takes only shown text, in any case and across elements, as stories do", async () => {
  const page = await browsers[0].newPage();
  await page.setContent("<p>Stops</p><p>here</p><p hidden>Unseen</p>");
  await playStep(page, { see: "stops HERE" });
  page.setDefaultTimeout(200);
  await expect(playStep(page, { see: "Unseen" })).rejects.toThrow(/"Unseen".*hidden/);
  await page.close();
});

test("a font that did not load is red", async () => {
  const css = "@font-face { font-family: Gone; src: url(/gone.woff2) } .note { font-family: Gone }";
  expect(explain(await check("card", "360-light", { css }))).toContain(
    "The font Gone did not load",
  );
});

test("a part of a site page ignores the prose around it and the port, but not its own look", async () => {
  const build = (prose, css) => {
    const link = '<a id="home">Home</a><script>home.href = location.origin + "/"</script>';
    site.example("page", {
      css,
      body: `<p>${prose}</p><main><p>${prose}</p><nav>${link}</nav></main>`,
    });
  };
  const part = {
    ...subject("card", "360-light"),
    id: "site/nav",
    path: "examples/demo/page/",
    only: ["nav"],
  };
  build("Short", "");
  await approveSubject(tabsOf.first, part, { baselines });
  expect(site.read(`${baselines}/site/nav/360-light.yml`)).toMatch(/\/url: link-\w{8}\n/);

  build("Much longer. ".repeat(30), "");
  expect((await inspect(tabsOf.first, part, baselines))[0].verdict).toBe("same");
  build("Short", "a { text-decoration: none }");
  expect((await inspect(tabsOf.first, part, baselines))[0].verdict).toBe("changed");
});

describe("a fault that moves no pixel", () => {
  test.each([
    ["overflow", { css: "body { min-width: 321px }" }],
    [
      "dangling-aria-controls",
      { body: CARD.replace("<button", '<button aria-expanded="false" aria-controls="gone"') },
    ],
    ["console-error", { body: `${CARD}<script>console.error("Oops")</script>` }],
    ["page-error", { body: `${CARD}<script>reportError(new Error("Hydration failed"))</script>` }],
  ])("%s is red", async (rule, changes) => {
    const result = await check("card", "360-light", changes);
    expect(rules(result)).toEqual([rule]);
    expect(explain(result)).toContain("Fix these first");
    expect(isRed(result)).toBe(true);
  });

  test("a request to another origin is red", async () => {
    const other = await serve("dist");
    const body = `${CARD}<img hidden alt="" src="${other.url}logo.svg">`;
    const result = await check("card", "360-light", { body }).finally(other.close);
    expect(rules(result)).toEqual(["other-origin"]);
  });
});

describe("contrast that axe leaves undecided", () => {
  const gradient = "background: linear-gradient(#fff, #f4f4f4)";
  test.each([
    ["over a gradient", `<p style="color: #888; ${gradient}">Faint</p>`],
    ["in the colour of its ground", '<p style="color: #fff">Unseen</p>'],
    ["of a single character", '<p style="color: #aaa">1</p>'],
  ])("is red %s", async (_, html) => {
    const { findings } = await check("card", "360-light", { body: CARD + html });
    expect(findings).toEqual([
      expect.objectContaining({ message: expect.stringContaining("Axe could not decide") }),
    ]);
  });

  test("passes when it is enough", async () => {
    const body = `${CARD}<p style="color: #666; ${gradient}">Clear</p>`;
    expect(rules(await check("card", "360-light", { body }))).toEqual([]);
  });
});

describe("approval refuses", () => {
  const script = (code) => `${CARD}<p id="live">0</p><script>${code}</script>`;
  test.each([
    ["a blank shot", "blank", "<p></p>"],
    [
      "a page that never rests",
      "unstable",
      script("(function tick(t) { live.textContent = t; requestAnimationFrame(tick) })()"),
    ],
    [
      "a page that differs on each load",
      "unstable",
      script("live.textContent = performance.timeOrigin"),
    ],
    ["what a replay would lose", "replay", script("getSelection().selectAllChildren(live)")],
    ["a contrast fault", "color-contrast", `${CARD}<p style="color: #999">Faint</p>`],
  ])("%s", async (_, rule, body) => {
    const before = site.baselines();
    expect(rules(await approve("refused", { body }))).toEqual([rule]);
    expect(site.baselines()).toEqual(before);
  });
});

describe("a baseline", () => {
  const folder = `${baselines}/demo/card`;
  const record = `${folder}/360-light.yml`;
  const sheet = () => globSync(`${folder}/replay/*.css`)[0];

  test("stores only the rules and fonts that its markup can use, and no script", () => {
    expect(site.read(sheet())).toContain(".action:hover");
    expect(site.read(sheet())).not.toMatch(/never-used|greek/);
    expect(site.read(record).match(/\.woff2/g)).toHaveLength(1);
    for (const file of globSync(`${baselines}/**/*.json`)) {
      expect(site.read(file)).not.toMatch(/script|onclick/);
    }
  });

  test("with a PNG that an optimiser has compressed again is still usable", async () => {
    const file = `${folder}/360-light.png`;
    const original = readFileSync(file);
    writeFileSync(file, await sharp(original).png({ compressionLevel: 1 }).toBuffer());
    const result = await check("card", "360-light").finally(() => writeFileSync(file, original));
    expect(result.verdict).toBe("same");
  });

  const edit = (file, from, to) => site.write(file, site.read(file).replace(from, to));
  test.each([
    [
      "a swapped PNG",
      () => cpSync(`${folder}/360-dark.png`, `${folder}/360-light.png`),
      "360-light.png is not the picture that was approved",
    ],
    [
      "a PNG that is not one",
      () => site.write(`${folder}/360-light.png`, "version https://git-lfs"),
      "is not the picture",
    ],
    [
      "another hash of the pixels",
      () => edit(record, /(?<=^pixels: )\S+/m, "a123456789abcdef"),
      "is not the picture",
    ],
    ["a missing record", () => site.remove(record), "360-light.yml is missing"],
    ["edited CSS", () => edit(sheet(), "8px", "9px"), "has changed since its approval"],
    ["a merge conflict", () => edit(record, /^/, "<<<<<<< HEAD\n"), "merged badly"],
    ["an unknown version", () => edit(record, "version: 2", "version: 3"), "is version 3"],
  ])("with %s is red", async (_, damage, reason) => {
    cpSync(folder, "kept", { recursive: true });
    damage();
    const result = await check("card", "360-light");
    site.remove(folder);
    renameSync("kept", folder);

    expect(isRed(result)).toBe(true);
    expect(explain(result)).toMatch(/^demo\/card 360-light\n.*upfront-gate approve demo\/card$/);
    expect(explain(result)).toContain(reason);
  });
});
