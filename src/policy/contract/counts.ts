import { DISPOSITIONS } from "../core/format/types.ts";
import { append } from "../core/collections.ts";
import type { Contract, ContractRow } from "./format.ts";

const count = (rows: readonly ContractRow[], field: keyof ContractRow, value: string): number =>
  rows.filter((row) => row[field] === value).length;

/** The totals and the table by group that these rows and aliases give. */
export function countsOf({
  rows,
  aliases,
}: Pick<Contract, "rows" | "aliases">): Pick<Contract, "counts" | "groups"> {
  const byGroup = new Map<string, ContractRow[]>();
  for (const row of rows) append(byGroup, row.group, row);

  return {
    counts: {
      capabilities: count(rows, "kind", "capability"),
      headings: count(rows, "kind", "heading"),
      cases: count(rows, "kind", "case"),
      rows: rows.length,
      aliases: aliases.length,
    },
    groups: [...byGroup].map(([name, members]) => {
      const each = DISPOSITIONS.map((it) => [it, count(members, "primaryDisposition", it)]);
      return { name, counts: { ...Object.fromEntries(each), rows: members.length } };
    }),
  };
}
