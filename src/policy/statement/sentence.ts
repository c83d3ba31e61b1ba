import type { Clause } from "../core/engine/clause.ts";
import type { ResolvedCapability } from "../core/engine/capability.ts";
import { toList } from "../core/collections.ts";
import type { Tool } from "../core/model.ts";
import { STRICTNESS } from "../core/tiers.ts";
import { plainRow, type GeneratedRow } from "../wording/plain-row.ts";

// The guard asks for a tool's row at every call.
const known = new WeakMap<Tool, { locale?: string; row: GeneratedRow }>();

export function generatedRow(tool: Tool, locale?: string): Readonly<GeneratedRow> {
  // It stands for tools that are not listed, and its reader has worded it.
  if (tool.name.includes("*") && tool.title?.startsWith("Use any ")) return { text: tool.title };
  const last = known.get(tool);
  const row = last && last.locale === locale ? last.row : plainRow(tool, locale);
  known.set(tool, { locale, row });
  return row;
}

/**
 * The sentence that the policy gives a capability as a whole. It may come from a rule that names
 * the tool, but not from a conditional one that restricts: that describes only the exception.
 */
export function writtenSentence(
  { name, settings }: ResolvedCapability,
  clauses: readonly Clause[],
): string | undefined {
  if (settings.text) return settings.text;
  // A grant or a delegation only lets a call through to the rules, so its tier does not count.
  const rules = clauses.filter(({ source }) => source);
  const loosest = rules.reduce(
    (least, { tier }) => Math.min(least, STRICTNESS[tier]),
    STRICTNESS.ask,
  );
  return rules.find(
    ({ source, tier, conditions }) =>
      source?.text &&
      toList(source.tool).includes(name) &&
      (conditions.length === 0 || STRICTNESS[tier] === loosest),
  )?.source?.text;
}

export function sentenceFor(
  capability: ResolvedCapability,
  clauses: readonly Clause[],
  locale?: string,
): string {
  const { name, tools } = capability;
  return writtenSentence(capability, clauses) ?? generatedRow(tools[0] ?? { name }, locale).text;
}
