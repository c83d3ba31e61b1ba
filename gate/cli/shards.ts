import { cpSync, existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { LastRun } from "../core/last-run.ts";
import { hashFiles, hashFolder, listFiles, readCached, writeFile } from "../shared/files.ts";
import { hash } from "../shared/project.ts";
import type { Plan } from "../shared/types.ts";
import type { Job } from "../sources/plan.ts";

export const SHARDS = "playwright-report/shards";
/** Written last, with a hash of the whole plan. A shard without it did not finish. */
const FINISHED = "finished.json";
const SHARD_NAME = /^\d{1,3}-of-(\d{1,3})\.\w+$/;

export interface Shard {
  index: number;
  total: number;
}

export function readShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new Error(`--shard takes I/N, with I from 1 to N, such as 2/3. It was given "${text}".`);
}

/** Equal for the shards of one run, on whichever machines. It needs no build. */
function nameRun({ config, settings, filters, engines }: Job): string {
  const sources = hashFiles(".", listFiles(".", config.watch ?? []));
  return hash(JSON.stringify([filters, engines]), sources, hashFolder(settings.folders.baselines));
}

function listShards(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((it) => SHARD_NAME.test(it))
        .sort()
    : [];
}

/** A shard's part of the plan, and the folder for its results. Results of other runs are removed. */
export function startShard(
  { index, total }: Shard,
  whole: Plan,
  job: Job,
): { plan: Plan; folder: string } {
  const ending = `-of-${total}.${nameRun(job)}`;
  const name = `${index}${ending}`;
  for (const other of listShards(SHARDS)) {
    if (other === name || !other.endsWith(ending)) rmSync(join(SHARDS, other), { recursive: true });
  }
  const isOwn = (position: number) => position % total === index - 1;
  const subjects = whole.subjects.filter((_, position) => isOwn(position));
  const orphans = isOwn(whole.subjects.length) ? whole.orphans : [];
  const folder = join(SHARDS, name);
  mkdirSync(folder, { recursive: true });
  return { plan: { subjects, orphans }, folder };
}

export function saveShard(folder: string, whole: Plan, lastRun: LastRun): void {
  cpSync(lastRun.folder, join(folder, "last-run"), { recursive: true });
  writeFile(join(folder, FINISHED), JSON.stringify(hash(JSON.stringify(whole))));
}

export function mergeShards(shards: string[], lastRun: LastRun): void {
  for (const shard of shards) cpSync(join(shard, "last-run"), lastRun.folder, { recursive: true });
}

/** Returns the folders of a whole run. A verdict from only some, or from another commit's, could be falsely green. */
export function findShards(folder: string, job: Job): string[] {
  const names = listShards(folder);
  const total = Number(SHARD_NAME.exec(names[0] ?? "")?.[1]);
  if (!total) {
    throw new Error(`${folder} contains no shard's result. Each shard writes one to ${SHARDS}/.`);
  }
  const run = nameRun(job);
  const expected = Array.from({ length: total }, (_, at) => `${at + 1}-of-${total}.${run}`);
  const stranger = names.find((name) => !expected.includes(name));
  if (stranger) {
    throw new Error(
      `${join(folder, stranger)} is from a run with other sources, baselines, names, engines or number of shards. Merge in the same checkout, with the same names and --browser.`,
    );
  }
  const plans = expected.map((name) => readCached<string>(join(folder, name, FINISHED)));
  const missing = plans.flatMap((plan, at) => (plan ? [] : `${at + 1}/${total}`));
  if (missing.length > 0) {
    throw new Error(
      `There is no verdict, because ${folder} lacks shard ${missing.join(", ")}. It did not run, or could not finish.`,
    );
  }
  if (new Set(plans).size > 1) {
    throw new Error("There is no verdict, because the shards were run on different builds.");
  }
  return expected.map((name) => join(folder, name));
}
