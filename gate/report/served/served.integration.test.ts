import { chromium, expect as expectPage } from "@playwright/test";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { request } from "node:http";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { hashFolder } from "../../shared/files.ts";
import {
  CARD,
  CONFIG,
  CSS,
  FixtureSite,
  listFixturePages,
} from "../../test-support/fixture-site.ts";
import { settingsFor } from "../../test-support/in-process.ts";
import { LastRun } from "../../core/last-run.ts";
import { WatchedSource } from "../../sources/watched.ts";
import { serveReview } from "./server.ts";
import { findAccessibilityFaults } from "../../audit/axe.ts";
import { launchOptions } from "../../capture/browser.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const home = process.cwd();
const approved = new FixtureSite();
const expectSoon = expectPage.configure({ timeout: 90_000 });
let browser;
let site;
let review;

const REWORDED = CARD.replace("Asks first", "Asks you");
const baselines = () => hashFolder("visual-tests/baselines");
const state = async () => (await fetch(`${review.url}review`)).json();
const isIdle = (after = -1) =>
  vi.waitUntil(
    async () => {
      const now = await state();
      return now.live.revision > after && !now.live.activity && now;
    },
    { timeout: 120_000, interval: 100 },
  );

async function start(...filters) {
  const config = { ...CONFIG, pages: listFixturePages, build: "node build.cjs" };
  site.write(
    "build.cjs",
    `if (/broken/.test(require("fs").readFileSync("dist/site.css"))) { console.log("broken"); process.exit(1) }`,
  );
  const settings = settingsFor();
  settings.folders.lastRun = ".cache/served";
  const lastRun = new LastRun(settings);
  lastRun.start(filters);
  review = await serveReview(
    new WatchedSource({ config, settings, filters, engines: [] }, lastRun),
  );
  return isIdle();
}

async function post(action, body, headers = {}, url = review.url) {
  const sent = request(url + action, {
    method: "POST",
    headers: { origin: new URL(url).origin, ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  return { status: response.statusCode, ...JSON.parse((await response.toArray()).join("")) };
}
const everyShot = ({ entries }) => ({ shots: entries.map(({ fingerprint }) => fingerprint) });

beforeAll(async () => {
  approved.example("card");
  approved.example("plain");
  await approved.run("approve");
  browser = await chromium.launch(launchOptions());
});
beforeEach(() => {
  site = approved.copy();
  process.chdir(site.root);
  return async () => {
    await review.close();
    process.chdir(home);
    site.remove();
  };
});
afterAll(async () => {
  await browser.close();
  approved.remove();
});

test("a reviewer approves a token and leaves a label, then undoes it", async () => {
  const before = baselines();
  site.write("dist/site.css", CSS.replace("--muted: #52525b", "--muted: #3f3f46"));
  site.example("card", { body: REWORDED });
  await start();
  const page = await browser.newPage();
  await page.goto(review.url);
  await expectSoon(page.getByRole("status")).toContainText("2 causes, 6 shots");
  expect(await findAccessibilityFaults(page)).toEqual([]);

  const token = page.locator("section", { hasText: "--muted" });
  await token.getByRole("button", { name: "Approve cause" }).dblclick();
  await expectSoon(page.getByRole("complementary")).toContainText(
    "2 shots approved, 2 still red for another cause.",
  );
  const { output } = await site.run("check");
  expect(output).toContain("ok  demo/plain");
  expect(output).toContain("8 shots checked, 4 red");

  // With its other cause approved too, by key, a shot is written.
  await page.getByRole("link", { name: "Asks you" }).click();
  expect(await findAccessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("g");
  await expectSoon(page.getByRole("complementary")).toContainText("4 shots approved.");
  expect((await site.run("check")).code).toBe(0);

  const undo = page.getByRole("button", { name: "Undo" });
  await undo.dblclick({ delay: 150 });
  await expectSoon(page.getByRole("status")).toContainText("changed");
  await expectSoon(undo).toBeEnabled();
  expect(baselines()).not.toBe(before);
  await page.keyboard.press("u");
  await expectSoon.poll(baselines).toBe(before);
  await page.close();
});

test("a shot and an example are approved alone, new and removed ones too", async () => {
  renameSync("pages/plain.json", "unused.tsx");
  site.example("fresh");
  const before = baselines();
  await start();
  const page = await browser.newPage();
  const stored = (name) =>
    Object.keys(site.baselines()).filter((file) => file.includes(name) && file.endsWith(".png"));
  await page.goto(`${review.url}#demo/fresh/360-dark`);
  await page.keyboard.press("s");
  await expectSoon(page.getByRole("complementary")).toContainText("1 shot approved.");
  expect(stored("fresh")).toEqual([join("demo/fresh/360-dark.png")]);

  await page.keyboard.press("l");
  await expectSoon(page.getByRole("status")).toContainText("demo/plain");
  await page.keyboard.press("e");
  await expectSoon(page.getByRole("complementary")).toContainText("4 shots approved.");
  expect(stored("plain")).toEqual([]);

  for (const id of [2, 1]) expect((await post("undo", { id })).status).toBe(200);
  expect(baselines()).toBe(before);
  await page.close();
});

test("a key works from the moment that its button does", async () => {
  const before = baselines();
  site.example("plain", { body: REWORDED });
  await start("demo/plain");
  const page = await browser.newPage();
  await page.goto(`${review.url}#demo/plain/360-light`);
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[aria-keyshortcuts=U][aria-disabled=false]")) return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "u" }));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  const undone = page.waitForResponse("**/undo");
  await page.getByRole("button", { name: "Approve shot" }).click();
  expect((await undone).status()).toBe(200);
  expect(baselines()).toBe(before);
  await page.close();
});

test("the open shot follows a save, a broken build and its repair", async () => {
  site.example("plain", { body: REWORDED });
  await start("demo/plain");
  const page = await browser.newPage();
  await page.goto(`${review.url}#demo/plain/360-light`);
  await expectSoon(page.getByRole("main")).toContainText("'Asks first' → 'Asks you'");

  // Saved as many editors do, by renaming.
  site.write("draft", "broken");
  renameSync("draft", "dist/site.css");
  await expectSoon(page.getByRole("alert")).toContainText("The build failed");
  await expectSoon(page.getByRole("button", { name: "Approve shot" })).toBeDisabled();

  site.example("plain");
  site.write("dist/site.css", CSS);
  await expectSoon(page.getByRole("status")).toContainText("This shot matches its baseline");
  await page.close();
});

test("nothing is approved once the source has changed, or by any other page", async () => {
  const before = baselines();
  site.example("card", { body: REWORDED });
  const shown = everyShot(await start("demo/card"));

  expect((await post("approve", shown, { origin: "http://elsewhere.test" })).status).toBe(403);
  expect((await post("approve", shown, { host: "elsewhere.test" })).status).toBe(403);
  expect((await post("approve", shown, {}, new URL("/", review.url).href)).status).toBe(403);
  expect((await post("approve", { shots: "all" })).status).toBe(400);

  site.example("card", { body: CARD.replace("Asks first", "Never") });
  const refusal = { status: 409, message: expect.stringContaining("source has changed") };
  expect(await post("approve", shown)).toMatchObject(refusal);
  await isIdle();
  expect(await post("approve", shown)).toMatchObject(refusal);
  expect(baselines()).toBe(before);
});

test("it refuses what the command refuses, and undoes nothing that was written over", async () => {
  site.example("card", { css: "[data-theme=light] .note { color: #999 } .tag { padding: 0 }" });
  const { message, refusals } = await post("approve", everyShot(await start("demo/card")));
  expect(message).toBe("2 shots approved, 2 refused.");
  expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/light\n {2}color-contrast/)));

  site.write("visual-tests/baselines/demo/card/360-dark.yml", "Merged by hand");
  expect(await post("undo", { id: 1 })).toMatchObject({ status: 409 });
  expect(site.read("visual-tests/baselines/demo/card/360-dark.yml")).toBe("Merged by hand");
});
