import { keepDrawnAttributes, listAttributeTests } from "../record/attributes.ts";
import type { RecordedDocument } from "../record/markup.ts";
import { readMarkup, type Baseline } from "../record/recording.ts";
import type { Subject } from "../shared/types.ts";

/** A shot's two sides. Without a current recording to vouch for it, the shot is always drawn. */
export interface Recordings {
  approved?: Baseline | undefined;
  current?: Baseline | undefined;
}

/** A record's height is Chromium's, so it cannot stand in for a `minHeight` that the record lacks. */
export function roomOf({ record }: Baseline, subject: Subject): Subject {
  return { ...subject, minHeight: record.minHeight ?? subject.minHeight };
}

/** The markup names its styles and pictures by their content, so any engine draws equal ones alike. */
export function isSameRecording({ approved, current }: Recordings, subject: Subject): boolean {
  if (!approved || !current) return false;
  return (
    roomOf(approved, subject).minHeight === subject.minHeight &&
    approved.record.markup === current.record.markup
  );
}

/** Whether a page's snapshot has the body that a baseline recorded. */
export function isSameMarkup(snapshot: RecordedDocument, approved: Baseline | undefined): boolean {
  if (!approved) return false;
  keepDrawnAttributes(snapshot.root, listAttributeTests(approved));
  // The root's attributes are the theme's, which the page has not been given yet.
  const bodyOf = ({ root }: RecordedDocument) =>
    JSON.stringify(root.children, (key, value) => (key === "sheets" ? undefined : value));
  return bodyOf(snapshot) === bodyOf(readMarkup(approved));
}
