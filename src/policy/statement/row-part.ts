import { append } from "../core/collections.ts";
import type { Target } from "../core/engine/compile.ts";
import type { Rule } from "../core/format/types.ts";
import type { Row } from "../core/model.ts";
import type { Phrase } from "./case.ts";

/** One tool's or one resource's share of a row, before rows that read the same are merged. */
export interface RowPart {
  row: Row;
  /** The tool or resource that it is about. The id of its loosest row is the same. */
  subject: string;
  limits: readonly Phrase[];
  /** For a row about a resource. */
  target?: Target;
  /** The rules whose totals its calls count toward. */
  totals?: readonly Rule[];
  /** Its calls never reach the guard, so a person's choice cannot apply to it. */
  isOutOfReach?: boolean;
}

/** The parts that make up one row. */
export type PartGroup = readonly [RowPart, ...RowPart[]];

export const ID_SEPARATOR = "+";

export const escapedId = (id: string): string => id.replaceAll(ID_SEPARATOR, "%2B");

/** A row's id lists its parts, so a choice stored under it still finds them after a regrouping. */
export function idOf(parts: readonly Pick<RowPart, "row">[]): string {
  return parts
    .map(({ row }) => escapedId(row.id))
    .sort()
    .join(ID_SEPARATOR);
}

export function withUniqueIds(parts: readonly RowPart[]): RowPart[] {
  const taken = new Set<string>();
  const lastSuffix = new Map<string, number>();
  return parts.map((part) => {
    const { row } = part;
    let id = row.id;
    while (taken.has(id)) {
      const suffix = (lastSuffix.get(row.id) ?? 1) + 1;
      lastSuffix.set(row.id, suffix);
      id = `${row.id}:${suffix}`;
    }
    taken.add(id);
    return id === row.id ? part : { ...part, row: { ...row, id } };
  });
}

/** Groups the parts that have the same tier, text and limit, in the order of their first parts. */
export function groupParts(parts: readonly RowPart[]): PartGroup[] {
  const groups = new Map<string, RowPart[]>();
  const totalIds = new Map<Rule, number>();
  for (const part of parts) {
    const { row, totals = [], isOutOfReach = false } = part;
    // One row for two separate totals would state half of what the agent may spend.
    for (const rule of totals) totalIds.set(rule, totalIds.get(rule) ?? totalIds.size);
    const sharedTotals = totals.map((rule) => totalIds.get(rule));
    const key = [row.tier, row.text, row.limit, !row.toolId, isOutOfReach, sharedTotals];
    append(groups, JSON.stringify(key), part);
  }
  return [...groups.values()].flatMap(([first, ...others]) => (first ? [[first, ...others]] : []));
}

const distinct = (values: readonly (string | undefined)[]): string[] =>
  [...new Set(values)].filter((value) => value !== undefined);

export function mergedRow(group: PartGroup): Row {
  const row = { ...group[0].row, id: idOf(group) };
  if (group.length === 1) return row;
  const rows = group.map((part) => part.row);
  const toolIds = distinct(rows.map(({ toolId }) => toolId));
  const note = distinct(rows.map((it) => it.note)).join("; ");
  const condition = distinct(rows.map((it) => it.condition)).join("; ");
  return {
    ...row,
    ...(toolIds.length > 1 && { toolIds }),
    ...(note && { note }),
    ...(condition && { condition }),
    ...(rows.some(({ isGenerated }) => isGenerated) && { isGenerated: true }),
  };
}
