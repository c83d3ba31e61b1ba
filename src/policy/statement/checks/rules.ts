import { own, toList } from "../../core/collections.ts";
import type { Path } from "../../core/document.ts";
import { isCurrent } from "../../core/engine/compile.ts";
import { toolNamesOf } from "../../core/format/reach.ts";
import type { Delegation, Limit, Operation, Rule } from "../../core/format/types.ts";
import type { Tier, Tool } from "../../core/model.ts";
import { mayHave } from "../inputs.ts";
import { isMisspellingOf, probablyMeant, spellingRemedy } from "./misspelling.ts";
import type { Checked, Problem } from "./problem.ts";
import { limitProblems, typingProblem } from "./values.ts";

type Finding = Omit<Problem, "path">;

/** The operations by which a rule can allow or stop a call of a tool. */
const ON_CALLS: readonly Operation[] = ["execute", "discover", "delegate"];

/** Whether some call would be freer if the rule were not applied. */
function restricts(
  { tier, otherwise = "auto", total, risk, limit }: Rule,
  { policy }: Checked,
): boolean {
  const boundsTheDefault = limit !== undefined && policy.default === "auto";
  return tier !== "auto" || otherwise !== "auto" || !!total || !!risk || boundsTheDefault;
}

export function ruleProblems(checked: Checked, rule: Rule, path: Path): Problem[] {
  if (!isCurrent(rule, checked.now)) {
    return [{ path, message: "has expired, so it no longer applies. Renew or remove it." }];
  }
  const isUnsafe = restricts(rule, checked);
  const { purpose, scope, data, resource, principal } = rule;
  const findings = [
    ...toolProblems(checked, rule, isUnsafe),
    ...providerProblems(checked, rule),
    ...[purpose, scope, data, resource, principal]
      .flatMap((name) => (typeof name === "string" && typingProblem(name)) || [])
      .map((message) => ({ message, isUnsafe: isUnsafe && rule.tier !== "auto" })),
    ...unknownGroups(checked, rule).map((group) => ({
      message: `is for "${group}", which is not in members, so it applies to nobody. Check the spelling, or add the group to members.`,
      isUnsafe,
    })),
  ];
  const problems = findings.map((finding): Problem => ({ path, ...finding }));
  if (rule.approval && !isCurrent(rule.approval, checked.now)) {
    const message =
      "has expired, so the guard refuses every call that needs this rule's approval. Renew it.";
    problems.push({ path: [...path, "approval"], message });
  }
  if (rule.tool && rule.operation && !toList(rule.operation).some((it) => ON_CALLS.includes(it))) {
    const message =
      'decides no call of the tool, since a call is always execute. Remove it. For a rule on seeing the tool, write resource: "tool:NAME" in place of tool.';
    problems.push({ path: [...path, "operation"], message, isUnsafe });
  }
  return problems;
}

export function delegationProblems(checked: Checked, entry: Delegation, path: Path): Problem[] {
  const findings = toolProblems(checked, entry, false);
  if (own(checked.policy.members, entry.to)) {
    const message = "is to a group, so it limits none of the members. Write one for each member.";
    findings.push({ message, isUnsafe: true });
  }
  return findings.map((finding) => ({ path, ...finding }));
}

function unknownGroups({ policy, compiled }: Checked, { principal }: Rule): string[] {
  return toList(principal).filter(
    (name) =>
      /^(group|organization):[^*]+$/.test(name) &&
      name !== policy.principal &&
      !own(policy.members, name) &&
      !compiled.groupsOf.has(name),
  );
}

/** A call that the model's provider runs never reaches the guard. */
function providerProblems({ toolsMatching }: Checked, rule: Rule): Finding[] {
  const isOutOfReach = ({ providerRun, approval }: Tool): boolean =>
    !!providerRun && approval !== "never" && (approval !== "ask" || rule.tier === "never");
  if (rule.tier === "auto" && !rule.otherwise && !rule.total) return [];
  return toolNamesOf(rule)
    .filter((name) => name !== "*")
    .flatMap(toolsMatching)
    .filter(isOutOfReach)
    .map(({ name }) => ({
      message: `restricts "${name}", which the model's provider runs, so the guard cannot stop it. Restrict it in the provider's settings, or remove the tool or the rule.`,
      isUnsafe: true,
    }));
}

/** Problems with the tools and inputs that an entry names. */
function toolProblems(
  checked: Checked,
  entry: Rule | Delegation,
  isRestriction: boolean,
): Finding[] {
  const names = toolNamesOf(entry);
  const allTools = names.flatMap(checked.toolsMatching);
  const { total, tier }: Pick<Rule, "total" | "tier"> = "from" in entry ? { tier: "auto" } : entry;

  return names.flatMap((name) => {
    const tools = checked.toolsMatching(name);
    if (tools.length === 0) return unmatchedName(checked, name, allTools, isRestriction);
    const findings = toList(entry.limit).flatMap((limit) => [
      ...limitProblems(limit, tools, { tier, hasTotal: total !== undefined }),
      ...missingInput(checked, limit, { name, tier, allTools }),
    ]);
    const added = total?.input;
    if (added && !tools.every((tool) => mayHave(tool, added))) {
      findings.push({
        message: `adds up "${added}", which is not an input of "${name}", so no call fits its total. Check the spelling.`,
      });
    }
    return findings;
  });
}

function unmatchedName(
  { agent, policy, unlisted }: Checked,
  name: string,
  alreadyNamed: readonly Tool[],
  isUnsafe: boolean,
): Finding[] {
  if (own(policy.capabilities, name)?.noTool) return [];
  const typed = typingProblem(name);
  if (typed) return [{ message: typed, isUnsafe }];
  const meant = probablyMeant(agent.tools, name, alreadyNamed);
  const message = `matches no tool with "${name}", so it has no row.`;
  if (meant === undefined)
    return unlisted.has(name) ? [] : [{ message: `${message} Check the spelling.` }];
  return [{ message: `${message} ${spellingRemedy(name, meant)}`, isUnsafe }];
}

function missingInput(
  { policy, toolsMatching }: Checked,
  { input, is, matches, optional }: Limit,
  { name, tier, allTools }: { name: string; tier: Tier; allTools: readonly Tool[] },
): Finding[] {
  const tools = toolsMatching(name);
  const lacking = tools.filter((tool) => !mayHave(tool, input));
  const alias = lacking.find((tool) => own(policy.aliases, tool.name) === name);
  if (lacking.length < tools.length && !alias) return [];

  // Without the input, these conditions never stop a call. The others leave it unclear, and do.
  const freesCalls =
    tier === "auto"
      ? !!optional && !allTools.some((tool) => mayHave(tool, input))
      : !!optional || (is ?? matches) !== undefined;
  // A rule for every tool may be waiting for one that has this input.
  const isMeantNow = name !== "*" || tools.some((tool) => hasInputLike(tool, input));
  const message =
    alias && lacking.length < tools.length
      ? `limits "${input}", which its alias "${alias.name}" does not take. Give that tool rules of its own.`
      : `limits "${input}", which is not an input of "${name}". Check the spelling, or take that tool out of the rule.`;
  return [{ message, isUnsafe: freesCalls && isMeantNow }];
}

function hasInputLike({ inputSchema }: Tool, input: string): boolean {
  return Object.keys(inputSchema?.properties ?? {}).some((key) => isMisspellingOf(input, key));
}
