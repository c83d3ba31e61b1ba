import { pruneBaselines, readBaseline, writeBaseline } from "../../baselines/baselines.ts";
import { compress } from "../../capture/pictures.ts";
import { findReasons } from "../../causes/find-reasons.ts";
import { makePartialBaseline } from "../../causes/partial-baseline.ts";
import type { LastRun, SavedShot } from "../../core/last-run.ts";
import { rejudge } from "../../core/rejudge.ts";
import type { Replayer } from "../../record/replayer.ts";
import type { Finding } from "../../shared/finding.ts";

export const INSEPARABLE: Finding = {
  rule: "cause",
  message:
    "This cause cannot be separated from the shot's other causes. Approve those first, or approve the whole shot.",
};

/**
 * Writes a shot's baseline with only these causes' edits, so that it stays red for its other causes
 * and passes if they are reverted. Returns the shot as it now stands, or why nothing was written.
 */
export async function approveCause(
  replayer: Replayer,
  lastRun: LastRun,
  saved: SavedShot,
  keys: string[],
): Promise<SavedShot | Finding> {
  const { folders, pictures } = lastRun.settings;
  const approved = await readBaseline(folders.baselines, saved);
  const current = await lastRun.candidate(saved);
  if (approved.state !== "usable" || current.state !== "usable") return INSEPARABLE;
  // The earliest records have no minimum height.
  approved.record.minHeight ??= current.record.minHeight;

  const edited = await makePartialBaseline(replayer, { approved, current }, keys);
  const partial = { ...approved, ...edited };
  const result = await rejudge(async () => replayer, saved, current, partial);
  const reasons = await findReasons(replayer, result);
  // Whatever is left must be a cause that the reviewer was shown and did not approve.
  const others = saved.entry?.reasons?.filter(({ key }) => !keys.includes(key)) ?? [];
  if (!reasons.every(({ key }) => others.some((other) => other.key === key))) return INSEPARABLE;

  const png = pictures ? await compress(edited.png) : undefined;
  await writeBaseline(folders.baselines, saved, { ...partial, png });
  pruneBaselines(folders.baselines, saved.subject);
  return lastRun.save(result, reasons);
}
