import { keyOf } from "../audit/known.ts";
import type { Stored } from "../baselines/baselines.ts";
import { isSameCapture } from "../capture/types.ts";
import type { Result } from "../judge/result.ts";
import type { Replayer } from "../record/replayer.ts";
import type { Finding } from "../shared/finding.ts";
import type { SavedShot } from "./last-run.ts";

type Usable = Extract<Stored, { state: "usable" }>;

/**
 * Compares a verified recording with a baseline, after the recording's page has closed. This
 * browser draws both, so either may come from another machine.
 */
export async function rejudge(
  openReplayer: () => Promise<Replayer>,
  { subject, shot, entry }: SavedShot,
  candidate: Usable,
  stored: Stored,
): Promise<Result> {
  const { record, audit } = candidate;
  const known = (stored.state === "usable" && stored.audit?.known) || [];
  const newFindings = (audit?.known ?? [])
    .filter((key) => !known.includes(key))
    .map((key) => entry?.newFindings?.find((it) => keyOf(it) === key) ?? withoutDetails(key));
  const audited = { subject, shot, candidate, findings: [], newFindings, ...(audit && { audit }) };
  const isSame = stored.state === "usable" && isSameCapture(stored.record, record);
  if (isSame && newFindings.length === 0) return { ...audited, verdict: "same" };

  const replayer = await openReplayer();
  const current = { ...(await replayer.capture(candidate)), tree: record.tree };
  const result = { ...audited, current };
  if (stored.state === "absent") return { ...result, verdict: "new" };
  if (stored.state === "unusable") return { ...result, verdict: "unusable", reason: stored.reason };
  const approved = { ...(await replayer.draw(stored)), tree: stored.record.tree };
  if (isSameCapture(approved, current)) return { ...result, verdict: "equivalent" };
  const recordings = { approved: stored, current: candidate };
  return { ...result, verdict: "changed", approved, recordings };
}

/** A baseline lists a known finding by its rule and a hash. */
function withoutDetails(key: string): Finding {
  const message = "The approved baseline does not list this problem as known.";
  return { rule: key.split(" ")[0] ?? key, message };
}
