import type { Region } from "../capture/pictures.ts";

/** In the order that they are listed: what most needs a reviewer's attention comes first. */
export const CAUSE_KINDS = ["unexplained", "edit", "engine", "unusable", "new", "removed"] as const;
export type CauseKind = (typeof CAUSE_KINDS)[number];

/** One difference between two recordings, in words. */
export interface Edit {
  /** Equal wherever the same edit appears, in this shot or another. */
  key: string;
  /** The part that it was made to, unless the wording names it or it is the page as a whole. */
  part?: string | undefined;
  wording: string;
  /** The token or property that the wording starts with, if its values belong to a theme. */
  themed?: string | undefined;
}

/** One kind of element that an edit was made to. Every row of a list is the same place. */
export interface EditPlace {
  /** Equal for that kind of element in every shot. */
  id: string;
  part?: string | undefined;
  /** Where the edit first shows in the current picture. */
  region?: Region | undefined;
}

/** One reason why one shot is red. */
export interface Reason {
  kind: CauseKind;
  key: string;
  places: EditPlace[];
  wordings: string[];
  themed?: string | undefined;
  isRightToLeft?: boolean;
  hasForcedColors?: boolean;
}

/** The shots that share a reason. */
export interface Cause {
  id: string;
  kind: CauseKind;
  summary: string;
  /** The keys of its reasons. There are two where one edit has a value for each theme. */
  keys: string[];
  /** Each is `subject/shot`. */
  shots: string[];
  clearest: string;
  /** Every place that the edit was made, each with its clearest shot. The rarest comes first. */
  places: (Omit<EditPlace, "region"> & { clearest: string })[];
  /** The wordings that the summary leaves out. */
  otherWordings: string[];
}
