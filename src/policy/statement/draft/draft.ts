import { at } from "../../core/input-error.ts";
import type { Tier, Tool } from "../../core/model.ts";
import { stricter } from "../../core/tiers.ts";
import { commits, deletes } from "../../wording/verbs.ts";
import { generatedRows } from "../review.ts";

/** A rule for a person to review, with the reason for its tier. */
export interface DraftRule {
  tool: string;
  tier: Tier;
  text: string;
  /** Why the text has to be rewritten. */
  problem: string | undefined;
  description: string | undefined;
  why: string;
}

/** The tier that a tool's own settings and hints suggest. `text` is its row. */
export function propose(tool: Tool, text: string): Pick<DraftRule, "tier" | "why"> {
  const { approval, annotations = {}, sideEffects = [] } = tool;
  if (approval === "never") return { tier: "never", why: "Its own settings refuse it." };
  if (tool.providerRun) {
    return { tier: "auto", why: "The model's provider runs it, so no rule can restrict it." };
  }
  if (approval === "ask" || approval === "sometimes") {
    return { tier: "ask", why: "Its own settings ask a person." };
  }

  const verbs = text
    .toLowerCase()
    .split(/, (?:or |and )?| or | and /)
    .map((part) => part.split(" ")[0] ?? "");
  if (annotations.readOnlyHint === true) {
    const writes = sideEffects.length > 0 || verbs.some((verb) => deletes(verb) || commits(verb));
    return writes
      ? { tier: "ask", why: "Marked read-only, yet it seems to change things." }
      : { tier: "auto", why: "Its server says that it only reads. Check that." };
  }
  if (annotations.destructiveHint === true || verbs.some(deletes)) {
    return { tier: "ask", why: "It may destroy data. Consider never." };
  }
  if (annotations.destructiveHint === false) {
    return { tier: "ask", why: "Its server says that it only adds. Consider auto." };
  }
  return approval === "auto"
    ? { tier: "ask", why: "It runs without asking today. Consider auto." }
    : { tier: "ask", why: "Nothing says whether it changes anything." };
}

/** A rule for each tool that the agent can see. Hints propose a tier; they grant nothing. */
export function draftRules(tools: readonly Tool[]): { rules: DraftRule[]; warnings: string[] } {
  const rules = new Map<string, DraftRule>();
  const warnings: string[] = [];
  for (const [tool, { text, problem }] of generatedRows(tools.filter(({ hidden }) => !hidden))) {
    const { name, origin, description } = tool;
    if (name.includes("*")) {
      warnings.push(
        at(
          origin,
          `"${name}" has no rule, because its * would match other tools. Write one by hand.`,
        ),
      );
      continue;
    }
    if (problem)
      warnings.push(at(origin, `Rewrite the text for "${name}" in the draft: ${problem}.`));
    for (const grant of tool.requires ?? []) {
      warnings.push(
        at(origin, `"${name}" is never allowed until you add "${grant}" to the draft's grants.`),
      );
    }
    const rule = { tool: name, text, problem, description, ...propose(tool, text) };
    // Tools of one name share a rule, so the stricter proposal stands.
    const other = rules.get(name);
    if (!other || stricter(other.tier, rule.tier) !== other.tier) rules.set(name, rule);
  }
  return { rules: [...rules.values()], warnings };
}
