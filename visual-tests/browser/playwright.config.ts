import { defineConfig } from "@playwright/test";
import { contextOptions, launchOptions } from "../../gate/capture/browser.ts";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [["dot"], ["html", { outputFolder: "../../playwright-report/browser", open: "never" }]],
  use: {
    actionTimeout: 30_000,
    ...contextOptions,
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
  },
});
