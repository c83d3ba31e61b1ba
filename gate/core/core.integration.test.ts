import { globSync, rmSync } from "node:fs";
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { serve } from "../../src/site/serve.ts";
import { findAccessibilityFaults } from "../audit/axe.ts";
import { gateLaunchOptions } from "../capture/launch.ts";
import { isRed } from "../judge/result.ts";
import { Replayer } from "../record/replayer.ts";
import { Tabs } from "../sources/tabs.ts";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";
import { approveSubject, inspect, makePlan } from "../test-support/in-process.ts";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";
import { chromium } from "@playwright/test";

vi.mock("../audit/axe.ts", { spy: true });

const baselines = "visual-tests/baselines";
const home = process.cwd();
const site = new FixtureSite();
const draw = vi.spyOn(Replayer.prototype, "draw");
const tabs = {};
let server;

function build(page) {
  site.example("card", { widths: [360], themes: ["light"], ...page });
  vi.clearAllMocks();
  return makePlan([], baselines).subjects[0];
}
const approve = async (page, settings) =>
  (await approveSubject(tabs.here, build(page), { baselines, ...settings }))[0];
const check = async (page, settings, machine = "here") =>
  (await inspect(tabs[machine], build(page), baselines, settings))[0];
const forget = () => rmSync(".cache", { recursive: true, force: true });
const rules = (findings) => findings.map(({ rule }) => rule);

const FAINT = '<p id="faint" style="color: #999">Faint</p>';
const LENIENT = { strict: false };

beforeAll(async () => {
  process.chdir(site.root);
  server = await serve("dist");
  for (const [machine, flags] of Object.entries({ here: "", elsewhere: SECOND_RENDERER })) {
    tabs[machine] = await Tabs.open(await chromium.launch(gateLaunchOptions(flags)), server.url);
  }
});
beforeEach(() => {
  forget();
  rmSync(baselines, { recursive: true, force: true });
});
afterAll(async () => {
  for (const pair of Object.values(tabs)) await pair.close().then(() => pair.browser.close());
  await server.close();
  process.chdir(home);
  site.remove();
});

describe("existing findings", () => {
  const body = `${CARD}${FAINT}<script>console.error("Token s3cret was refused")</script>`;

  test("are recorded at approval, without their text, and only a new one is red", async () => {
    const approval = await approve({ body }, LENIENT);
    expect(rules(approval.newFindings)).toEqual(["color-contrast", "console-error"]);
    expect(approval.isWritten).toBe(true);
    expect(site.read(`${baselines}/demo/card/360-light.yml`)).not.toContain("s3cret");
    expect(isRed(await check({ body }, LENIENT))).toBe(false);

    const worse = { body: body.replace("<main", '<main lang="nonsense"') };
    const result = await check(worse, LENIENT);
    expect([result.verdict, rules(result.newFindings)]).toEqual(["same", ["valid-lang"]]);
    expect(isRed(result)).toBe(true);
    await approve(worse, LENIENT);
    expect(isRed(await check(worse, LENIENT))).toBe(false);
  });

  test("are red again in a strict project", async () => {
    await approve({ body }, LENIENT);
    expect(rules((await check({ body })).findings)).toEqual(["color-contrast", "console-error"]);
  });
});

test("a waiver covers its own rule and elements, in shadow roots too, and nothing else", async () => {
  const shadow = `<div class="logo-text"><template shadowrootmode="open">${FAINT}</template></div>`;
  const page = { body: `${CARD}${shadow}<p class="logo-text" lang="nonsense">Text</p>${FAINT}` };
  const waivers = [{ rule: "color-contrast", selector: ".logo-text", reason: "A logotype" }];
  const found = async (settings) =>
    (await check(page, settings)).findings.map(({ rule, target }) => `${rule} ${target}`);
  expect(await found({})).toContainEqual(expect.stringMatching(/^color-contrast .* >>> /));
  expect(await found({ waivers })).toEqual([
    expect.stringMatching(/^color-contrast [^>]*(> [^>]*)?$/),
    expect.stringMatching(/^valid-lang /),
  ]);
});

describe("axe", () => {
  test.each(["here", "elsewhere"])(
    "is skipped for an unchanged shot, with no cache, %s",
    async (machine) => {
      await approve({});
      forget();
      expect(isRed(await check({}, {}, machine))).toBe(false);
      expect(findAccessibilityFaults).not.toHaveBeenCalled();
    },
  );

  test.each([
    ["document-title", `${CARD}<script>document.title = ""</script>`],
    ["html-has-lang", `${CARD}<script>document.documentElement.removeAttribute("lang")</script>`],
    ["aria-valid-attr", CARD.replace("<main", '<main aria-nonsense="1"')],
    [
      "meta-viewport",
      `${CARD}<script>document.head.insertAdjacentHTML("beforeend", '<meta name="viewport" content="user-scalable=no">')</script>`,
    ],
    [
      "meta-refresh",
      `${CARD}<script>document.head.insertAdjacentHTML("beforeend", '<meta http-equiv="refresh" content="600">')</script>`,
    ],
    [
      "autocomplete-valid",
      `${CARD}<input aria-label="Name" autocomplete="nonsense">`,
      `${CARD}<input aria-label="Name" autocomplete="name">`,
    ],
  ])(
    "finds %s on every run, though pixels and tree are the same",
    async (rule, body, before = CARD) => {
      await approve({ body: before });
      for (const run of [await check({ body }), await check({ body })]) {
        expect([run.verdict, rules(run.findings)]).toEqual(["same", [rule]]);
      }
    },
  );

  test("leaves no hash in the baseline of a page with a password, which could be guessed from it", async () => {
    const record = () => site.read(`${baselines}/demo/card/360-light.yml`);
    await approve({});
    expect(record()).toContain("audited:");
    await approve({ body: `${CARD}<input type="password" aria-label="PIN" value="1234">` });
    expect(record()).not.toContain("audited:");
  });

  test("judges contrast against a canvas that color-scheme made dark", async () => {
    const css = "html, body { color-scheme: dark; background: none !important }";
    const body =
      '<p id="light" style="color: #eee">Light</p><p id="dark" style="color: #333">Dark</p>';
    expect((await check({ css, body })).findings.map(({ target }) => target)).toEqual(["#dark"]);
  });

  test("runs again when a waiver is removed", async () => {
    const page = { body: CARD + FAINT };
    const waivers = [{ rule: "color-contrast", selector: "#faint", reason: "Decoration" }];
    expect((await approve(page, { waivers })).isWritten).toBe(true);
    expect(rules((await check(page)).findings)).toEqual(["color-contrast"]);
  });

  test("runs once after a change that does not show", async () => {
    await approve({});
    const page = { css: ".action:active { color: yellow }" };
    await check(page);
    expect(findAccessibilityFaults).toHaveBeenCalledOnce();
    await check(page);
    expect(findAccessibilityFaults).not.toHaveBeenCalled();
  });
});

test("another machine draws a baseline once, and still sees a change", async () => {
  await approve({});
  expect((await check({}, {}, "elsewhere")).verdict).toBe("equivalent");
  expect(draw).toHaveBeenCalledOnce();
  expect((await check({}, {}, "elsewhere")).verdict).toBe("equivalent");
  expect(draw).not.toHaveBeenCalled();

  const changed = { css: ".note { color: #52525a }" };
  expect((await check(changed, {}, "elsewhere")).verdict).toBe("changed");
  await approve(changed);
  expect((await check({}, {}, "elsewhere")).verdict).toBe("changed");
});

test("a baseline without its picture is as exact, and can still be shown", async () => {
  await approve({});
  await approve({}, { pictures: false, force: true });
  expect(globSync(`${baselines}/**/*.png`)).toEqual([]);
  expect((await check({})).verdict).toBe("same");
  expect((await check({}, {}, "elsewhere")).verdict).toBe("equivalent");
  const { verdict, approved, current } = await check({ css: ".note { color: #52525a }" });
  expect(verdict).toBe("changed");
  expect(approved.png.equals(current.png)).toBe(false);
});
