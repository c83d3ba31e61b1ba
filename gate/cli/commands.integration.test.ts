import { once } from "node:events";
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";
import { readBaseline, listBaselines } from "../baselines/baselines.ts";
import { CARD, CSS, FixtureSite } from "../test-support/fixture-site.ts";

vi.setConfig({ testTimeout: 180_000 });

// Each test runs the real entry scripts, in its own copy of a project with two approved examples.
const approved = new FixtureSite();
let site;
const check = (...args) => site.run("check", ...args);
const approve = (...args) => site.run("approve", ...args);
const elsewhere = { CHROME_FLAGS: SECOND_RENDERER };
const written = (before) =>
  Object.entries(site.baselines())
    .filter(([file, time]) => file.endsWith(".png") && before[file] !== time)
    .map(([file]) => file);

beforeAll(async () => {
  approved.example("card");
  approved.example("plain");
  expect((await approved.run("approve")).code).toBe(0);
}, 180_000);
beforeEach(() => void (site = approved.copy()));
afterEach(() => site.remove());
afterAll(() => approved.remove());

test("a gate with no shots fails", async () => {
  site.remove("pages");
  expect(await check()).toEqual({ code: 2, output: expect.stringContaining("no shots") });
});

test("a name that matches nothing is refused", async () => {
  const { code, output } = await approve(["demo/car"]);
  expect(code).toBe(2);
  expect(output).toContain('Nothing is named "demo/car"');
});

test("another command's option is refused, with a list of this one's", async () => {
  expect(await check(["--force"])).toEqual({
    code: 2,
    output: expect.stringMatching(
      /^Unknown option '--force'\. This command takes: .*--changed\.\n$/,
    ),
  });
});

test("one example can be approved alone", async () => {
  site.remove("visual-tests/baselines");
  expect((await approve(["demo/card"])).code).toBe(0);
  const shots = ["1024-dark", "1024-light", "360-dark", "360-light"];
  expect(written({})).toEqual(shots.map((shot) => `demo/card/${shot}.png`));
});

test("a new shot is red, and the check leaves a picture of it but no baseline", async () => {
  site.remove("visual-tests/baselines/demo/plain");
  const before = site.baselines();
  const { code, output } = await check();
  expect(code).toBe(1);
  expect(output).toContain("ok  demo/card");
  expect(output).toMatch(/demo\/plain 360-dark\n {2}new: .*visual:approve -- demo\/plain/);
  expect(site.baselines()).toEqual(before);

  const size = (file) => readFileSync(site.path(file)).length;
  expect(size("visual-tests/baselines/demo/card/360-dark.png")).toBeLessThan(
    size(".cache/gate/shots/demo/plain/360-dark.png"),
  );
});

test("an interrupted approval leaves every baseline usable, and can be run again", async () => {
  site.remove("visual-tests/baselines/demo/plain");
  const child = site.start("approve", ["demo/plain"]);
  const exited = once(child, "exit");
  const first = site.path("visual-tests/baselines/demo/plain/1024-light.yml");
  await vi.waitUntil(() => existsSync(first), { timeout: 120_000, interval: 5 });
  child.kill("SIGINT");
  await exited;

  const root = site.path("visual-tests/baselines");
  const stored = await Promise.all(listBaselines(root).map((name) => readBaseline(root, name)));
  expect(new Set(stored.map(({ state }) => state))).toEqual(new Set(["usable"]));
  expect((await approve(["demo/plain"])).code).toBe(0);
});

test("--changed checks only what differs from its last green run", async () => {
  await check(["demo/card"]);
  const { code, output } = await check(["--changed"]);
  expect(code).toBe(0);
  expect(output).toContain("ok  demo/plain");
  expect(output).not.toContain("demo/card");
  expect((await check(["--changed"])).output).toContain("Skipping 2 pages");
});

// The launcher is a shell script.
test.skipIf(process.platform === "win32")(
  "--changed checks again once the browser is replaced in place",
  async () => {
    const launcher = { CHROME_PATH: site.path("chrome") };
    const install = (flags) =>
      writeFileSync(
        launcher.CHROME_PATH,
        `#!/bin/sh\nexec "${process.env.CHROME_PATH}" ${flags} "$@"`,
        { mode: 0o755 },
      );
    install("");
    expect((await check(["demo/card"], launcher)).code).toBe(0);
    install(SECOND_RENDERER);
    expect((await check(["demo/card", "--changed"], launcher)).output).toContain("4 shots checked");
  },
);

test("another machine is green, and says that it draws differently", async () => {
  const { code, output } = await check(["--changed"], { ...elsewhere, CI: "true" });
  expect(code).toBe(0);
  expect(output).toContain("every page is checked");
  expect(output).toContain("8 shots matched the approved markup");
});

test("a 1 px change and a contrast fault are red, with pictures in Playwright's report", async () => {
  site.example("card", { css: "[data-theme=dark] .tag { margin-inline-start: 9px }" });
  site.example("plain", { css: ".note { color: #999 }" });
  site.configure({ playwrightReport: "playwright-report/gate" });
  const { code, output } = await check(["--changed"], elsewhere);
  expect(code).toBe(1);
  expect(output).toMatch(/demo\/card 360-dark\n {2}changed: \d+ pixels/);
  expect(output).not.toContain("demo/card 360-light");
  expect(output).toContain("2 causes, 6 shots\n  span.tag: left margin 8px → 9px");
  expect(output).toContain("color-contrast at p");
  expect(globSync(site.path("playwright-report/gate/data/*.png")).length).toBeGreaterThanOrEqual(6);
});

test("another machine rewrites only what changed, and an unrelated class nothing", async () => {
  site.example("card", { css: "[data-theme=dark] .tag { margin-inline-start: 9px }" });
  site.write("dist/site.css", `${CSS} .unrelated { color: red }`);
  const before = site.baselines();
  expect((await approve([], elsewhere)).code).toBe(0);
  expect(written(before)).toEqual(["demo/card/1024-dark.png", "demo/card/360-dark.png"]);
  expect(site.baselines()).toMatchObject(
    Object.fromEntries(Object.entries(before).filter(([file]) => file.startsWith("demo/plain"))),
  );
});

test("an orphaned baseline is red", async () => {
  site.remove("pages/plain.json");
  const { code, output } = await check();
  expect(code).toBe(1);
  expect(output).toContain("ok  demo/card");
  expect(output).toMatch(/demo\/plain 360-light\n {2}orphaned: .*visual:approve -- demo\/plain/);
  expect(output).toContain("0 red, 4 baselines orphaned");
});

test("a browser that does not start is not a red gate", async () => {
  const { code, output } = await check(["demo/card"], { CHROME_PATH: site.path("no-browser") });
  expect(code).toBe(2);
  expect(output).toContain("no-browser, which is not a program");
});

test("--force rewrites all, and approval prunes orphans and files that nothing names", async () => {
  site.remove("pages/plain.json");
  site.example("card", { body: CARD, css: "[data-theme=dark] .tag { margin-inline-start: 9px }" });
  const before = site.baselines();
  expect((await approve(["--force"])).code).toBe(0);
  expect(written(before)).toHaveLength(4);
  expect(existsSync(site.path("visual-tests/baselines/demo/plain"))).toBe(false);
  expect(Object.keys(site.baselines()).filter((file) => file.endsWith(".css"))).toHaveLength(1);
});
