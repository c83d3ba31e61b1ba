import { isDisclaimer } from "../../../../components/shared/wording.ts";
import { toolsByName } from "../../core/agent.ts";
import type { Path } from "../../core/document.ts";
import type { PreparedContext } from "../../core/engine/capability.ts";
import { placeIn } from "../../core/format/read.ts";
import type { Policy, Rule } from "../../core/format/types.ts";
import { at } from "../../core/input-error.ts";
import type { Agent, Row } from "../../core/model.ts";
import { checkRow } from "../../wording/check-row.ts";
import { isEnglish } from "../../wording/plain-row.ts";
import { policyProblems } from "./policy-errors.ts";
import type { Problem } from "./problem.ts";

/** What looks like a mistake in the tools and the policy, including all that stops a guard. */
export function policyWarnings(
  { agent, context, now }: PreparedContext,
  effective: ReadonlyMap<Rule, boolean>,
  rows: readonly Row[],
): string[] {
  const { policy } = agent;
  const warnings = toolWarnings(agent);
  if (!policy) return warnings;
  const isForNobody = !policy.principal && !context.principal;
  if (isForNobody && policy.rules?.some((rule) => rule.principal && !effective.has(rule))) {
    warnings.push(
      "Some rules are for named principals, and nothing says which one this statement is about, so they were left out. Set principal in the policy or in the context.",
    );
  }
  const problems = [
    ...policyProblems(agent, policy, now, new Set(agent.host && rows.map(({ toolId }) => toolId))),
    ...overruledRules(policy, effective),
    ...(isEnglish(policy.locale) ? wordingProblems(policy) : []),
  ];
  return warnings.concat(
    problems.map(({ path, message, isUnsafe }) => {
      const { name, origin } = placeIn(policy, path);
      const effect = isUnsafe ? " The guard will not start until this is fixed." : "";
      return at(origin, `${name} ${message}${effect}`);
    }),
  );
}

function toolWarnings(agent: Agent): string[] {
  const warnings: string[] = [];
  if (!agent.policy && !agent.host && agent.tools.some((tool) => !tool.approval)) {
    warnings.push(
      "No policy was given, so every tool without approval settings of its own is shown as asking first. That is true only if the guard wraps its calls. Draft a policy with `upfront init`.",
    );
  }
  agent.tools.forEach(({ warning, origin }) => warning && warnings.push(at(origin, warning)));
  toolsByName(agent).forEach((tools, name) => {
    if (!tools[1]) return;
    const message = `More than one tool is named "${name}", so the same rules govern them all. Rename one to tell them apart.`;
    warnings.push(at(tools[1].origin, message));
  });
  return warnings;
}

function overruledRules({ rules = [] }: Policy, effective: ReadonlyMap<Rule, boolean>): Problem[] {
  return rules.flatMap((rule, index) => {
    if (effective.get(rule) !== false) return [];
    const message = `puts no call in the ${rule.tier} tier, because a stricter rule or the risk always wins. Narrow the stricter one, or remove this rule.`;
    return { path: ["rules", index], message };
  });
}

function wordingProblems({ rules = [], capabilities = {} }: Policy): Problem[] {
  return [
    ...rules.flatMap((rule, index) => textProblems(["rules", index], rule)),
    ...Object.entries(capabilities).flatMap(([name, it]) =>
      textProblems(["capabilities", name], it),
    ),
  ];
}

function textProblems(path: Path, entry: Partial<Rule>): Problem[] {
  const problems = (["note", "limitText", "otherwiseLimitText"] as const)
    .filter((field) => entry[field] && isDisclaimer(entry[field]))
    .map((field) => ({
      path: [...path, field],
      message: "reads as a disclaimer, so the panel does not show it. Say what happens instead.",
    }));
  const found = entry.text === undefined ? undefined : checkRow(entry.text);
  if (!found) return problems;
  const message = `is not a plain row. ${found.problem} ${found.suggestion}`;
  return [{ path: [...path, "text"], message }, ...problems];
}
