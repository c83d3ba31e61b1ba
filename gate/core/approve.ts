import {
  pruneBaselines,
  removeBaseline,
  UNKNOWN_VERSION,
  writeBaseline,
} from "../baselines/baselines.ts";
import { compress } from "../capture/pictures.ts";
import { baselineOf } from "../shared/engines.ts";
import type { Finding } from "../shared/finding.ts";
import { groupBy } from "../shared/group-by.ts";
import type { ShotName } from "../shared/types.ts";
import type { LastRun, SavedShot } from "./last-run.ts";

export interface Refusal extends ShotName {
  findings: Finding[];
}

export interface Promotion {
  /** The shots whose baseline was written, and the orphans that were removed. */
  approved: SavedShot[];
  refused: Refusal[];
}

/**
 * Makes the last run's verified recordings of these shots their baselines. It opens no page. One
 * baseline serves a shot in every engine, so those are approved or refused together.
 */
export async function promote(
  lastRun: LastRun,
  names: ShotName[],
  { force = false } = {},
): Promise<Promotion> {
  const promotion: Promotion = { approved: [], refused: [] };
  for (const [subject, chosen] of groupBy(names, (name) => name.subject)) {
    const byBaseline = groupBy(lastRun.shots([subject]), ({ shot }) => baselineOf(shot));
    for (const shot of new Set(chosen.map((name) => baselineOf(name.shot)))) {
      const sharing = byBaseline.get(shot) ?? [];
      const due = sharing.filter((it) => it.entry || (force && it.shot === shot));
      if (due.length === 0) continue;

      const obstacle =
        findObstacle(lastRun, sharing, force) ?? (await write(lastRun, shot, sharing));
      if (!obstacle) promotion.approved.push(...due);
      else promotion.refused.push(...due.map((saved) => refusalOf(saved, obstacle)));
    }
    pruneBaselines(lastRun.settings.folders.baselines, subject);
  }
  return promotion;
}

export function refusalOf({ subject, shot, entry }: SavedShot, obstacle: Finding): Refusal {
  return { subject, shot, findings: entry?.findings.length ? entry.findings : [obstacle] };
}

/** Why the shots that share one baseline cannot be approved, if they cannot. */
export function findObstacle(
  lastRun: LastRun,
  sharing: SavedShot[],
  force: boolean,
): Finding | undefined {
  const faulty = sharing.find(({ entry }) => entry?.findings.length);
  if (faulty) {
    const message = `It shares its baseline with ${faulty.shot}, which has a problem to fix first.`;
    return { rule: "engine", message };
  }
  for (const saved of sharing) {
    if (saved.refusal) return saved.refusal;
    if (!force && saved.reason?.startsWith(UNKNOWN_VERSION)) {
      return { rule: "version", message: `${saved.reason} Update upfront-gate, or pass --force.` };
    }
    if (saved.comparedWith && saved.comparedWith !== lastRun.hashBaseline(saved)) {
      return { rule: "stale", message: "Its baseline has changed since the run. Run it again." };
    }
  }
  return undefined;
}

async function write(
  lastRun: LastRun,
  shot: string,
  sharing: SavedShot[],
): Promise<Finding | undefined> {
  const { folders, pictures } = lastRun.settings;
  const saved = sharing.find((it) => it.shot === shot);
  if (saved?.verdict === "orphaned") return void removeBaseline(folders.baselines, saved);

  const candidate = saved?.hasCandidate ? await lastRun.candidate(saved) : undefined;
  if (!saved || candidate?.state !== "usable") {
    return { rule: "stale", message: "The last run has no recording of it. Run it again." };
  }
  const png = pictures && candidate.png ? await compress(candidate.png) : undefined;
  await writeBaseline(folders.baselines, saved, { ...candidate, png });
  return undefined;
}
