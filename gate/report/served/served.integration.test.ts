import { chromium, expect as expectPage } from "@playwright/test";
import { once } from "node:events";
import { cpSync, readdirSync, renameSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { hashFolder } from "../../shared/files.ts";
import {
  CARD,
  CONFIG,
  CSS,
  FixtureSite,
  listFixturePages,
} from "../../test-support/fixture-site.ts";
import { settingsFor } from "../../test-support/in-process.ts";
import { SECOND_RENDERER } from "../../test-support/second-renderer.ts";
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
    "4 shots approved, 2 of them still red for another cause.",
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

const TOKEN = CSS.replace("--muted: #52525b", "--muted: #3f3f46");

async function openCard(text, hash = "") {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(review.url + hash);
  const card = page.locator("section", { hasText: text });
  const approve = () => card.getByRole("button", { name: "Approve cause" }).click();
  return { page, card, approve, notices: page.getByRole("complementary") };
}

test("an approved label stays approved when the token in the same shots is reverted", async () => {
  site.write("dist/site.css", TOKEN);
  site.example("card", { body: REWORDED });
  await start("demo/card");
  const { page, card, approve } = await openCard("Asks you");
  await approve();
  await expectSoon(card.getByText("approved", { exact: true })).toBeVisible();

  // Another command, as after a restart, finds only the token.
  const { output } = await site.run("check", ["demo/card"]);
  expect(output).toContain("1 cause, 2 shots\n  `--muted` #52525b → #3f3f46");

  site.write("dist/site.css", CSS);
  await expectSoon(page.getByRole("status")).toContainText("Every shot matches");
  expect((await site.run("check", ["demo/card"], { CHROME_FLAGS: SECOND_RENDERER })).code).toBe(0);
});

test("restoring the baselines takes back what the report called approved", async () => {
  site.write("dist/site.css", TOKEN);
  site.example("card", { body: REWORDED });
  const shown = everyShot(await start("demo/card"));
  const { card, approve } = await openCard("Asks you");
  await approve();
  await expectSoon(card.getByText("approved", { exact: true })).toBeVisible();

  const { live } = await isIdle();
  site.remove("visual-tests");
  cpSync(approved.path("visual-tests"), "visual-tests", { recursive: true });
  await expectSoon(card.getByText("approved", { exact: true })).toBeHidden();
  await isIdle(live.revision);
  await expectSoon.poll(async () => everyShot(await state())).toEqual(shown);
  await expectSoon(card.getByRole("button", { name: "Approve cause" })).toBeEnabled();
});

test("a cause is approved whole under a filter, and its refusal clears with the fix", async () => {
  site.example("card", { body: REWORDED, css: "[data-theme=light] .note { color: #999 }" });
  await start("demo/card");
  const { card, approve, notices } = await openCard(
    "Asks you",
    "#overview?theme=dark&text=asks+you",
  );
  await expectSoon(card).toContainText("includes the 2 shots that the filters hide");
  await approve();
  await expectSoon(notices).toContainText("2 shots approved, 2 refused.");
  await expectSoon(notices.getByRole("alert")).toContainText("color-contrast");
  await expectSoon(card).toContainText("2 left to approve");

  site.example("card", { body: REWORDED });
  await expectSoon(notices.getByRole("alert")).toBeHidden();
  await expectSoon(notices).not.toContainText("refused");
});

test("what is not explained is not approved apart from a shot's other causes", async () => {
  const before = baselines();
  site.example("card", { body: REWORDED, css: ".note::first-letter { font-weight: 900 }" });
  const now = await start("demo/card");
  const { keys } = now.causes.find(({ kind }) => kind === "unexplained");
  const { message, refusals } = await post("approve", { ...everyShot(now), keys });
  expect(message).toBe("0 shots approved, 4 refused.");
  expect(refusals[0]).toContain("cannot be separated");
  expect(baselines()).toBe(before);
});

test("SIGTERM during an approval ends the command, and leaves every baseline whole", async () => {
  site.write("dist/site.css", CSS.replace("padding: 12px", "padding: 16px"));
  for (const name of ["card", "plain"]) site.example(name, { body: REWORDED });
  const command = site.start("review", ["--serve"]);
  onTestFinished(() => void command.kill("SIGKILL"));
  review = { url: /http\S+/.exec(await once(command.stdout, "data"))[0], close() {} };
  const now = await isIdle();
  const { keys } = now.causes.find(({ summary }) => summary.includes("Asks you"));
  post("approve", { ...everyShot(now), keys }).catch(() => {});
  await vi.waitUntil(async () => /Approving, [1-7] of/.test((await state()).live.activity), {
    timeout: 90_000,
  });

  command.kill("SIGTERM");
  await expectSoon.poll(() => command.exitCode).toBe(0);
  expect(readdirSync(".cache/gate").filter((name) => name.includes("temporary"))).toEqual([]);
  const { output } = await site.run("check");
  expect(output).toMatch(/2 causes, 8 shots\n.*'Asks you'\n +[1-7] shots?,/);
});

test("a shot and a page are approved alone, new and removed ones too", async () => {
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
  expect(stored("fresh")).toEqual([join("demo", "fresh", "360-dark.png")]);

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
