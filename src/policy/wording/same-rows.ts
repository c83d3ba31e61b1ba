import { append } from "../core/collections.ts";
import type { WordedTool } from "./plain-row.ts";

/** A problem for each tool whose generated row is also that of a tool with another name. */
export function sameRows<T extends WordedTool>(rows: Iterable<[T, string]>): Map<T, string> {
  const byText = new Map<string, T[]>();
  for (const [tool, text] of rows) append(byText, text, tool);

  const problems = new Map<T, string>();
  for (const tools of byText.values()) {
    for (const tool of tools) {
      const other = tools.find(({ name }) => name !== tool.name);
      if (other) problems.set(tool, `it is the same as the row for "${other.name}"`);
    }
  }
  return problems;
}
