import { test as base } from "@playwright/test";
import { NO_MOTION } from "../../capture/browser.ts";
import { LastRun } from "../../core/last-run.ts";
import { prepareContext } from "../../record/prepare.ts";
import { Replayer } from "../../record/replayer.ts";
import { loadConfig, settingsOf } from "../config/load.ts";
import { joinTestRun, noteFinished } from "./test-run.ts";
import { attempts, replayers, type Attempt } from "./worker.ts";

interface WorkerFixtures {
  _gateRun: LastRun;
}

/** Playwright's `test`. It prepares each Chromium context, so that its pages can be recorded. */
export const test: typeof base = base.extend<{ _gateAttempt: Attempt }, WorkerFixtures>({
  _gateRun: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide, info) => {
      const lastRun = new LastRun(settingsOf(await loadConfig()));
      await joinTestRun(lastRun, info);
      await provide(lastRun);
    },
    // It may wait for another gate command to end.
    { scope: "worker", box: true, timeout: 0 },
  ],

  launchOptions: [
    ({ launchOptions, browserName }, provide) => {
      const args = [...NO_MOTION, ...(launchOptions.args ?? [])];
      return provide(browserName === "chromium" ? { ...launchOptions, args } : launchOptions);
    },
    { scope: "worker", box: true },
  ],

  browser: [
    async ({ browser, browserName, _gateRun }, provide) => {
      if (browserName !== "chromium") return provide(browser);
      // The `context` fixture, `browser.newPage` and a test's own contexts all come through here.
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await prepareContext(context, _gateRun.settings.pins);
        return context;
      };
      // The replayer prepares its contexts in its own way.
      const replayer = new Replayer({ newContext });
      replayers.set(browser, replayer);
      await provide(browser);
      await replayer.close();
    },
    { scope: "worker", box: true },
  ],

  _gateAttempt: [
    async ({ _gateRun: lastRun }, provide, info) => {
      const attempt = { lastRun, taken: new Map(), redShots: 0 };
      attempts.set(info, attempt);
      await provide(attempt);
      const isComplete = info.status !== "skipped" && info.errors.length === attempt.redShots;
      noteFinished(lastRun, info, isComplete);
    },
    { auto: true, box: true },
  ],
});
