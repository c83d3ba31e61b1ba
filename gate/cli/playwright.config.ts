import { defineConfig } from "@playwright/test";
import { basename, resolve } from "node:path";
import { gateLaunchOptions, WORKERS } from "../capture/launch.ts";
import { folders } from "../shared/project.ts";

const { UPFRONT_GATE_MERGE: merging, UPFRONT_GATE_SHARD_FILE: shardFile } = process.env;

export default defineConfig({
  testMatch: "shots.gate.ts",
  outputDir: resolve("test-results/gate", basename(shardFile ?? "", ".zip")),
  fullyParallel: true,
  workers: WORKERS,
  timeout: 600_000,
  use: { launchOptions: gateLaunchOptions() },
  reporter: [
    [merging ? "./merge-reporter.ts" : "./reporter.ts"],
    shardFile
      ? ["blob", { outputFile: shardFile }]
      : ["html", { outputFolder: resolve(folders.playwrightReport), open: "never" }],
  ],
});
