import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { readEngines } from "../shared/engines.ts";
import { onlyChanged, readArguments, runCommand, withSite } from "./command.ts";
import { makePlan } from "../sources/plan.ts";
import { folders } from "../shared/project.ts";
import { prepareShardFile, readShard, refuseIncompleteShards } from "./shards.ts";

await runCommand(async () => {
  const { values, positionals } = readArguments({
    browser: { type: "string" },
    shard: { type: "string" },
    merge: { type: "string" },
    changed: { type: "boolean" },
  });
  const modes = ["shard", "merge", "changed"].filter((name) => name in values);
  if (modes.length > 1) {
    throw new Error(`--${modes.join(" and --")} cannot be used together. Leave one out.`);
  }
  const shard = values.shard === undefined ? undefined : readShard(values.shard);
  const whole = makePlan(positionals, folders.baselines, readEngines(values.browser));

  if (values.merge !== undefined) {
    const { refuseToOverwrite } = await import("../report/write-report.ts");
    refuseIncompleteShards(whole, values.merge);
    refuseToOverwrite(folders.review);
    if (values["dry-run"]) return 0;
    const env = { UPFRONT_GATE_MERGE: JSON.stringify(positionals) };
    return runPlaywright(["merge-reports", resolve(values.merge)], env);
  }

  if (values["dry-run"]) return 0;
  const plan = values.changed ? await onlyChanged(whole) : whole;
  if (plan.subjects.length + plan.orphans.length === 0) return 0;

  return withSite(async (siteUrl) => {
    const file = resolve(folders.cache, `plan-${process.pid}.json`);
    mkdirSync(folders.cache, { recursive: true });
    writeFileSync(file, JSON.stringify({ ...plan, siteUrl }));
    const code = await runPlaywright(shard ? ["test", `--shard=${values.shard}`] : ["test"], {
      UPFRONT_GATE_PLAN: file,
      UPFRONT_GATE_SHARD_FILE: shard && prepareShardFile(plan, shard),
    });
    rmSync(file);
    if (shard) {
      const browser = values.browser === undefined ? [] : ["--browser", values.browser];
      console.log(
        `That was shard ${values.shard}. With them all: npm run visual -- --merge ${[folders.shards, ...positionals, ...browser].join(" ")}`,
      );
    }
    return code;
  });
});

async function runPlaywright(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const config = join(import.meta.dirname, "playwright.config.ts");
  const run = spawn(process.execPath, [playwright, ...args, "--config", config], {
    stdio: "inherit",
    env: { NODE_COMPILE_CACHE: resolve(folders.cache, "compiled"), ...process.env, ...env },
  });
  const [code] = await once(run, "exit");
  // Any other code means that the run was cut short, which says nothing of the shots.
  return code === 0 || code === 1 ? code : 2;
}
