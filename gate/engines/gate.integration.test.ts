import { chromium } from "@playwright/test";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";
import { launchOptions } from "../capture/browser.ts";

const IN_FIREFOX = "@supports (-moz-appearance: none)";
const IN_WEBKIT = "@supports (-webkit-hyphens: none)";
const indent = (condition) => `${condition} { .note { text-indent: 1px } }`;
/** A recording keeps no script, so this leaves Chromium's as it was. */
const withScript = (script) =>
  `${CARD}<script>if (/Firefox/.test(navigator.userAgent)) { ${script} }</script>`;

const SCENES = {
  hover: { steps: [{ hover: "Change refunds" }] },
  focus: { steps: [{ focus: "Change refunds" }] },
  forced: { forcedColors: true },
};

const approved = new FixtureSite();
beforeAll(async () => {
  for (const name of ["firefox", "webkit", "script"])
    approved.example(name, { body: withScript("") });
  approved.example("scenes", { scenes: SCENES });
  expect(await approved.run("approve")).toMatchObject({ code: 0 });
});
afterAll(() => approved.remove());

function copy() {
  const site = approved.copy();
  onTestFinished(() => site.remove());
  return site;
}

const review = async (site, ...flags) => {
  const { code, output } = await site.run("review", flags);
  expect(code, output).toBe(0);
  return JSON.parse(site.read("visual-review/review.json"));
};
const namesIn = (engine, example, scene = "") =>
  ["1024-dark", "1024-light", "360-dark", "360-light"]
    .filter((view) => !scene || /1024-light|360-dark/.test(view))
    .map((view) => `demo/${example}/${engine}@${scene}${view}`);

test("a change that one engine draws is red there alone, and approval settles it", async () => {
  const site = copy();
  site.example("firefox", { body: withScript(""), css: indent(IN_FIREFOX) });
  site.example("webkit", { body: withScript(""), css: indent(IN_WEBKIT) });
  const planted = ["demo/firefox", "demo/webkit"];
  const pictures = () =>
    planted.map((id) => site.read(`visual-tests/baselines/${id}/360-dark.png`));
  const before = pictures();

  const { code, output } = await site.run("check", [...planted, "--browser", "all"]);
  expect(output).toContain("24 shots checked, 8 red.");
  expect(output).toContain(
    `Firefox draws a change that Chromium does not. Suspect the new ${indent(IN_FIREFOX)}\n    4 shots, clearest in demo/firefox/firefox@360-light`,
  );
  expect(output).toContain(
    `WebKitGTK draws a change that Chromium does not. Suspect the new ${indent(IN_WEBKIT)}\n    4 shots, clearest in demo/webkit/webkit@360-light`,
  );
  expect(output).toContain("npm run visual:approve -- demo/webkit --browser webkit");
  expect(code).toBe(1);

  const approval = await site.run("approve", ["demo/webkit", "--browser", "webkit"]);
  expect(approval.output).toContain("4 shots approved, 4 unchanged, 0 removed, 0 refused.");
  expect(pictures()).toEqual(before);

  const after = await site.run("check", ["demo/webkit", "--browser", "webkit"]);
  expect(after.output).toContain(
    "WebKitGTK: 0 red, 0 drawn and equal, 4 with an unchanged recording",
  );
  expect(after.code).toBe(0);
});

test("scenes are played in each engine, and forced colours are listed as skipped", async () => {
  const site = copy();
  const css = `${IN_FIREFOX} { .action:hover { color: #ffe } } ${IN_WEBKIT} { .action:focus-visible { outline-offset: 3px } }`;
  site.example("scenes", { scenes: SCENES, css });
  const { causes, skipped, unchanged } = await review(site, "demo/scenes", "--browser=all");
  expect(causes.map(({ shots }) => shots)).toEqual([
    namesIn("firefox", "scenes", "hover."),
    namesIn("webkit", "scenes", "focus."),
  ]);
  expect(skipped.map(({ name }) => name)).toEqual(
    ["firefox", "webkit"].flatMap((engine) => namesIn(engine, "scenes", "forced.")),
  );
  expect(unchanged).toBe(10 + 6 + 6);

  // Without the flag, the command would find nothing to approve.
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(site.path("visual-review/index.html")).href);
  await page.getByRole("button", { name: /^Next(?! cause)/ }).click();
  await expect
    .poll(() => page.locator(".command").allTextContents())
    .toEqual([
      "npm run visual:approve -- demo/scenes --browser all",
      "npm run visual:review -- demo/scenes --serve --browser all",
    ]);
});

test("an engine's own overflow, errors, blank page and scripted change are faults that approval refuses", async () => {
  const site = copy();
  const wide = `${IN_WEBKIT} { .note { width: 2000px } }`;
  site.example("firefox", { body: withScript("missing()") });
  site.example("script", { body: withScript("document.body.append('x')") });
  site.example("webkit", { body: withScript(""), css: wide });
  site.example("blank", { css: `${IN_FIREFOX} { .card { visibility: hidden } }` });
  await site.run("approve", ["demo/blank"]);
  site.example("blank", { css: `${IN_FIREFOX} { .card { opacity: 0 } }` });
  const before = site.baselines();

  const examples = ["blank", "firefox", "script", "webkit"].map((name) => `demo/${name}`);
  const { code, output } = await site.run("approve", [...examples, "--browser=all"]);
  expect(output).toMatch(/Refused demo\/firefox firefox@1024-light\n {2}page-error: /);
  expect(output).toMatch(/Refused demo\/webkit webkit@360-dark\n {2}overflow: /);
  expect(output).toMatch(/Refused demo\/blank firefox@360-dark\n {2}blank: /);
  expect(output).toMatch(
    /Refused demo\/script firefox@360-dark\n {2}replay: Firefox draws the live/,
  );
  expect(output).not.toMatch(/Refused demo\/(webkit firefox|(firefox|blank|script) webkit)@/);
  expect(site.baselines()).toEqual(before);
  expect(code).toBe(1);
});

test("approving Chromium's cause in the served report leaves an engine's own change red", async () => {
  const site = copy();
  const css = `.note { text-indent: 1px } ${IN_WEBKIT} { .title { word-spacing: 3px } }`;
  site.example("webkit", { body: withScript(""), css });
  const command = site.start("review", ["--serve", "demo/webkit", "--browser", "webkit"]);
  const [url] = /http\S+/.exec(await once(command.stdout, "data"));
  const whenIdle = () =>
    vi.waitUntil(
      async () => {
        const state = await (await fetch(`${url}review`)).json();
        return !state.live.activity && state;
      },
      { timeout: 120_000, interval: 200 },
    );
  const approveFirstCause = async ({ causes: [{ keys, shots }], entries }) => {
    const shown = entries.filter(({ subject, shot }) => shots.includes(`${subject}/${shot}`));
    const body = JSON.stringify({ keys, shots: shown.map(({ fingerprint }) => fingerprint) });
    const headers = { origin: new URL(url).origin };
    return (await fetch(`${url}approve`, { method: "POST", headers, body })).json();
  };
  try {
    const before = await whenIdle();
    expect(before.causes).toMatchObject([
      { summary: expect.stringMatching(/text.indent/) },
      { summary: expect.stringContaining("WebKitGTK draws a change, as Chromium does") },
    ]);
    expect((await approveFirstCause(before)).message).toContain(
      "4 of them still red for another cause",
    );
    const after = await whenIdle();
    expect(after.causes).toMatchObject([
      { summary: expect.stringContaining("WebKitGTK draws a change that Chromium does not") },
    ]);
    expect(await approveFirstCause(after)).toEqual({ message: "4 shots approved.", refusals: [] });
  } finally {
    command.kill();
    await once(command, "close");
  }
});

test.each(["check", "approve", "review"])(
  "%s refuses an unknown browser before any build",
  async (script) => {
    expect(await approved.run(script, ["--dry-run", "--browser", "safari"])).toEqual({
      code: 2,
      output: '--browser takes chromium, firefox, webkit or all. It was given "safari".\n',
    });
  },
);

test("a plain page with no config passes in Firefox, and its dark shots are listed as skipped", async () => {
  const plain = new FixtureSite();
  onTestFinished(() => plain.remove());
  plain.remove("gate.config.mjs");
  plain.write(
    "dist/index.html",
    '<!doctype html><html lang="en"><title>Plain</title><h1>Plain</h1>',
  );
  await plain.run("approve", ["--site", "dist"]);
  expect(await plain.run("check", ["--site", "dist", "--browser", "firefox"])).toEqual({
    code: 0,
    output: expect.stringContaining("2 shots skipped, as the dark media query cannot be emulated"),
  });
});
