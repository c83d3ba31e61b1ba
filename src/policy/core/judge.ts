import { approvalTermsOf } from "./engine/approval-terms.ts";
import {
  always,
  clausesIn,
  evaluate,
  layerOf,
  PASS,
  reasonOf,
  type Clause,
  type Layer,
} from "./engine/clause.ts";
import { allMet } from "./engine/conditions.ts";
import { resourceLayers, toolLayers } from "./engine/layers.ts";
import { strongerControl } from "./engine/risk.ts";
import { chargesOf, pastTotal, type Charge } from "./engine/totals.ts";
import { prepareContext, resolveCapability, type PreparedContext } from "./engine/capability.ts";
import { checkAction } from "./format/arguments.ts";
import type { Action, Agent, Call, Decision } from "./model.ts";
import { STRICTNESS } from "./tiers.ts";

export type HasQuota = (charge: Charge) => boolean;

export interface Judgement {
  decision: Decision;
  /** What the call would add to each total. */
  charges: Charge[];
}

/** Decides a call by the policy alone, given which totals have enough quota left for it. */
export function judgeByPolicy(agent: Agent, call: Call, hasQuota: HasQuota): Judgement {
  checkAction(call);
  const prepared = prepareContext(agent, call);
  const layers = layersFor(prepared, call);
  const charges = chargesOf(layers, call);
  const past = charges.filter((it) => !hasQuota(it)).map((it) => pastTotal(it, agent.policy ?? {}));
  if (past.length > 0) layers.push({ clauses: past, fallback: PASS });
  return { decision: decisionOf(agent, call, layers), charges };
}

function decisionOf(agent: Agent, call: Call, layers: readonly Layer[]): Decision {
  const { clause, isUnclear, control, risk } = evaluate(layers, call);
  const { tier, cause } = clause;
  const missed = nearMiss(layers, clause);
  const rule = missed?.rule ?? clause.rule;
  const language = agent.policy ?? {};
  const schema = call.tool && resolveCapability(agent, call.tool).tools[0]?.inputSchema;
  const reason = missed
    ? reasonOf({ ...missed, reason: "The call is not within what a rule allows" }, language, {
        schema,
      })
    : reasonOf(clause, language, {
        schema,
        isUnclear: isUnclear || isOutsideBecauseUnclear(layers, clause, call),
      });

  const decision: Decision = { tier, reason, cause };
  if (rule) decision.rule = rule;
  if (risk) decision.risk = risk;
  if (tier === "auto") decision.control = control;
  if (tier === "ask") decision.control = strongerControl(control, "confirm");
  const approval = tier === "ask" && approvalTermsOf(layers, call);
  if (approval) decision.approval = approval;
  return decision;
}

/** When the default decides, it is more useful to cite the looser rule that the call missed. */
function nearMiss(layers: readonly Layer[], decider: Clause): Clause | undefined {
  if (decider.cause !== "default") return undefined;
  const { clauses = [] } = layers.find(({ fallback }) => fallback === decider) ?? {};
  return clauses.findLast(({ tier }) => STRICTNESS[tier] < STRICTNESS[decider.tier]);
}

/** Whether `otherwise` decided only because it was unclear if the call met the conditions. */
function isOutsideBecauseUnclear(layers: readonly Layer[], decider: Clause, call: Call): boolean {
  if (!decider.isOtherwise) return false;
  const inside = clausesIn(layers).find((it) => it.source === decider.source && !it.isOtherwise);
  return allMet(inside?.conditions ?? [], call) === undefined;
}

function layersFor(
  prepared: PreparedContext,
  { tool, input, operation, resource }: Action,
): Layer[] {
  const { agent } = prepared;
  const layers = operation && resource ? resourceLayers(prepared, { operation, resource }) : [];
  if (tool === undefined) return layers;
  const ownLayers = (name: string): Layer[] => toolLayers(prepared, resolveCapability(agent, name));
  const { host } = agent;
  if (!host) return [...ownLayers(tool), ...layers];

  // A name that fits the tools of several servers must pass for each of them.
  const names = host.namesOf(tool);
  const verdicts = names.map((name) => {
    const { tier, reason, rule } = host.decide(name, input);
    return layerOf(always(tier, "host", reason.replace(/\.$/, ""), { rule }));
  });
  return [...names.flatMap(ownLayers), ...layers, ...verdicts];
}
