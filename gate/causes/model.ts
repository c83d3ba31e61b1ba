import type { Region } from "../capture/pictures.ts";

/** In the order that they are listed: what most needs an eye comes first. */
export const CAUSE_KINDS = ["unexplained", "edit", "engine", "unusable", "new", "removed"] as const;
export type CauseKind = (typeof CAUSE_KINDS)[number];

/** One difference between two recordings, in words. */
export interface Edit {
  /** Equal wherever the same edit shows, in this shot or another. */
  key: string;
  /** The part that it was made to, unless the wording names it or it is the page as a whole. */
  part?: string | undefined;
  wording: string;
  /** The token or property that the wording starts with, if its values belong to a theme. */
  themed?: string | undefined;
}

/** One reason why one shot is red. */
export interface Reason {
  kind: CauseKind;
  key: string;
  parts: string[];
  wordings: string[];
  themed?: string | undefined;
  /** Where it first shows in the current picture. */
  region?: Region | undefined;
}

/** The shots that share a reason. */
export interface Cause {
  id: string;
  kind: CauseKind;
  summary: string;
  /** The keys of its reasons: two where one edit has a value for each theme. */
  keys: string[];
  /** Each is `pattern/example/shot`. */
  shots: string[];
  clearest: string;
  /** What the summary leaves out. */
  parts: string[];
  otherWordings: string[];
}
