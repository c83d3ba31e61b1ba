import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { hashFolder } from "../../shared/files.ts";
import { installPackedGate } from "../../test-support/packed-gate.ts";
import { shell, USERS_NODE } from "../../test-support/programs.ts";
import { SECOND_RENDERER } from "../../test-support/second-renderer.ts";

vi.setConfig({ testTimeout: 240_000, hookTimeout: 480_000 });

const CART = "visual-baselines/playwright/cart.spec.mjs";
const fixture = join(import.meta.dirname, "fixtures/shop");
const shop = mkdtempSync(join(tmpdir(), "upfront-shop-"));
let firstRun;
let firstApproval;

const playwright = (args = "") => shell(`npx --no -- playwright test ${args}`, shop, USERS_NODE);
const gate = (args) => shell(`npx --no -- upfront-gate ${args}`, shop, USERS_NODE);
const write = (file, text) => writeFileSync(join(shop, file), text);
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd: shop,
  });
const edit = (file, from, to) =>
  write(file, readFileSync(join(shop, file), "utf8").replace(from, to));
const baselines = () => hashFolder(join(shop, "visual-baselines"));
const stored = () =>
  globSync("*/*.yml", { cwd: join(shop, CART) })
    .map((it) => it.replaceAll("\\", "/"))
    .sort();
// TypeScript in a package with no `type`, which Playwright loads as CommonJS.
const spec = (body) =>
  write("tests/more.spec.ts", `import { expect, test } from "upfront-gate/playwright";\n${body}`);

beforeAll(async () => {
  await installPackedGate(shop);
  cpSync(fixture, shop, { recursive: true });
  firstRun = await playwright();
  firstApproval = await gate("approve");
  write(".gitignore", "node_modules\n.cache\n");
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message=Approve");
  git("tag", "approved");
});
beforeEach(() => {
  git("reset", "--quiet", "--hard", "approved");
  git("clean", "--quiet", "--force", "-d");
});
afterAll(() => rmSync(shop, { recursive: true }));

test("one run collects every new shot of each project, and approval needs no second run", async () => {
  expect(firstRun.code).toBe(1);
  expect(firstRun.output).toMatch(/cart.spec.mjs\/total desktop.1280-light\n +new: /);
  expect(firstRun.output).not.toContain("Error: The page was not left");
  expect(firstApproval).toMatchObject({
    code: 0,
    output: expect.stringContaining("6 shots approved"),
  });
  // The button with no name is in the shots of the page, and not in those of its other parts.
  const known = stored().filter((file) =>
    readFileSync(join(shop, CART, file), "utf8").includes("button-name"),
  );
  expect(known.map((file) => file.split("/")[0])).toEqual(["cart", "cart"]);
  expect(stored()).toEqual(
    ["cart", "list", "total"].flatMap((name) => [
      `${name}/Small-phone.390-dark.yml`,
      `${name}/desktop.1280-light.yml`,
    ]),
  );

  // The tests also assert that the page is as it was before the shots.
  edit(
    "playwright.config.mjs",
    "launchOptions: {",
    `$& args: ${JSON.stringify(SECOND_RENDERER.split(" "))},`,
  );
  expect(await playwright()).toMatchObject({ code: 0 });
  expect((await gate("check")).output).toContain(
    "6 shots checked, 0 red.\nThis machine draws differently",
  );
});

test("the baselines of a signed-in page have what it shows, and none of its secrets", () => {
  const files = globSync("**/*.*", { cwd: join(shop, CART) });
  const text = files
    .map((file) => readFileSync(join(shop, `${CART}/${file}`), "latin1"))
    .join("\n");
  for (const shown of ["Leave it at the door", "Mug", "--accent"]) expect(text).toContain(shown);
  expect(text.match(/SECRET-\w+/g)).toBeNull();
});

test("a change is named, approved cause by cause in the report, and shown against the base", async () => {
  edit("shop.css", "#1d4ed8", "#1e40af");
  edit("shop.html", "Your cart", "Your basket");
  const red = await playwright("--project=desktop");
  expect(red.code).toBe(1);
  expect(red.output).toMatch(/changed: [^]*Cause: `--accent` #1d4ed8 → #1e40af/);

  const server = spawn(
    process.execPath,
    ["node_modules/upfront-gate/lib/cli/main.js", "review", "--serve"],
    { cwd: shop },
  );
  onTestFinished(() => void server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  const until = (isMet) =>
    vi.waitUntil(
      async () => {
        const review = await (await fetch(`${url}review`)).json();
        return !review.live.activity && isMet(review) && review;
      },
      { timeout: 90_000, interval: 200 },
    );
  const { causes, entries } = await until(({ causes }) => causes.length === 2);
  const label = causes.find(({ summary }) => summary === "heading: 'Your cart' → 'Your basket'");
  const shots = entries
    .filter(({ subject }) => subject.endsWith("/cart"))
    .map((it) => it.fingerprint);
  const answer = await fetch(`${url}approve`, {
    method: "POST",
    headers: { origin: new URL(url).origin },
    body: JSON.stringify({ shots, keys: label.keys }),
  });
  expect((await answer.json()).message).toBe(
    "1 shot approved, 1 of them still red for another cause.",
  );

  // The open report follows the next run.
  edit("shop.css", "#1e40af", "#1d4ed8");
  expect(await playwright("--project=desktop")).toMatchObject({ code: 0 });
  await until(({ entries, unchanged }) => entries.length === 0 && unchanged.length === 3);

  expect((await gate("review --base approved")).output).toContain(
    `1 cause, 1 shot\n  ${label.summary}`,
  );

  git("restore", "visual-baselines");
  const [restored] = (await until(({ entries }) => entries.length === 1)).entries;
  expect(restored.findings[0].message).toContain("Its baseline has changed since the tests ran");
});

test("only a run of every test finds orphans", async () => {
  const before = baselines();
  edit("tests/cart.spec.mjs", /.*"total".*/, "");
  expect((await playwright('--grep "the cart"')).code).toBe(0);
  expect((await gate("approve")).output).toContain("0 removed");
  expect(baselines()).toBe(before);

  expect((await playwright()).code).toBe(0);
  expect(await gate("check")).toMatchObject({
    code: 1,
    output: expect.stringContaining("2 baselines orphaned"),
  });
  expect((await gate("approve")).output).toContain("2 removed");
  expect(stored().filter((name) => name.startsWith("total"))).toEqual([]);
});

test("a test that stops early orphans nothing", async () => {
  edit("tests/cart.spec.mjs", "const before", 'throw new Error("Broken");\n$&');
  expect((await playwright()).output).toContain("Broken");
  expect(await gate("check")).toMatchObject({
    code: 0,
    output: expect.stringContaining("2 shots checked, 0 red."),
  });
});

test("misuse gets an error that says what to change, and another browser is told that nothing was checked", async () => {
  spec(`test.beforeEach(({ page }) => page.setContent("<h1>One</h1>"));
    test("name", ({ page }) => expect(page).toMatchBaseline());
    test("option", ({ page }) => expect(page).toMatchBaseline("a", { threshold: 0.2 }));
    test("target", () => expect("text").toMatchBaseline("b"));
    test("not", ({ page }) => expect(page).not.toMatchBaseline("c"));
    test("twice", async ({ page }) => {
      await expect(page).toMatchBaseline("d");
      await page.setContent("<h1>Two</h1>");
      await expect(page).toMatchBaseline("d");
    });
    // Playwright's own Firefox cannot be installed everywhere, so this browser only says that it is one.
    test("other browser", async ({ page, browser }) => {
      browser.browserType = () => ({ name: () => "firefox" });
      await expect(page).toMatchBaseline("e");
      delete browser.browserType;
    });`);
  const { output } = await playwright("more --project=desktop --workers=1");
  for (const message of [
    "needs a name",
    'has no option "threshold"',
    "takes a page or a locator",
    "cannot be used with `not`",
    'The name "d" is used for another shot',
    'only in Chromium, so it checks nothing in the project "desktop"',
    "5 failed",
  ]) {
    expect(output).toContain(message);
  }
});
