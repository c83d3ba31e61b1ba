import type { Page } from "@playwright/test";
import type { AuditRecord } from "../baselines/baselines.ts";
import type { Capture, Picture } from "../capture/types.ts";
import type { Baseline, ShotRecord } from "../record/recording.ts";
import type { Replayer } from "../record/replayer.ts";
import type { Finding } from "../shared/finding.ts";
import type { Settings } from "../shared/settings.ts";
import type { ShotName } from "../shared/types.ts";

/** A shot on a page that a source has opened. */
export interface OpenShot extends ShotName {
  page: Page;
  /** Poses the page and takes its picture. It is called again to see whether the page is still. */
  capture(): Promise<Capture>;
  /** Records the page as it was just captured. */
  record(capture: Capture): Promise<Baseline>;
  /** The source's own checks, such as errors that it has listened for. They may resize the page. */
  moreFindings?(): Promise<Finding[]>;
  /** The `minHeight` to assume for one of the earliest records, which have none. */
  assumeMinHeight?(record: ShotRecord): number;
  /** The page has the machine's own fonts, which a version 1 record does not say of itself. */
  hasSystemFonts?: boolean;
}

/** What checking a shot needs, apart from its page. */
export interface Checker {
  settings: Settings;
  /** A tab that draws recordings, in the same browser as the page. */
  replayer(): Promise<Replayer>;
}

/**
 * - `same`: equal to the approved picture. In another engine, not drawn, as its recording is unchanged.
 * - `equivalent`: equal to the approved recording as this browser draws it.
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
  /** Why a change may be a false alarm. */
  doubt?: string | undefined;
  current?: Capture;
  /** Drawn by the browser that drew `current`, unless the baseline is unusable. */
  approved?: Picture & { tree: string };
  /** What the causes of a change are worked out from, and what other engines draw. */
  recordings?: { approved: Baseline; current: Baseline } | undefined;
  /** Problems that block approval. */
  findings: Finding[];
  /** Problems that are red until they are fixed, or until approval records them as known. */
  newFindings?: Finding[];
  /** What approval stores about the audit. */
  audit?: AuditRecord;
  /** The current recording, once its replay has been seen to equal the live page. */
  candidate?: Baseline | undefined;
  /** Why there is no candidate, and so why the shot cannot be approved. */
  refusal?: Finding | undefined;
}

export type Judgement = Omit<Result, "subject" | "shot">;

export function isMatch(verdict: Verdict): boolean {
  return verdict === "same" || verdict === "equivalent";
}

export function needsApproval({ verdict, newFindings = [] }: Result): boolean {
  return (!isMatch(verdict) && verdict !== "skipped") || newFindings.length > 0;
}

export function isRed(result: Result): boolean {
  return needsApproval(result) || result.findings.length > 0;
}
