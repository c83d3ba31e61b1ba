import { prepareContext } from "../core/engine/capability.ts";
import type { Agent, Context, Description, Row } from "../core/model.ts";
import { policyWarnings } from "./checks/policy-warnings.ts";
import {
  isPossibleIn,
  listChoices,
  placeChoices,
  underChoice,
  type PlacedChoices,
} from "./choices.ts";
import { hostRows } from "./host-rows.ts";
import { groupParts, mergedRow, withUniqueIds, type PartGroup, type RowPart } from "./row-part.ts";
import { noFindings, resourceRows, toollessRows, toolRows } from "./rows.ts";

function allParts(agent: Agent, context: Context): { parts: RowPart[]; warnings: string[] } {
  const prepared = prepareContext(agent, context);
  const findings = { ...noFindings(), warnings: [...agent.warnings] };
  const parts = withUniqueIds([
    ...(agent.host
      ? hostRows(prepared, agent.host, findings)
      : toolRows(prepared, agent.tools, findings)),
    ...resourceRows(prepared, findings),
    ...toollessRows(prepared),
  ]);
  const rows = parts.map(({ row }) => row);
  const warnings = [...findings.warnings, ...policyWarnings(prepared, findings.effective, rows)];
  return { parts, warnings: [...new Set(warnings)] };
}

/** The rows, with what each was made from. */
export interface DescribedRows extends PlacedChoices {
  rows: { row: Row; group: PartGroup }[];
  warnings: string[];
}

export function describeRows(agent: Agent, context: Context): DescribedRows {
  const { parts, warnings } = allParts(agent, context);
  const groups = groupParts(parts);
  const placed = placeChoices(groups, listChoices(context.choices));
  const rows = groups
    .filter((group) => group.some((part) => isPossibleIn(context, part)))
    .map((group) => ({
      group,
      row: underChoice(mergedRow(group), placed.chosen.get(group), agent.policy),
    }));
  for (const { id } of placed.unapplied) {
    warnings.push(
      `The choice for "${id}" was not applied: no row has that id, or the row's calls do not pass through the guard. Pass unappliedChoices to the panel, so that the person is told.`,
    );
  }
  return { ...placed, rows, warnings };
}

/**
 * Turns the rules that `decide` uses into rows. A tool that spans tiers has several, and tools with
 * the same tier, text and limit share one.
 */
export function describe(agent: Agent, context: Context): Description {
  const { rows, warnings } = describeRows(agent, context);
  return { rows: rows.map(({ row }) => row), warnings };
}

/** Like `describe`, but every tool has rows of its own, and no choices are applied. */
export function describeByTool(agent: Agent, context: Context): Description {
  const { parts, warnings } = allParts(agent, context);
  const repeats = new Set(
    groupParts(parts.filter(({ target }) => target)).flatMap((it) => it.slice(1)),
  );
  return { rows: parts.filter((part) => !repeats.has(part)).map(({ row }) => row), warnings };
}
