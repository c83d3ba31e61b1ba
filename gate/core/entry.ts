// The report's app imports this file, so it must not import Node's modules.
import type { Change } from "../capture/pictures.ts";
import type { Reason } from "../causes/model.ts";
import type { TreeLine } from "../judge/explain.ts";
import type { Finding } from "../shared/finding.ts";
import type { ShotName } from "../shared/types.ts";

/** How many unchanged lines of the accessibility tree to show on each side of a changed one. */
export const TREE_CONTEXT = 2;

export interface Image {
  /** Its name among the run's pictures. */
  src: string;
  width: number;
  height: number;
}

/** `faulty` is a shot that did not change, or could not be taken, and has findings. */
export type Status = "changed" | "new" | "removed" | "faulty";

/** A red shot, or an orphaned baseline. */
export interface Entry extends ShotName {
  /** Covers the shot's name and both its sides, so that an approval can say what it was shown. */
  fingerprint: string;
  status: Status;
  /** Absent while they are being worked out. */
  reasons?: Reason[] | undefined;
  approved?: Image | undefined;
  current?: Image | undefined;
  difference?: (Change & { image: Image }) | undefined;
  /** The changed lines of the accessibility tree, and those around them. */
  tree: TreeLine[];
  /** Problems that block approval. */
  findings: Finding[];
  /** Problems that approval records as known. */
  newFindings?: Finding[] | undefined;
  /** Why the shot cannot be approved, although it has no blocking finding. */
  refusal?: Finding | undefined;
  /** Why the approved side is a stored picture, and not drawn by this browser. */
  caveat?: string | undefined;
  /** Why a change may be a false alarm. */
  doubt?: string | undefined;
}

/** A shot that an engine could not compare. It is neither red nor a pass. */
export interface Skipped {
  name: string;
  reason: string;
}

/** A run's shots, without their pictures. */
export interface Outcome {
  entries: Entry[];
  /** The names of the shots that passed. */
  unchanged: string[];
  skipped: Skipped[];
}
