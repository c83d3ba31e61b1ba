import { chromium, expect as expectPage } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";
import { findAccessibilityFaults } from "../audit/axe.ts";
import { launchOptions } from "../capture/browser.ts";
import { findOverflow } from "../audit/page-checks.ts";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 180_000 });

const site = new FixtureSite();
const elsewhere = { CHROME_FLAGS: SECOND_RENDERER };
const review = (...args) => site.run("review", args, elsewhere);
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd: site.root,
  });

const ONE_PIXEL =
  "[data-theme=dark] body::after { content: ''; position: absolute; left: 300px; top: 90px; width: 1px; height: 1px; background: #fff }";
const NAME = "</script><img src=x>";

// The base approves two examples. The branch changes one and approves that, drops the other, and
// adds a third with a fault. The reviewer's machine draws text differently from the author's.
beforeAll(async () => {
  git("init", "--quiet");
  git("commit", "--quiet", "--allow-empty", "--message=Start");
  git("tag", "no-baselines");
  site.example("card");
  site.example("dropped");
  await site.run("approve");
  git("add", "visual-tests");
  git("commit", "--quiet", "--message=Approve");

  const rename = `<script>document.querySelector("button").ariaLabel = "Change <\\/script><img src=x>"</script>`;
  site.example("card", { css: ONE_PIXEL, body: CARD + rename });
  site.remove("pages/dropped.json");
  expect((await site.run("approve")).code).toBe(0);
  site.example("faint", { css: "[data-theme=light] .note { color: #999 }" });
});

afterAll(() => site.remove());

test("without a base, what the author approved is unchanged", async () => {
  expect((await review()).code).toBe(0);
  expect(site.read("visual-review/summary.md")).toContain(
    "0 changed, 4 new, 0 removed, 2 with problems, 4 unchanged",
  );
});

test("against a base with no baselines, every shot is new", async () => {
  expect((await review("--base", "no-baselines", "demo/card", "--out", "first")).code).toBe(0);
  expect(site.read("first/summary.md")).toContain("0 changed, 4 new, 0 removed");
});

test("a base that git does not know is refused, and the last report is kept", async () => {
  site.write("last/review-files/picture.png", "");
  site.write("last/summary.md", "4 new");
  const { code, output } = await review("--base", "nowhere", "--out", "last");
  expect(code).toBe(2);
  expect(output).toContain('no commit named "nowhere"');
  expect(site.read("last/summary.md")).toBe("4 new");
  expect(site.read("last/review-files/picture.png")).toBe("");
});

test("a file that the report would overwrite is kept", async () => {
  site.write("mine/index.html", "Mine");
  expect(await review("--out", "mine")).toEqual({
    code: 2,
    output: expect.stringContaining("index.html is not part of a report"),
  });
  expect(site.read("mine/index.html")).toBe("Mine");
});

// A limit on the size of a file stands in for a full disk.
test.skipIf(process.platform === "win32")(
  "a report that cannot be written leaves the last one whole",
  async () => {
    expect((await review("demo/faint", "--out", "full")).code).toBe(0);
    const before = site.read("full/index.html");
    const script = `
    import { LastRun } from "${new URL("../core/last-run.ts", import.meta.url)}";
    import { DEFAULT_SETTINGS } from "${new URL("../shared/settings.ts", import.meta.url)}";
    import { writeReport } from "${new URL("write-report.ts", import.meta.url)}";
    process.on("SIGXFSZ", () => {});
    await writeReport("full", new LastRun(DEFAULT_SETTINGS));`;
    const limited = [
      "-c",
      'ulimit -f 200; exec "$@"',
      "sh",
      process.execPath,
      "--input-type=module",
      "-e",
      script,
    ];
    const { stderr } = spawnSync("sh", limited, { cwd: site.root, encoding: "utf8" });
    expect(stderr).toContain("The report could not be written to full: EFBIG");
    expect(site.read("full/index.html")).toBe(before);
    expect(readdirSync(site.path("full")).sort()).toEqual([
      "index.html",
      "review-files",
      "review.json",
      "summary.md",
    ]);
  },
);

test("the report's commands keep the run's filter", async () => {
  await review("demo/faint", "--out", "hints");
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL(site.path("hints/index.html"))}`);
  await expectPage(page.locator(".command")).toHaveText([
    "npm run visual:review -- demo/faint --serve",
    "npm run visual:approve -- demo/faint",
  ]);
});

test("a shallow clone that lacks the fork point says so, and how to deepen", async () => {
  const clone = site.copy();
  const inClone = (...args) => git("-C", clone.root, ...args);
  inClone("checkout", "--quiet", "-b", "work", "HEAD");
  inClone("commit", "--quiet", "--allow-empty", "--message=Work");
  clone.write(".git/shallow", inClone("rev-parse", "HEAD"));
  const told = await clone.run("review", ["--base", "no-baselines", "demo/card"]);
  for (const text of [told.output, clone.read("visual-review/summary.md")]) {
    expect(text).toMatch(/too shallow to contain the fork point.*git fetch --unshallow/);
  }
  clone.remove();
});

test("--serve with --base is refused before any build", async () => {
  expect(await review("--dry-run", "--serve", "--base", "HEAD")).toEqual({
    code: 2,
    output: expect.stringContaining("neither --base nor --out"),
  });
});

describe("against the base, opened from disk", () => {
  let browser;
  let page;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shows = (text) => expectPage(page.getByRole("main")).toContainText(text);
  const isAt = (text) => expectPage(page.getByRole("status")).toContainText(text);
  const lists = (amount) =>
    expectPage(page.getByRole("button", { pressed: true }).first()).toContainText(` ${amount}`);
  const open = (hash) => page.goto(`${pathToFileURL(site.path("alone.html"))}${hash}`);
  const draws = (...names) =>
    expect
      .poll(() =>
        page.getByRole("img").evaluateAll((all) => all.map((img) => img.naturalWidth && img.alt)),
      )
      .toEqual(names);

  beforeAll(async () => {
    site.write("out/notes.txt", "Mine");
    expect((await review("--base", "HEAD", "--out", "out", "demo")).code).toBe(0);
    // The report is one file, so it must work with nothing beside it.
    site.write("alone.html", site.read("out/index.html"));
    browser = await chromium.launch(launchOptions());
  });
  afterAll(() => browser.close());

  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await open("");
    await isAt("4 causes, 12 shots");
    return () => page.close();
  });

  test("the summary counts what the branch did, and other files are left alone", () => {
    const summary = site.read("out/summary.md");
    expect(summary).toContain("4 changed, 4 new, 4 removed, 2 with problems, 0 unchanged");
    expect(summary).toContain("| `demo/card` | 4 |  |  |  | up to 1 pixel, accessibility tree |");
    expect(site.read("out/notes.txt")).toBe("Mine");
  });

  test("review.json names the causes, though another machine approved", () => {
    const { version, causes } = JSON.parse(site.read("out/review.json"));
    expect(version).toBe(1);
    expect(causes.map(({ summary, shots }) => [summary, shots.length])).toEqual([
      ["page: its ::after was added", 2],
      [`button: accessible name 'Change refunds' → 'Change ${NAME}'`, 4],
      ["New shots of demo/faint", 4],
      ["Removed shots of demo/dropped", 4],
    ]);
    expect(causes[0].shots).toEqual(["demo/card/1024-dark", "demo/card/360-dark"]);
  });

  test("it says what the run covered, and that a linked shot is missing", async () => {
    await expectPage(page.getByRole("complementary")).toContainText("covers only demo");
    await open("#demo/card/720-dark");
    await isAt("This report has no such shot");
  });

  test("the overview returns to the shot that it was opened from", async () => {
    await press("j", "j");
    await isAt("2 of 2");
    await press("o");
    await isAt("Overview");
    await press("o");
    await isAt("2 of 2");
  });

  test("a wide shot opens on its change at full size, and the slider's line stays in the pane", async () => {
    await open("#demo/card/1024-dark");
    await shows("at 100%");
    await expectPage(page.locator(".outline").first()).toBeInViewport({ ratio: 1 });
    await press("2", "z");
    await shows(/at \d{4}%/);
    const [pane, slider] = await Promise.all(
      [page.locator(".pane"), page.getByRole("slider")].map((it) => it.boundingBox()),
    );
    expect(slider.x).toBeGreaterThanOrEqual(pane.x);
    expect(slider.x + slider.width).toBeLessThanOrEqual(pane.x + pane.width);
  });

  test("one browser draws both sides, so a single pixel can be found", async () => {
    await open("#demo/card/1024-dark");
    await shows("1 pixel changed");
    await press("z");
    await expectPage(page.locator(".outline")).toHaveCount(2);
    for (const outline of await page.locator(".outline").all()) {
      await expectPage(outline).toBeInViewport({ ratio: 1 });
      expect((await outline.boundingBox()).width).toBeGreaterThanOrEqual(10);
    }
    await press("0");
    await shows(/at \d\d%/);
  });

  test("keys switch between the four ways to compare", async () => {
    await press("j");
    await shows("1 pixel changed");
    await draws("Approved", "Current");
    await press("2");
    const start = Number(await page.getByRole("slider").inputValue());
    await press("]");
    await expectPage(page.getByRole("slider")).toHaveValue(`${start + 5}`);
    await press("3");
    await draws("Current");
    await press("f");
    await draws("Approved");
    await press("4");
    await draws("Changed pixels");
  });

  test("the tree's change is shown as text", async () => {
    await press("j");
    await expectPage(page.getByRole("deletion")).toContainText("Change refunds");
    await expectPage(page.getByRole("insertion")).toContainText(NAME);
  });

  test("filters narrow the list, and findings stand beside the picture", async () => {
    await press("j", "r");
    await isAt("demo/dropped");
    await press("x");
    await shows("color-contrast");
    await lists(2);
    await press("a", "w", "t");
    await lists(3);
    await press("/", "c", "a", "r");
    await lists(1);
    await page.reload();
    await lists(1);
    await expectPage(page.getByRole("searchbox")).toHaveValue("car");
  });

  test("search finds a cause by its words", async () => {
    await page.getByRole("searchbox").fill("Accessible name");
    await isAt("1 cause, 4 shots");
  });

  test("in a narrow window, choosing a shot brings its picture into view", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    const main = page.getByRole("main");
    for (const list of [main, page.getByRole("navigation")]) {
      await list.getByRole("link").last().click();
      await isAt("demo/dropped");
      await expectPage(page.getByRole("img")).toBeInViewport();
      await expectPage(main).toBeFocused();
    }
  });

  test("a key works as soon as the page has loaded", async () => {
    await page.addInitScript(() =>
      addEventListener("load", () => dispatchEvent(new KeyboardEvent("keydown", { key: "j" }))),
    );
    // React puts off its later work through a message port, which a busy browser serves late.
    await page.addInitScript(() => void (MessagePort.prototype.postMessage = () => {}));
    await page.reload();
    await isAt("1 of 2");
  });

  test("keys can be turned off", async () => {
    await page.getByRole("checkbox", { name: "Keys" }).uncheck();
    await press("r");
    await lists(12);
  });

  test.each([
    ["light", 1440],
    ["dark", 320],
  ])("it passes axe and fits, %s at %d px", async (colorScheme, width) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    for (const [keys, place] of [
      ["j2", "1 of 2"],
      ["x", "demo/faint"],
      ["ao", "Overview"],
    ]) {
      await press(...keys);
      await isAt(place);
      expect([...(await findAccessibilityFaults(page)), ...(await findOverflow(page))]).toEqual([]);
    }
  });
});
