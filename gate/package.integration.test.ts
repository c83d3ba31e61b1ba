import { chromium, expect as expectPage } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { launchOptions } from "./capture/browser.ts";
import { writeFile } from "./shared/files.ts";
import { serveFolder } from "./shared/serve.ts";
import { installPackedGate } from "./test-support/packed-gate.ts";
import { shell, succeed, USERS_NODE } from "./test-support/programs.ts";

vi.setConfig({ testTimeout: 240_000, hookTimeout: 300_000 });

const repo = join(import.meta.dirname, "..");
const app = mkdtempSync(join(tmpdir(), "upfront-gate-app-"));
const write = (file, text) => writeFile(join(app, file), text);
const gate = (args) => shell(`npx --no upfront-gate ${args}`, app, USERS_NODE);
const passed = (shots) => ({
  code: 0,
  output: expect.stringContaining(`${shots} shots checked, 0 red`),
});

const css = (brand) => `:root { --brand: ${brand}; font-family: sans-serif }
  @media (prefers-color-scheme: dark) { :root { color-scheme: dark; --brand: #a5b4fc } }
  h1 { color: var(--brand) }`;
const html = (title, body = "") => `<!doctype html><html lang="en"><meta charset="utf-8">
  <title>${title}</title><link rel="stylesheet" href="/site.css"><main><h1>${title}</h1>${body}</main>`;

beforeAll(() => installPackedGate(app));
beforeEach(() => {
  for (const path of ["dist", "visual-baselines", "gate.config.ts"]) {
    rmSync(join(app, path), { recursive: true, force: true });
  }
  write("dist/site.css", css("#3730a3"));
  write("dist/index.html", html("Home"));
  write(
    "dist/help/first steps.html",
    html("First steps", '<div style="height: 100vh"></div><p>End</p>'),
  );
});
afterAll(() => rmSync(app, { recursive: true }));

test("with no config, it approves plain pages, names a changed variable, and approves it from the report", async () => {
  write("dist/index.html", html("Home", '<input id="query">'));
  expect(await gate("approve --site dist")).toEqual({
    code: 0,
    output: expect.stringMatching(/known.*\npages\/index\n {2}label: #query\n\n8 shots approved/),
  });
  const picture = (shot) =>
    readFileSync(join(app, `visual-baselines/pages/help/first-steps/${shot}.png`));
  expect(picture("360-dark").equals(picture("360-light"))).toBe(false);
  expect(await gate("check --site dist")).toEqual(passed(8));

  write("dist/site.css", css("#9f1239"));
  const red = await gate("check --site dist");
  expect(red.output).toMatch(/1 cause, 4 shots\n.*--brand.* #3730a3 → #9f1239/);
  expect(red.output).toContain("npx upfront-gate review --site dist --serve");
  expect(red.code).toBe(1);

  const main = "node_modules/upfront-gate/lib/cli/main.js";
  const options = { cwd: app, env: { ...process.env, ...USERS_NODE } };
  const review = spawn("node", [main, "review", "--site", "dist", "--serve"], options);
  onTestFinished(() => void review.kill());
  const [url] = /http\S+/.exec(await once(review.stdout, "data"));
  const browser = await chromium.launch(launchOptions());
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  const expectSoon = expectPage.configure({ timeout: 120_000 });
  await expectSoon(page.getByRole("status")).toContainText("1 cause, 4 shots");
  await page.getByRole("button", { name: "Approve cause" }).click();
  await expectSoon(page.getByRole("complementary")).toContainText("4 shots approved");
  await expectSoon(page.getByRole("complementary")).toContainText("Commit the baselines.");
  expect(await gate("check --site dist")).toEqual(passed(8));
});

test("it checks a running site, and approves that run once the site has stopped", async () => {
  const site = await serveFolder(join(app, "dist"));
  const first = await gate(`check --url ${site.url}`).finally(site.close);
  expect(first).toEqual({ code: 1, output: expect.stringContaining("4 shots checked, 4 red") });
  expect(await gate("approve")).toEqual({
    code: 0,
    output: expect.stringContaining("4 shots approved"),
  });
  expect(await gate(`check --url ${site.url}`)).toEqual({
    code: 2,
    output: expect.stringContaining("Nothing answers at"),
  });
  expect(await gate("check --site dist index")).toEqual(passed(4));
});

test("it reads a config in TypeScript, runs its build, and runs as a Playwright project", async () => {
  write(
    "build.cjs",
    `require("fs").writeFileSync("dist/built.html", ${JSON.stringify(html("Built"))})`,
  );
  write(
    "gate.config.ts",
    `import { defineConfig } from "upfront-gate";
    const widths: number[] = [500];
    export default defineConfig({ site: "dist", build: "node build.cjs", pages: ["built.html"], widths, themes: ["light"], playwrightReport: "report" });`,
  );
  const tsc = join(repo, "node_modules/typescript/bin/tsc");
  await succeed(`node "${tsc}" --noEmit --strict --module preserve gate.config.ts`, app);
  expect(await gate("check")).toEqual({
    code: 1,
    output: expect.stringContaining("pages/built 500-light\n  new"),
  });
  expect(globSync("report/data/*.png", { cwd: app })).toHaveLength(1);
});
