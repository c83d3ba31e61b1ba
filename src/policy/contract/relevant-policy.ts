import { asGrant } from "../core/engine/compile.ts";
import { PatternIndex } from "../core/engine/pattern-index.ts";
import { resolveCapability } from "../core/engine/capability.ts";
import { resourcesOf, TOOL } from "../core/format/reach.ts";
import type { CapabilitySettings, Grant, Policy, Rule } from "../core/format/types.ts";
import type { Action, Agent } from "../core/model.ts";

/** The parts of a policy that can affect one action. */
export interface RelevantPolicy extends Pick<
  Policy,
  "default" | "principal" | "members" | "delegations"
> {
  rules?: Rule[];
  grants?: Grant[];
  requires?: readonly string[];
  settings?: CapabilitySettings;
}

export function relevantPolicyIn(agent: Agent): (action: Action) => RelevantPolicy {
  const { policy } = agent;
  if (!policy) return () => ({});
  const index = new PatternIndex<Rule[]>();
  for (const rule of policy.rules ?? []) {
    for (const pattern of resourcesOf(rule)) index.at(pattern, () => []).push(rule);
  }
  const grants = (policy.grants ?? []).map(asGrant);

  return ({ tool, resource = TOOL + tool }) => {
    const capability = resource.startsWith(TOOL)
      ? resolveCapability(agent, resource.slice(TOOL.length))
      : undefined;
    const requires = capability?.requires ?? [];
    return {
      default: policy.default,
      principal: policy.principal,
      members: policy.members,
      delegations: policy.delegations,
      rules: index.find(capability ? TOOL + capability.name : resource).flat(),
      grants: grants.filter(({ grant }) => requires.includes(grant)),
      requires,
      settings: capability?.settings,
    };
  };
}
