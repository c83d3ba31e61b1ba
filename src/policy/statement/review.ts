import type { Agent, Row, Tool } from "../core/model.ts";
import type { GeneratedRow } from "../wording/plain-row.ts";
import { sameRows } from "../wording/same-rows.ts";
import { describeByTool } from "./describe.ts";
import { generatedRow } from "./sentence.ts";

/** What a person needs in order to review the wording of one tool. */
export interface WordingReview {
  tool: Tool;
  /** The row that the tool gets when the policy gives it no text. */
  generated: GeneratedRow;
  /** The text of its first row in the statement. */
  text: string;
  isReviewed: boolean;
}

/** The generated row of each tool, with a problem too where two tools would share a row. */
export function generatedRows(tools: readonly Tool[], locale?: string): Map<Tool, GeneratedRow> {
  const rows = new Map(tools.map((tool) => [tool, generatedRow(tool, locale)]));
  const shared = sameRows(Array.from(rows, ([tool, { text }]): [Tool, string] => [tool, text]));
  for (const [tool, row] of rows)
    rows.set(tool, { ...row, problem: row.problem ?? shared.get(tool) });
  return rows;
}

/** The state of each shown tool's wording. */
export function reviewWording(
  agent: Agent,
  rows: readonly Row[] = describeByTool(agent, { now: Date.now() }).rows,
): WordingReview[] {
  const rowsByTool = new Map(rows.toReversed().map((row) => [row.toolId, row]));
  const unreviewed = new Set(rows.filter((row) => row.isGenerated).map((row) => row.toolId));

  return [...generatedRows(agent.tools, agent.policy?.locale)].flatMap(([tool, generated]) => {
    const row = rowsByTool.get(tool.name);
    if (!row) return [];
    const isReviewed = !unreviewed.has(tool.name);
    return { tool, generated, text: row.text, isReviewed };
  });
}
