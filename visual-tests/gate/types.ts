import type { Step } from "../../src/examples/header.ts";
import type { Engine } from "../engines/names.ts";
import type { Finding } from "../support/finding.ts";
import type { Baseline } from "./recording.ts";

export type Theme = "light" | "dark";

export interface Shot {
  /** `360-dark`, or with a scene `focus.360-dark`. */
  name: string;
  width: number;
  theme: Theme;
  forcedColors: boolean;
}

/** One page load: its steps are played, then its shots are taken. */
export interface Visit {
  steps: Step[];
  shots: Shot[];
}

/** An example, or a part of one of the site's own pages. */
export interface Subject {
  /** `pattern/example`, or `site/part`. */
  id: string;
  path: string;
  minHeight: number;
  /** Selects the parts of a site page to keep. */
  only?: string[];
  visits: Visit[];
  /** Those that draw it beside Chromium. */
  engines?: Engine[];
}

export interface ShotName {
  subject: string;
  shot: string;
}

export interface Plan {
  subjects: Subject[];
  /** Baselines that no planned shot owns. */
  orphans: ShotName[];
}

export interface Picture {
  png: Buffer;
  /** A hash of the decoded pixels, so that it does not depend on the PNG's encoder. */
  pixels: string;
}

export interface Capture extends Picture {
  height: number;
  blank: boolean;
  /** The accessibility tree, as text. */
  tree: string;
}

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
