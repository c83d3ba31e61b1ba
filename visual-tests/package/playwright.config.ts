import { defineConfig } from "@playwright/test";
import { contextOptions, launchOptions } from "../../gate/capture/browser.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  globalSetup: "./test-support/setup.ts",
  outputDir: "../../test-results/package",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    ...contextOptions,
    timezoneId: "America/Los_Angeles",
    launchOptions: launchOptions(),
  },
});
