import { isDisclaimer } from "../../../components/shared/wording.ts";
import { toolsByName } from "../core/agent.ts";
import { decide } from "../core/decide.ts";
import { isCurrent } from "../core/engine/compile.ts";
import { PatternIndex } from "../core/engine/pattern-index.ts";
import type { PreparedContext } from "../core/engine/capability.ts";
import { placeIn } from "../core/format/read.ts";
import { toolNamesOf } from "../core/format/reach.ts";
import type { Delegation, Operation, Policy, Rule } from "../core/format/types.ts";
import type { Path } from "../core/document.ts";
import { at } from "../core/input-error.ts";
import { own, toList } from "../core/collections.ts";
import type { Agent, Row, Tool } from "../core/model.ts";
import { checkRow } from "../wording/check-row.ts";
import { isEnglish } from "../wording/plain-row.ts";
import { limitProblems, nameProblems } from "./value-warnings.ts";
import { inputWith, mayHave } from "./inputs.ts";

type Warn = (path: Path, message: string) => void;

/** The operations by which a rule can allow or stop a call of a tool. */
const ON_CALLS: readonly Operation[] = ["execute", "discover", "delegate"];

/** What looks like a mistake in the way that tools and policy fit together. */
export function policyWarnings(
  prepared: PreparedContext,
  effective: ReadonlyMap<Rule, boolean>,
  rows: readonly Row[],
): string[] {
  const { agent } = prepared;
  const { policy } = agent;
  const warnings = toolWarnings(agent);
  if (!policy) return warnings;
  const isForNobody = !policy.principal && !prepared.context.principal;
  if (isForNobody && policy.rules?.some((rule) => rule.principal && !effective.has(rule))) {
    warnings.push(
      "Some rules are for named principals, and nothing says which one this statement is about, so they were left out. Set principal in the policy or in the context.",
    );
  }
  // A host has rows for the tools of servers whose lists were not given.
  const shown = new Set(agent.host && rows.map(({ toolId }) => toolId));
  const warn: Warn = (path, message) => {
    const { name, origin } = placeIn(policy, path);
    warnings.push(at(origin, `${name} ${message}`));
  };
  reviewNames(agent, policy, shown, warn);
  reviewRules(prepared, policy, effective, rows, warn);
  reviewCapabilities(agent, policy, shown, warn);
  return warnings;
}

function toolWarnings(agent: Agent): string[] {
  const warnings: string[] = [];
  if (!agent.policy && !agent.host && agent.tools.some((tool) => !tool.approval)) {
    warnings.push(
      "No policy was given, so every tool without approval settings of its own is shown as asking first. Nothing enforces that: draft a policy with `upfront init`.",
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

/** The tools that each name or pattern in the rules fits. */
function toolsByPattern(
  agent: Agent,
  { rules = [], delegations = [], aliases }: Policy,
): (name: string) => readonly Tool[] {
  const index = new PatternIndex<Tool[]>();
  const fitting = (name: string): readonly Tool[] => index.at(name, () => []);
  [...rules, ...delegations].flatMap(toolNamesOf).forEach(fitting);
  agent.tools.forEach((tool) => {
    const add = (list: Tool[]): unknown => list.push(tool);
    index.find(own(aliases, tool.name) ?? tool.name).forEach(add);
    const listedAs = agent.host?.listedNames.get(tool.name);
    if (listedAs !== undefined) index.find(listedAs).forEach(add);
  });
  return fitting;
}

function checkTexts(path: Path, { text, note }: Pick<Rule, "text" | "note">, warn: Warn): void {
  const fault = text === undefined ? undefined : checkRow(text);
  if (fault) warn([...path, "text"], `is not a plain row. ${fault.problem} ${fault.suggestion}`);
  if (note && isDisclaimer(note)) {
    warn(
      [...path, "note"],
      "reads as a disclaimer, so the panel withholds it. Say what happens instead.",
    );
  }
}

/** The tools and inputs that rules and delegations name. */
function reviewNames(
  agent: Agent,
  policy: Policy,
  shown: ReadonlySet<string | undefined>,
  warn: Warn,
): void {
  const fitting = toolsByPattern(agent, policy);
  const review = (path: Path, entry: Rule | Delegation): void =>
    toolNamesOf(entry).forEach((name) => {
      const tools = fitting(name);
      if (tools.length === 0) {
        if (shown.has(name)) return;
        return warn(path, `matches no tool with "${name}", so it has no row. Check the spelling.`);
      }
      const added = "total" in entry ? entry.total?.input : undefined;
      if (added && !tools.every((tool) => mayHave(tool, added))) {
        warn(
          path,
          `adds up "${added}", which is not an input of "${name}", so no call fits its total. Check the spelling.`,
        );
      }
      toList(entry.limit).forEach((limit) => {
        const { input } = limit;
        limitProblems(limit, tools).forEach((problem) => warn(path, problem));
        const lacking = tools.filter((tool) => !mayHave(tool, input));
        if (lacking.length === tools.length) {
          return warn(
            path,
            `limits "${input}", which is not an input of "${name}". Check the spelling.`,
          );
        }
        const alias = lacking.find((tool) => own(policy.aliases, tool.name) === name);
        if (!alias) return;
        warn(
          path,
          `limits "${input}", which its alias "${alias.name}" does not take. Give that tool rules of its own.`,
        );
      });
    });
  policy.rules?.forEach((rule, index) => review(["rules", index], rule));
  policy.delegations?.forEach((delegation, index) => {
    review(["delegations", index], delegation);
    if (!own(policy.members, delegation.to)) return;
    warn(
      ["delegations", index],
      "is to a group, and does not reach its members. Write one for each.",
    );
  });
}

function reviewRules(
  prepared: PreparedContext,
  policy: Policy,
  effective: ReadonlyMap<Rule, boolean>,
  rows: readonly Row[],
  warn: Warn,
): void {
  const { now } = prepared;
  const unasked = new Set(rows.map(({ tier, toolId }) => tier === "auto" && toolId));
  policy.rules?.forEach((rule, index) => {
    const path = ["rules", index];
    if (!isCurrent(rule, now)) {
      warn(path, "has expired, so it no longer applies. Renew or remove it.");
    } else if (rule.approval && !isCurrent(rule.approval, now)) {
      warn(
        [...path, "approval"],
        "has expired, so the guard refuses what the rule asks about. Renew it.",
      );
    }
    if (
      rule.tool &&
      rule.operation &&
      !toList(rule.operation).some((it) => ON_CALLS.includes(it))
    ) {
      warn(
        [...path, "operation"],
        "decides no call of the tool, since a call is always execute. Remove it.",
      );
    }
    if (effective.get(rule) === false) {
      warn(
        path,
        `never gives ${rule.tier}, because a stricter rule or the risk always wins. Narrow the stricter one, or remove this.`,
      );
    } else if (effective.has(rule) && isFreePastMax(prepared, rule, unasked)) {
      warn(
        path,
        "has a max, yet a call over it runs without asking. Say what such a call gets with otherwise.",
      );
    }
    nameProblems(rule, policy).forEach((problem) => warn(path, problem));
    if (isEnglish(policy.locale)) checkTexts(path, rule, warn);
  });
}

/** A limit says where a rule applies, but reads like a cap. `unasked` are the tools with an auto row. */
function isFreePastMax(
  { agent, context }: PreparedContext,
  rule: Rule,
  unasked: ReadonlySet<unknown>,
): boolean {
  if (!rule.limit || rule.otherwise) return false;
  if (rule.tier !== "ask" && !(rule.tier === "auto" && agent.policy?.default === "auto"))
    return false;
  const cap = toList(rule.limit).find(({ max }) => max !== undefined);
  const tool = toolNamesOf(rule).find((name) => unasked.has(name));
  if (!cap || tool === undefined) return false;
  const input = inputWith(cap.input, Number.MAX_VALUE);
  return decide(agent, { ...context, tool, input }).tier === "auto";
}

function reviewCapabilities(
  agent: Agent,
  policy: Policy,
  shown: ReadonlySet<string | undefined>,
  warn: Warn,
): void {
  const byName = toolsByName(agent);
  const aliased = new Set(Object.values(policy.aliases ?? {}));
  for (const [name, settings] of Object.entries(policy.capabilities ?? {})) {
    const path = ["capabilities", name];
    const isToolless = settings.noTool || settings.disposition === "control_plane_owned";
    if (!isToolless && !byName.has(name) && !aliased.has(name) && !shown.has(name)) {
      warn(path, "matches no tool, so it has no row. Check the spelling, or set noTool: true.");
    }
    if (isToolless && byName.has(name)) {
      warn(
        path,
        "says that the agent has no tool for this, yet it has one. Calls of it are refused.",
      );
    }
    for (const secret of settings.secret ?? []) {
      if (byName.get(name)?.some((tool) => mayHave(tool, secret)) ?? true) continue;
      warn(
        [...path, "secret"],
        `names "${secret}", which is not an input of the tool, so it keeps nothing out of receipts. Check the spelling.`,
      );
    }
    if (isEnglish(policy.locale)) checkTexts(path, settings, warn);
  }
  for (const [alias, target] of Object.entries(policy.aliases ?? {})) {
    if (byName.has(target) || own(policy.capabilities, target)) continue;
    warn(["aliases", alias], `points to "${target}", which is not a tool. Check the spelling.`);
  }
}
