import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join, resolve } from "node:path";
import { makeTemporaryFolder } from "../../shared/temporary.ts";
import { idOf } from "../../shared/types.ts";
import { shotIdsOf, type Job } from "../../sources/plan.ts";
import type { Session } from "../session.ts";
import type { Order } from "./order.ts";

const BLOB = "playwright.zip";
/** `.ts` in the source, and `.js` in the package. */
const CONFIG = join(import.meta.dirname, `playwright.config${extname(import.meta.filename)}`);

/** Checks the plan as a Playwright project, with a test for each page. A shard gives its folder. */
export async function checkInPlaywright(
  { siteUrl, plan, lastRun }: Session,
  job: Job,
  signal: AbortSignal,
  shard?: string,
): Promise<void> {
  if (plan.subjects.length + plan.orphans.length === 0) return;
  const order = { siteUrl, plan, blob: shard && resolve(shard, BLOB) };
  await runPlaywright(job, order, signal, () => ["test"]);
  // Playwright's exit code cannot tell a red shot from a test that crashed.
  const saved = new Set(lastRun.shots().map(idOf));
  if (plan.subjects.flatMap(shotIdsOf).every((id) => saved.has(id))) return;
  throw new Error("The gate could not finish, so some shots were not checked.");
}

export function mergeInPlaywright(shards: string[], job: Job, signal: AbortSignal): Promise<void> {
  const order = { siteUrl: "", plan: { subjects: [], orphans: [] } };
  return runPlaywright(job, order, signal, (folder) => {
    for (const [index, shard] of shards.entries()) {
      if (existsSync(join(shard, BLOB)))
        copyFileSync(join(shard, BLOB), join(folder, `${index}.zip`));
    }
    return ["merge-reports", folder];
  });
}

/** `prepare` gets a temporary folder, and returns Playwright's arguments. */
async function runPlaywright(
  { config, settings }: Job,
  run: Pick<Order, "siteUrl" | "plan" | "blob">,
  signal: AbortSignal,
  prepare: (folder: string) => string[],
): Promise<void> {
  const folder = resolve(makeTemporaryFolder(settings.folders.cache));
  try {
    const report = resolve(config.playwrightReport ?? "");
    const file = join(folder, "order.json");
    writeFileSync(
      file,
      JSON.stringify({ ...run, settings, site: config.site, report } satisfies Order),
    );
    const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
    const child = spawn(process.execPath, [playwright, ...prepare(folder), "--config", CONFIG], {
      stdio: "inherit",
      env: { ...process.env, UPFRONT_GATE_ORDER: file },
    });
    const stop = () => child.kill("SIGINT");
    signal.addEventListener("abort", stop);
    await once(child, "exit");
    signal.removeEventListener("abort", stop);
    signal.throwIfAborted();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
