import { globSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashFiles, hashFolder, listSources } from "../shared/files.ts";
import { folders, hash } from "../shared/project.ts";
import type { Plan } from "../shared/types.ts";

export interface Shard {
  index: number;
  total: number;
}

export function readShard(text: string): Shard {
  const [index = 0, total = 0] = /^(\d{1,3})\/(\d{1,3})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= total) return { index, total };
  throw new Error(`--shard takes I/N, with I from 1 to N, such as 2/3. It was given "${text}".`);
}

/** Equal for the shards of one run, on whichever machines, and for no others. */
function nameRun(plan: Plan): string {
  return hash(JSON.stringify(plan), hashFiles(".", listSources()), hashFolder(folders.baselines));
}

const listResults = (folder: string) => globSync("*.zip", { cwd: folder }).sort();

/** Where a shard's result goes. What an earlier run left there is removed. */
export function prepareShardFile(plan: Plan, { index, total }: Shard): string {
  const ending = `-of-${total}.${nameRun(plan)}.zip`;
  const name = `${index}${ending}`;
  for (const file of listResults(folders.shards)) {
    if (file === name || !file.endsWith(ending)) rmSync(join(folders.shards, file));
  }
  return resolve(folders.shards, name);
}

/** A verdict from some of the shards, or from those of another commit, could be falsely green. */
export function refuseIncompleteShards(plan: Plan, folder: string): void {
  const files = listResults(folder);
  const total = Number(/-of-(\d{1,3})\./.exec(files[0] ?? "")?.[1]);
  if (!total) {
    throw new Error(
      `${folder} holds no shard's result. Each shard writes one to ${folders.shards}/.`,
    );
  }
  const run = nameRun(plan);
  const expected = Array.from({ length: total }, (_, at) => `${at + 1}-of-${total}.${run}.zip`);
  const stranger = files.find((file) => !expected.includes(file));
  if (stranger) {
    throw new Error(
      `${join(folder, stranger)} is from a run with other sources, baselines, examples, engines or number of shards. Merge in the same checkout, and name the same examples and --browser.`,
    );
  }
  const missing = expected.flatMap((file, at) =>
    files.includes(file) ? [] : `${at + 1}/${total}`,
  );
  if (missing.length > 0) {
    throw new Error(`There is no verdict, because ${folder} lacks shard ${missing.join(", ")}.`);
  }
}
