import { defineConfig } from "@playwright/test";
import { extname, resolve } from "node:path";
import { WORKERS } from "../../capture/launch.ts";
import { readOrder } from "./order.ts";

const { settings, report, blob } = readOrder();
const extension = extname(import.meta.filename);

export default defineConfig({
  testMatch: `shots.gate${extension}`,
  outputDir: resolve(settings.folders.cache, "test-results"),
  fullyParallel: true,
  workers: WORKERS,
  timeout: 600_000,
  reporter: [
    [`./reporter${extension}`],
    blob ? ["blob", { outputFile: blob }] : ["html", { outputFolder: report, open: "never" }],
  ],
});
