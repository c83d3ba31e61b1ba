import * as v from "valibot";
import { check } from "../core/format/arguments.ts";
import type { Tier } from "../core/model.ts";
import type { Phrase, Range } from "./case.ts";
import type { PartGroup } from "./row-part.ts";

/** One condition of a row: its exact words, bounds on a number, or the cases that it is outside of. */
export type Term = string | Range | { unless: string };

/** One tool's share of a row, as the policy gave it. A person's choices are not part of it. */
export interface AgreedRow {
  id: string;
  /** The tool or resource that the row is about. */
  subject: string;
  tier: Tier;
  text: string;
  limit?: string;
  note?: string;
  terms: Term[];
}

/** What a person agreed to. It is plain JSON: store it whole, and pass it back as `agreed`. */
export interface Agreement {
  version: 1;
  fingerprint: string;
  /** The rows as they were, in a form that only `buildStatement` reads. */
  rows: readonly object[];
}

const bound = v.optional(v.number());
const text = v.optional(v.string());

const agreementSchema: v.GenericSchema<Agreement & { rows: AgreedRow[] }> = v.object({
  version: v.literal(1),
  fingerprint: v.string(),
  rows: v.array(
    v.object({
      id: v.string(),
      subject: v.string(),
      tier: v.picklist(["auto", "ask", "never"]),
      text: v.string(),
      limit: text,
      note: text,
      terms: v.array(
        v.union([
          v.string(),
          v.object({ of: v.string(), min: bound, max: bound, above: bound, below: bound }),
          v.object({ unless: v.string() }),
        ]),
      ),
    }),
  ),
});

/** The rows of a stored agreement. A fingerprint that was stored by itself has none. */
export function agreedRowsIn(agreed: { fingerprint: string }): AgreedRow[] | undefined {
  const subject = "The stored agreement";
  check(v.object({ fingerprint: v.string() }), agreed, subject);
  if (!("version" in agreed)) return undefined;
  check(agreementSchema, agreed, subject);
  return v.parse(agreementSchema, agreed).rows;
}

const termOf = ({ words, range, unless }: Phrase): Term => range ?? (unless ? { unless } : words);

export function agreedRowsOf(group: PartGroup): AgreedRow[] {
  return group.map(({ row: { id, tier, text, limit, note }, subject, limits }) =>
    // Without its undefined fields, it equals itself as it comes back from storage.
    JSON.parse(JSON.stringify({ id, subject, tier, text, limit, note, terms: limits.map(termOf) })),
  );
}
