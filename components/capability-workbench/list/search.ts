import { fold, type CheckedItem } from "../read-props";
import type { WorkbenchLevel } from "../types";

/** The rows of each level that hold every word of the query. */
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
