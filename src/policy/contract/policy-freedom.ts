import { judge } from "../statement/decide.ts";
import { resourcesOf, TOOL } from "../core/format/reach.ts";
import type { Policy } from "../core/format/types.ts";
import { toList } from "../core/collections.ts";
import type { Action, Agent, Context, Control } from "../core/model.ts";
import { relevantPolicyIn } from "./relevant-policy.ts";
import { dimensionsOf, callOf, combinations, type Dimension } from "./probes.ts";
import { isSame } from "./same.ts";
import { loosenedTotals } from "./total-freedom.ts";

const MAX_PROBES = 20_000;

/** From the most freedom to the least. A refused call has no control. */
const OUTCOMES: readonly [Control | `${Control} once` | undefined, was: string, is: string][] = [
  ["run", "ran on its own", "runs on its own"],
  ["preview", "showed a preview", "runs after a preview"],
  ["confirm once", "asked once for a purpose", "asks once for a purpose"],
  [
    "step-up once",
    "asked once for a purpose, with a step-up",
    "asks once for a purpose, with a step-up",
  ],
  ["confirm", "asked first", "asks first"],
  ["step-up", "asked first with a step-up", "asks first with a step-up"],
  [undefined, "was never allowed", "is never allowed"],
];

const LEADS: Partial<Record<Dimension["field"], string>> = {
  principal: "as",
  onBehalfOf: "on behalf of",
  purpose: "for",
  scope: "within",
  now: "from",
  data: "using",
  grants: "given",
};

function wordsFor([{ field, input }, value]: [Dimension, unknown]): string {
  if (field !== "input") return `${LEADS[field]} ${toList(value).join(" and ")}`;
  return `with ${input} ${Array.isArray(value) ? `of ${value.length} items` : JSON.stringify(value)}`;
}

/** Says how one action became freer, by a call that shows it. */
function widening(
  agents: readonly Agent[],
  action: Action,
  dimensions: readonly Dimension[],
  { now }: Context,
): string[] {
  const { tool, operation, resource } = action;
  const name = tool ?? `${operation} ${resource}`;
  if (
    dimensions.reduce((product, dimension) => product * dimension.values.length, 1) > MAX_PROBES
  ) {
    return [
      `${name} may allow more than before: it has too many conditions to compare. Review its rules.`,
    ];
  }

  let widest: { gain: number; words: string } | undefined;
  const totals = new Set<string>();
  for (const choices of combinations(dimensions)) {
    const call = callOf({ ...action, now }, choices);
    if (new Date(call.now) < new Date(now)) continue;
    // Totals are compared by themselves, so that none hides a change of tier.
    const [before, after] = agents.map((agent) => judge(agent, call, () => true));
    if (!before || !after) continue;
    if (before.decision.tier !== "never" && after.decision.tier !== "never") {
      for (const words of loosenedTotals(before.charges, after.charges)) {
        totals.add(`${name} ${words}`);
      }
    }
    const [was = 0, is = 0] = [before, after].map(({ decision: { control, approval } }) => {
      const outcome = approval?.scope === "this_capability" ? `${control} once` : control;
      return OUTCOMES.findIndex(([candidate]) => candidate === outcome);
    });
    if (was - is <= (widest?.gain ?? 0)) continue;
    const subject = [name, ...choices.map(wordsFor)].join(" ");
    const words = `${subject} now ${OUTCOMES[is]?.[2]}. Before, it ${OUTCOMES[was]?.[1]}.`;
    widest = { gain: was - is, words };
  }
  return [...(widest ? [widest.words] : []), ...totals];
}

/**
 * Where the agent's policy allows more than an earlier one did. Both decide the same calls, made
 * from the boundaries in their rules, so the answer also covers principals that no row shows.
 */
export function policyFreedom(
  earlier: Policy | undefined,
  agent: Agent,
  tools: readonly string[],
  context: Context,
): string[] {
  const actions = new Map<string, Action>(tools.map((tool) => [tool, { tool }]));
  for (const rule of [earlier, agent.policy].flatMap((policy) => policy?.rules ?? [])) {
    for (const resource of resourcesOf(rule)) {
      for (const operation of toList(rule.operation)) {
        if (operation === "execute" && resource.startsWith(TOOL)) continue;
        actions.set(`${operation} ${resource}`, { operation, resource });
      }
    }
  }
  const agents = [{ ...agent, policy: earlier }, agent];
  const finders = agents.map(relevantPolicyIn);
  const freer = [...actions.values()].flatMap((action) => {
    const relevantParts = finders.map((find) => find(action));
    if (isSame(relevantParts[0], relevantParts[1])) return [];
    return widening(agents, action, dimensionsOf(relevantParts), context);
  });

  const [was, is] = [earlier, agent.policy].map(
    // With a host, a policy that has no default restricts nothing by default.
    (policy) => policy?.default ?? (agent.host ? "auto" : policy ? "never" : "ask"),
  );
  if (was !== is && (was === "never" || is === "auto")) {
    const now = agent.host && is === "auto" ? `left to ${agent.host.name ?? "the host"}` : is;
    freer.push(
      `Whatever no rule matches is now ${now}, tools added later included. Before, it was ${was}.`,
    );
  }
  return freer;
}
