import { explainCauses } from "../causes/explain.ts";
import { groupByCause } from "../causes/group.ts";
import { outcomeOf, type LastRun, type SavedShot } from "../core/last-run.ts";
import { browserFlag, ENGINE_TITLES, engineOf, ENGINES } from "../shared/engines.ts";
import { groupBy } from "../shared/group-by.ts";
import { count } from "../shared/project.ts";
import { idOf } from "../shared/types.ts";
import type { Job } from "../sources/plan.ts";

/** With more red shots than this, each cause's clearest one stands for the rest. */
const MAX_LISTED = 12;

/** Prints the causes, the failures and what to do next. Returns the exit code. */
export function printSummary(lastRun: LastRun, { config, settings, filters }: Job): number {
  const shots = lastRun.shots();
  const { entries, unchanged } = outcomeOf(shots);
  printFailures(shots);

  const orphans = entries.filter((entry) => entry.status === "removed").length;
  const red = entries.length - orphans;
  const orphaned = orphans > 0 ? `, ${count(orphans, "baseline")} orphaned` : "";
  console.log(`\n${count(red + unchanged.length, "shot")} checked, ${red} red${orphaned}.`);
  printEngines(shots);
  const redrawn = shots.filter((it) => isRedrawn(it) && !engineOf(it.shot)).length;
  if (redrawn > 0) {
    console.log(
      `This machine draws differently from the one that approved: ${count(redrawn, "shot")} matched the approved markup, redrawn here.`,
    );
  }
  if (entries.length === 0) return 0;

  const flags = ["--serve", ...filters, ...browserFlag(entries.map(idOf))];
  console.log("The gate is red. To see why, and approve what is intended:");
  console.log(`  ${[settings.commands.review, ...flags].join(" ")}`);
  if (config.playwrightReport)
    console.log(`  npx playwright show-report ${config.playwrightReport}`);
  return 1;
}

function isRedrawn({ verdict, entry }: SavedShot): boolean {
  return verdict === "equivalent" && !entry;
}

function printEngines(shots: SavedShot[]): void {
  for (const engine of ENGINES) {
    const own = shots.filter(({ shot }) => engineOf(shot) === engine);
    if (own.length === 0) continue;
    const { entries, unchanged, skipped } = outcomeOf(own);
    const drawn = own.filter(isRedrawn).length;
    console.log(
      `${ENGINE_TITLES[engine]}: ${entries.length} red, ${drawn} drawn and equal, ${unchanged.length - drawn} with an unchanged recording, ${skipped.length} skipped.`,
    );
    for (const [reason, alike] of groupBy(skipped, (it) => it.reason)) {
      const subjects = new Set(alike.map(({ name }) => name.replace(/\/[^/]*$/, "")));
      console.log(
        `  ${count(alike.length, "shot")} skipped, as ${reason}: ${[...subjects].join(", ")}`,
      );
    }
  }
}

function printFailures(shots: SavedShot[]): void {
  const red = shots.filter(({ entry }) => entry);
  const causes = groupByCause(outcomeOf(red).entries);
  if (causes.length > 0) console.log(`\n${explainCauses(causes)}\n`);

  const clearest = new Set(causes.map((cause) => cause.clearest));
  const isRepeat = ({ entry, refusal }: SavedShot) =>
    entry?.findings.length === 0 &&
    !refusal &&
    (entry.status === "new" || !entry.newFindings?.length) &&
    entry.reasons?.every(({ kind }) => kind !== "unexplained" && kind !== "unusable") &&
    !clearest.has(idOf(entry));
  const listed = red.length <= MAX_LISTED ? red : red.filter((it) => !isRepeat(it));
  for (const { explanation } of listed) console.log(explanation);
  const rest = red.length - listed.length;
  if (rest > 0) console.log(`${count(rest, "more shot")} changed for the same causes.`);
}
