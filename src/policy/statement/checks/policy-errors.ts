import { prepareContext } from "../../core/engine/capability.ts";
import { placeIn } from "../../core/format/read.ts";
import type { Policy } from "../../core/format/types.ts";
import { InputError } from "../../core/input-error.ts";
import type { Agent, Context } from "../../core/model.ts";
import { capabilityProblems } from "./capabilities.ts";
import { toolsByPattern } from "./matching-tools.ts";
import { openLimitProblems } from "./open-limits.ts";
import type { Problem } from "./problem.ts";
import { delegationProblems, ruleProblems } from "./rules.ts";

/** The mistakes that are the same for every caller. `unlisted` are tools that only a host knows. */
export function policyProblems(
  agent: Agent,
  policy: Policy,
  now: Context["now"],
  unlisted: ReadonlySet<string | undefined> = new Set(),
): Problem[] {
  const checked = {
    ...prepareContext(agent, { now }),
    policy,
    unlisted,
    toolsMatching: toolsByPattern(agent, policy),
  };
  return [
    ...(policy.rules ?? []).flatMap((rule, index) => [
      ...ruleProblems(checked, rule, ["rules", index]),
      ...openLimitProblems(checked, rule, ["rules", index]),
    ]),
    ...(policy.delegations ?? []).flatMap((delegation, index) =>
      delegationProblems(checked, delegation, ["delegations", index]),
    ),
    ...capabilityProblems(checked),
  ];
}

/** Why a guard must not start with this agent. Each error names the line and the remedy. */
export function policyErrors(agent: Agent, now: Context["now"] = Date.now()): InputError[] {
  const { policy } = agent;
  if (!policy) return [];
  return policyProblems(agent, policy, now)
    .filter(({ isUnsafe }) => isUnsafe)
    .map(({ path, message }) => {
      const { name, origin } = placeIn(policy, path);
      return new InputError(`${name} ${message}`, origin);
    });
}
