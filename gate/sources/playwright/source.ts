import { readBaseline, type Stored } from "../../baselines/baselines.ts";
import { isSameCapture } from "../../capture/types.ts";
import { findReasons } from "../../causes/find-reasons.ts";
import type { LastRun, SavedShot } from "../../core/last-run.ts";
import { withLock } from "../../core/lock.ts";
import { rejudge } from "../../core/rejudge.ts";
import { isRed } from "../../judge/result.ts";
import type { Finding } from "../../shared/finding.ts";
import { idOf } from "../../shared/types.ts";
import { DrawingTab } from "../drawing-tab.ts";
import type { Source } from "../watched.ts";
import { findOrphans, listTestBaselines } from "./orphans.ts";
import { readTestRun } from "./test-run.ts";

const STALE: Finding = {
  rule: "stale",
  message: "Its baseline has changed since the tests ran. Run them again.",
};

/** The last run of Playwright tests, for a served review. It follows each new run of the tests. */
export function testRunSource(lastRun: LastRun): Source {
  return {
    lastRun,
    watch: [`${lastRun.folder}/tests/*`],
    async run({ signal, onPlan, onSubject }) {
      await withLock(lastRun.settings, () => updateTestRun(lastRun, { signal }), signal);
      const subjects = [...new Set(lastRun.shots().map(({ subject }) => subject))];
      onPlan(subjects);
      for (const subject of subjects) onSubject(subject);
    },
  };
}

interface UpdateOptions {
  signal: AbortSignal;
  /** Leaves a red shot as it is if someone else has changed its baseline, so that approval refuses it. */
  isForApproval?: boolean;
}

/** Brings the last run of tests in line with the baselines as they are now, and adds the orphans. */
export async function updateTestRun(
  lastRun: LastRun,
  { signal, isForApproval }: UpdateOptions,
): Promise<void> {
  const run = readTestRun(lastRun);
  if (!run) throw new Error("The last run was not a run of Playwright tests. Run them again.");
  const tab = new DrawingTab();
  try {
    for (const saved of lastRun.shots()) {
      signal.throwIfAborted();
      if (saved.verdict === "orphaned") lastRun.remove(saved);
      if (!saved.comparedWith || saved.verdict === "orphaned") continue;
      if (saved.comparedWith === lastRun.hashBaseline(saved)) continue;
      const current = saved.hasCandidate ? await lastRun.candidate(saved) : undefined;
      const stored = await readBaseline(lastRun.settings.folders.baselines, saved);
      const isApproved =
        current?.state === "usable" &&
        stored.state === "usable" &&
        isSameCapture(current.record, stored.record);
      if (!isForApproval || !saved.entry || isApproved)
        await compareAgain(tab, saved, current, lastRun);
    }
  } finally {
    await tab.close();
  }
  for (const orphan of await findOrphans(lastRun, run, signal)) await lastRun.saveOrphan(orphan);
}

/**
 * Compares the last run of tests with other baselines, such as a base branch's, and saves that in
 * `into`. A shot that passed has no recording in the run, and its own baseline stands in for one.
 */
export async function compareTestRun(lastRun: LastRun, into: LastRun): Promise<void> {
  const own = lastRun.settings.folders.baselines;
  const shots = lastRun.shots();
  const tab = new DrawingTab();
  try {
    for (const saved of shots.filter(({ verdict }) => verdict !== "orphaned")) {
      if (saved.verdict === "skipped") into.update(saved);
      else if (saved.hasCandidate)
        await compareAgain(tab, saved, await lastRun.candidate(saved), into);
      else
        await compareAgain(
          tab,
          saved,
          saved.entry ? undefined : await readBaseline(own, saved),
          into,
        );
    }
  } finally {
    await tab.close();
  }

  const kept = new Set([...listTestBaselines(own), ...shots].map(idOf));
  for (const saved of shots) if (saved.verdict === "orphaned") kept.delete(idOf(saved));
  for (const name of listTestBaselines(into.settings.folders.baselines)) {
    if (!kept.has(idOf(name))) await into.saveOrphan(name);
  }
}

/** With no recording of the current page, the shot stays red until the tests run again. */
async function compareAgain(
  tab: DrawingTab,
  saved: SavedShot,
  current: Stored | undefined,
  into: LastRun,
): Promise<void> {
  const { subject, shot, entry, refusal } = saved;
  if (current?.state !== "usable") {
    const problems = [...(entry?.findings ?? []), ...(refusal ? [refusal] : [])];
    const findings = problems.length > 0 ? problems : [STALE];
    return void (await into.save({ subject, shot, verdict: "unreached", findings }, []));
  }
  const stored = await readBaseline(into.settings.folders.baselines, saved);
  const result = await rejudge(() => tab.open(), saved, current, stored);
  await into.save(result, isRed(result) ? await findReasons(await tab.open(), result) : undefined);
}
