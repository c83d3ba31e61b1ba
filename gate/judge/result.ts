import type { Capture, Picture } from "../capture/types.ts";
import type { Baseline } from "../record/recording.ts";
import type { Finding } from "../shared/finding.ts";
import type { ShotName } from "../shared/types.ts";

/**
 * - `same`: equal to the approved PNG, or in another engine not drawn, as its recording is unchanged.
 * - `equivalent`: equal to the approved markup as this browser draws it.
 * - `unusable`: there is a baseline, but it cannot be trusted.
 * - `unreached`: the page or its steps failed, so nothing was captured.
 * - `skipped`: another engine could not compare it. That is neither red nor a pass.
 */
export type Verdict =
  "same" | "equivalent" | "changed" | "new" | "unusable" | "unreached" | "skipped";

export interface Result extends ShotName {
  verdict: Verdict;
  /** Why the baseline is unusable, or the shot was skipped. */
  reason?: string;
  current?: Capture;
  /** Drawn by the browser that drew `current`, unless the baseline is unusable. */
  approved?: Picture & { tree: string };
  /** What a changed shot's causes are worked out from, and what other engines draw. */
  recordings?: { approved: Baseline; current: Baseline } | undefined;
  /** Faults of the page itself. No approval waives them. */
  findings: Finding[];
}

export type Judgement = Omit<Result, "subject" | "shot">;
