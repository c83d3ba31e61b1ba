import type { Region } from "../capture/pictures.ts";
import type { Cause, EditPlace } from "../causes/model.ts";
import type { Entry as SavedEntry, Image, Skipped, Status } from "../core/entry.ts";
import type { TreeLine } from "../judge/explain.ts";
import type { Finding } from "../shared/finding.ts";
import { groupBy } from "../shared/group-by.ts";
import type { Commands } from "../shared/settings.ts";

export { TREE_CONTEXT } from "../core/entry.ts";
export { idOf } from "../shared/types.ts";
export type { Cause, Image, Region, Skipped, Status, TreeLine };

/** The folder beside the page that has the pictures which are not inside it. */
export const FILES = "review-files";

export interface Entry extends SavedEntry {
  /** Only in a served report. */
  progress?: Progress;
}

export interface Progress {
  /** The source has changed, and the shot has not been taken again yet. */
  isStale: boolean;
  isApproved: boolean;
  /** The keys of the reasons whose edits are in the baseline, while others are not. */
  accepted: string[];
  /** The approved picture from before those edits. */
  before?: Image | undefined;
}

export interface Base {
  ref: string;
  commit: string;
  /** Why the commit is not the one where the branch left `ref`. */
  warning?: string;
}

export interface Review {
  /** Absent when the working tree is compared with its own baselines. */
  base?: Base | undefined;
  /** The names that the run was limited to. */
  filters: string[];
  commands: Commands;
  causes: Cause[];
  entries: Entry[];
  /** The names of the shots that passed. */
  unchanged: string[];
  skipped?: Skipped[];
  /** Only in a served report. */
  live?: Live;
}

export interface Live {
  revision: number;
  /** Counts the times that the shots have been checked. */
  round: number;
  /** What is being built, checked or approved. Absent when all is up to date. */
  activity?: string | undefined;
  /** Why the source could not be built or checked. */
  error?: string | undefined;
  /** The approval that Undo would take back. */
  undoable?: number | undefined;
}

export interface ApprovalRequest {
  /** The fingerprints of the shots. */
  shots: string[];
  /** With these, only the reasons that have one of the keys are approved. */
  keys?: string[] | undefined;
}

export interface Answer {
  message: string;
  refusals: string[];
}

/** What the report counts and filters by. A shot with findings may be of any status. */
export const KINDS = {
  Changed: (entry: Entry): boolean => entry.status === "changed",
  New: (entry: Entry): boolean => entry.status === "new",
  Removed: (entry: Entry): boolean => entry.status === "removed",
  Problems: (entry: Entry): boolean => problemsOf(entry).length > 0,
};

export function problemsOf({ findings, newFindings = [], refusal }: Entry): Finding[] {
  return [...findings, ...(refusal ? [refusal] : []), ...newFindings];
}

export function bySubject(entries: Entry[]): [subject: string, entries: Entry[]][] {
  return [...groupBy(entries, ({ subject }) => subject)];
}

/** One of a cause's places in a shot, or with no id the first. */
export function editPlaceIn(
  { reasons = [] }: Entry,
  cause?: Cause,
  id = "",
): EditPlace | undefined {
  const places = reasons.flatMap(({ key, places }) => (cause?.keys.includes(key) ? places : []));
  return places.find((place) => !id || place.id === id);
}

/** Where a cause, or one place of it, first shows in a shot. */
export function focusOf(entry: Entry, cause?: Cause, placeId?: string): Region | undefined {
  return editPlaceIn(entry, cause, placeId)?.region ?? entry.difference?.start;
}

const CROP = { width: 360, height: 176, margin: 24 };

/** The part of a picture to show for a change: around it, or from its start if it is too large. */
export function cropAround(focus: Region | undefined, picture: Image): Region {
  const width = Math.min(CROP.width, picture.width);
  const height = Math.min(CROP.height, picture.height);
  const place = (start: number, length: number, room: number, limit: number) => {
    const wanted = start - Math.max(CROP.margin, (room - length) / 2);
    return Math.round(Math.max(0, Math.min(limit - room, wanted)));
  };
  if (!focus) return { x: 0, y: 0, width, height };
  const x = place(focus.x, focus.width, width, picture.width);
  return { x, y: place(focus.y, focus.height, height, picture.height), width, height };
}
