import { defineConfig } from "@playwright/test";
import { resolve } from "node:path";
import { contextOptions, launchOptions } from "../../../gate/capture/browser.ts";
import { WORKERS } from "../../../gate/capture/launch.ts";

// The same browser and as many workers as the gate has.
export default defineConfig({
  testMatch: "shots.stock.ts",
  snapshotPathTemplate: resolve("stock-snapshots/{arg}{ext}"),
  outputDir: resolve("test-results/stock"),
  fullyParallel: true,
  workers: WORKERS,
  timeout: 120_000,
  use: { launchOptions: launchOptions(), contextOptions },
  reporter: [
    ["dot"],
    ["html", { outputFolder: resolve("playwright-report/stock"), open: "never" }],
  ],
});
