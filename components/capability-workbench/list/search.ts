import { fold, readRows, type CheckedItem } from "../read-props";
import type { WorkbenchDocument, WorkbenchKind, WorkbenchLevel } from "../types";

/** The rows of each level that contain every word of the query. */
export function search(
  rows: readonly CheckedItem[],
  query: string,
): Record<WorkbenchLevel, CheckedItem[]> {
  const words = fold(query).split(/\s+/);
  const found: Record<WorkbenchLevel, CheckedItem[]> = { global: [], project: [] };
  for (const row of rows) {
    if (words.every((word) => row.searchText.includes(word))) found[row.target.level].push(row);
  }
  return found;
}

/** Whether a search for `query` would list an item with this document. */
export function isFound(document: WorkbenchDocument, kind: WorkbenchKind, query: string): boolean {
  const { rows } = readRows([{ id: "item", level: "global", enabled: true, document }], kind);
  return search(rows, query).global.length > 0;
}
