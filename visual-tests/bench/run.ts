import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";

const SUFFIX = ".bench.ts";

const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX))
  .sort();
const isDryRun = process.argv[2] === "--dry-run";
const named = process.argv.slice(isDryRun ? 3 : 2).map((name) => basename(name, SUFFIX));

const unknown = named.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`There is no benchmark ${unknown.join(", ")}. Choose from: ${known.join(", ")}.`);
  process.exit(2);
}
if (isDryRun) process.exit(0);

// One at a time and each in its own process, so that none disturbs another's timings.
const failed: string[] = [];
for (const name of named.length > 0 ? named : known) {
  console.log(`\n## ${name}\n`);
  const script = join(import.meta.dirname, name + SUFFIX);
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0) failed.push(name);
}

if (failed.length > 0) {
  console.error(`\nMissed a target or did not finish: ${failed.join(", ")}.`);
  process.exitCode = 1;
}
