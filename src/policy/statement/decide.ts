import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import { matchesAnyOf, type Truth } from "../core/engine/compare.ts";
import { allMet } from "../core/engine/conditions.ts";
import { withDefaults } from "../core/engine/input-values.ts";
import { strongerControl } from "../core/engine/risk.ts";
import { fits } from "../core/engine/totals.ts";
import { judgeByPolicy, type HasQuota, type Judgement } from "../core/judge.ts";
import type { Agent, Call, Decision, Tier } from "../core/model.ts";
import { stricter, STRICTNESS } from "../core/tiers.ts";
import { choiceReason, listChoices, type Choice } from "./choices.ts";
import type { RowPart } from "./row-part.ts";
import { noFindings, resourceRows } from "./rows.ts";
import { chosenForTool, chosenTiers } from "./tool-parts.ts";

/**
 * Decides one call. It is pure: the same agent and call, time included, give the same decision.
 * It therefore treats every total as unused. The guard is what keeps the counts.
 */
export function decide(agent: Agent, call: Call): Decision {
  return judge(agent, call, (charge) => fits(charge, 0)).decision;
}

/** Decides a call, given which totals have enough quota left for it. */
export function judge(agent: Agent, call: Call, hasQuota: HasQuota): Judgement {
  const asGiven = judgeWithChoices(agent, call, hasQuota);
  // A tool fills in what a call leaves out, so a default must not slip past a rule on its value.
  const schema = call.tool && resolveCapability(agent, call.tool).tools[0]?.inputSchema;
  const input = withDefaults(call.input, schema);
  if (input === undefined) return asGiven;
  const asRun = judgeWithChoices(agent, { ...call, input }, hasQuota);
  const isStricter = STRICTNESS[asRun.decision.tier] > STRICTNESS[asGiven.decision.tier];
  return isStricter ? asRun : asGiven;
}

function judgeWithChoices(agent: Agent, call: Call, hasQuota: HasQuota): Judgement {
  const judgement = judgeByPolicy(agent, call, hasQuota);
  const { decision, charges } = judgement;
  const choices = listChoices(call.choices);
  if (choices.length === 0 || decision.tier === "never") return judgement;

  const tier = chosenTierFor(agent, call, choices, hasQuota);
  if (STRICTNESS[tier] <= STRICTNESS[decision.tier]) return judgement;
  const chosen: Decision = { tier, cause: "choice", reason: choiceReason(tier, agent.policy) };
  if (tier === "ask") chosen.control = strongerControl(decision.control ?? "run", "confirm");
  if (tier === "ask" && decision.risk) chosen.risk = decision.risk;
  return { decision: chosen, charges };
}

/** The strictest tier that the person chose for a row of the call's tool or of its resource. */
function chosenTierFor(agent: Agent, call: Call, choices: Choice[], hasQuota: HasQuota): Tier {
  const { tool, operation, resource, ...rest } = call;
  const prepared = prepareContext(agent, call);
  const among = (parts: [RowPart, Tier | undefined][], action: Call): Tier => {
    if (parts.every(([, tier]) => !tier)) return "auto";
    const { decision, charges } = judgeByPolicy(agent, action, hasQuota);
    const facts = { ...call, isPastTotal: !charges.every(hasQuota) };
    const covers = ({ limits }: RowPart): Truth => allMet(limits, facts);
    return rowsOfCall(parts, covers, decision.tier).reduce<Tier>(
      (strictest, [, tier = "auto"]) => stricter(strictest, tier),
      "auto",
    );
  };

  const ofTool =
    tool === undefined ? "auto" : among(chosenForTool(prepared, tool, choices), { ...rest, tool });
  if (resource === undefined) return ofTool;
  const onResource = [...chosenTiers(resourceRows(prepared, noFindings()), choices)].filter(
    ([{ target }]) =>
      target &&
      target.operation === operation &&
      matchesAnyOf([target.resource])(resource) !== false,
  );
  return stricter(ofTool, among(onResource, { ...rest, operation, resource }));
}

/**
 * The rows that a reader would say a call belongs to. If no row in the call's tier surely describes
 * it, it belongs to each one there that may, such as "In other cases".
 */
function rowsOfCall<Entry extends [RowPart, unknown]>(
  entries: readonly Entry[],
  covers: (part: RowPart) => Truth,
  tier: Tier,
): Entry[] {
  const isInTier = ([{ row }]: Entry): boolean => row.tier === tier;
  const sure = entries.filter(([part]) => covers(part));
  if (sure.some(isInTier)) return sure;
  return [...sure, ...entries.filter((it) => isInTier(it) && covers(it[0]) === undefined)];
}
