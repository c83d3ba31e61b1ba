import type { Draft, ReviewedRows } from "../draft.ts";
import type { Review } from "./entries.ts";
import type { Subject } from "./subjects.ts";

/** Replaces the records that have the same names as these. */
export function withRecords(
  records: readonly ReviewedRows[] = [],
  newer: readonly ReviewedRows[],
): ReviewedRows[] {
  return [...new Map([...records, ...newer].map((it) => [it.name, it])).values()];
}

export const recordOf = ({ names, terms }: Subject): ReviewedRows => ({
  name: names[0],
  rows: terms,
});

/**
 * Call this before every change to the files. It records each reviewed row as it is now, so that a
 * new tier or limit is noticed even where the policy has no review comment.
 */
export function reviewedRowsOf(draft: Draft, review: Review | undefined): Draft["reviewedRows"] {
  const subjects = review?.entries.flatMap((entry) => entry.subjects) ?? [];
  const reviewed = subjects.filter((it) => !it.needsAccepting && !it.rowsChange);
  return withRecords(draft.reviewedRows, reviewed.map(recordOf));
}
