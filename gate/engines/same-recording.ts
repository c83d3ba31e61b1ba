import type { Baseline } from "../record/recording.ts";
import type { Subject } from "../shared/types.ts";

/** A shot's two sides. Without a current recording to vouch for it, the shot is always drawn. */
export interface Recordings {
  approved?: Baseline | undefined;
  current?: Baseline | undefined;
}

/** An island's attributes name the build's scripts, change with any of them, and draw nothing. */
const withoutIslands = (html: string) => html.replace(/<astro-island(?: [\w-]+="[^"]*")*>/g, "");

const markupOf = ({ record, files }: Baseline) => withoutIslands(`${files.get(record.markup)}`);

/** A record's height is Chromium's, so it cannot stand in for a `minHeight` that the record lacks. */
export function roomOf({ record }: Baseline, subject: Subject): Subject {
  return { ...subject, minHeight: record.minHeight ?? subject.minHeight };
}

/** The markup names its styles and pictures by their content, so any engine draws equal ones alike. */
export function isSameRecording({ approved, current }: Recordings, subject: Subject): boolean {
  if (!approved || !current) return false;
  return (
    roomOf(approved, subject).minHeight === subject.minHeight &&
    markupOf(approved) === markupOf(current)
  );
}

/** Whether a page's snapshot has the body that a baseline recorded. */
export function isSameMarkup(snapshot: string, approved: Baseline | undefined): boolean {
  const headless = (html: string) => html.replace(/<head>.*?<\/head>/, "");
  return !!approved && headless(withoutIslands(snapshot)) === headless(markupOf(approved));
}
