import type { Capability } from "../../../components/capability-statement/types.ts";

const OPTIONAL = [
  "toolId",
  "toolIds",
  "limit",
  "condition",
  "note",
  "policyTier",
  "sinceAgreed",
] as const;

/** Only the fields that the panel takes, without the empty ones. */
export function capabilityOf(row: Capability): Capability {
  const { id, tier, text } = row;
  const given = OPTIONAL.filter((field) => row[field]).map((field) => [field, row[field]]);
  return { id, tier, text, ...Object.fromEntries(given) };
}
