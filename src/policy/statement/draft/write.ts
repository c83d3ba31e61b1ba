import { dump } from "js-yaml";
import type { Policy, Rule } from "../../core/format/types.ts";
import type { DraftRule } from "./draft.ts";

const HEADER = `# A draft. Review every rule before you enforce it: a server's hints can be wrong.
# Edit each text until it says what the tool does to someone who will never see the tool.
# A tier is auto, ask or never. Whatever no rule matches is never.
# To bound a rule, add for example  limit: { input: amount, max: 100, currency: USD }
version: 1
rules:`;

const ruleOf = ({ tool, tier, text }: DraftRule): Rule => ({ tool, tier, text });

export function draftPolicy(rules: readonly DraftRule[]): Policy {
  return { version: 1, rules: rules.map(ruleOf) };
}

const LONGEST_DESCRIPTION = 400;

/** Someone else's text, on one line, so that none of it can leave its comment. */
function comment(text: string): string {
  const line = text.replace(/[\s\p{C}]+/gu, " ").trim();
  const shown = [...line].slice(0, LONGEST_DESCRIPTION).join("");
  return `# ${shown}${shown === line ? "" : "…"}\n`;
}

/** The policy as YAML. Above each rule stand the tool's description and the reason for its tier. */
export function draftYaml(rules: readonly DraftRule[]): string {
  if (rules.length === 0) return `${HEADER} []\n`;
  const entries = rules.map((rule) => {
    const { description = "none", problem, why } = rule;
    const notes = [`Description: ${description}`, why];
    if (problem) notes.push(`Rewrite the text, because ${problem}.`);
    return notes.map(comment).join("") + dump([ruleOf(rule)], { lineWidth: -1 });
  });
  return `${HEADER}\n${entries.join("\n").replace(/(^|\n)(?=[^\n])/g, "$1  ")}`;
}
