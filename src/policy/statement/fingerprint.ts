import { digestOf } from "../core/digest.ts";
import { asGrant, isCurrent } from "../core/engine/compile.ts";
import { prepareContext } from "../core/engine/capability.ts";
import { canonicalJson } from "../core/canonical-json.ts";
import type { Agent, Context } from "../core/model.ts";

/**
 * A digest of all that a statement is made from: tools, rules, context, and what has expired by
 * `now`. The order of tools, the order of keys and the layout of files make no difference.
 */
export function fingerprint(agent: Agent, context: Partial<Context> = {}): string {
  const { principal, now } = prepareContext(agent, { ...context, now: context.now ?? Date.now() });
  const { policy, host } = agent;
  const { onBehalfOf, purpose, scope, grants = [], delegations = [] } = context;
  const expiring = [
    ...(policy?.rules ?? []),
    ...(policy?.delegations ?? []),
    ...(policy?.grants ?? []).map(asGrant),
    ...grants.map(asGrant),
    ...delegations,
  ];
  const digest = digestOf({
    tools: agent.tools.map((tool) => canonicalJson({ ...tool, origin: undefined })).sort(),
    policy: policy && { ...policy, $schema: undefined },
    host: host?.rules,
    context: { principal, onBehalfOf, purpose, scope, grants, delegations },
    current: expiring.map((entry) => isCurrent(entry, now)),
  });
  return `v1:${digest}`;
}

/** Whether a statement or stored agreement is out of date. Pass the context that it was built with. */
export function isStale(
  statement: { fingerprint: string },
  agent: Agent,
  context?: Partial<Context>,
): boolean {
  return statement.fingerprint !== fingerprint(agent, context);
}
