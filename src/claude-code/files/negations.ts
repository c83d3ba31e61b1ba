import { at } from "../../policy/core/input-error.ts";
import { pathPattern, type Places } from "../match/paths.ts";
import { redact } from "../redact.ts";
import type { WrittenRule } from "../rule-set.ts";

function isNegation({ tier, tool, kind, pattern }: WrittenRule): boolean {
  const takesPaths = kind === "path" && (tool === "Read" || tool === "Edit");
  return tier !== "auto" && takesPaths && pattern.startsWith("!");
}

/** Claude Code reads a negation from the working folder, whatever follows the `!`. */
function negatedPath({ pattern }: WrittenRule): string {
  return pattern.slice(1).replace(/^\/+|^(?=~)/, "./");
}

/**
 * Applies each `!` rule of one list in one file, as `.gitignore` does: it takes its paths out of
 * the earlier rules that are relative to the working folder.
 */
export function applyNegations(
  list: readonly WrittenRule[],
  places: Places,
  warnings: string[],
): WrittenRule[] {
  let rules: WrittenRule[] = [];
  for (const entry of list) {
    if (!isNegation(entry)) {
      rules.push(entry);
      continue;
    }
    const path = negatedPath(entry);
    const negation = pathPattern(path, places, true);
    const before = rules;
    rules = before.flatMap((rule) => {
      if (rule.tool !== entry.tool || rule.kind !== "path" || /^[/~]/.test(rule.pattern))
        return rule;
      if (negation.fits(pathPattern(rule.pattern, places, true).asPath)) return [];
      // Nothing inside a folder that is blocked whole can be opened again.
      if (/\/(\*\*)?$/.test(rule.pattern)) return rule;
      return { ...rule, exceptions: [...(rule.exceptions ?? []), path] };
    });
    if (before.every((rule, index) => rule === rules[index])) {
      const message = `${redact(entry.text)} has no effect: a ! rule changes only earlier ${entry.tool} rules of its own list that do not start with / or ~, and cannot open part of a folder that is blocked whole.`;
      warnings.push(at(entry.origin, message));
    }
  }
  return rules;
}
