import { decide } from "./decide.ts";
import { resolveCapability } from "../core/engine/capability.ts";
import type { Agent, Call, Decision } from "../core/model.ts";
import { STRICTNESS } from "../core/tiers.ts";

const BY_PROVIDER: Decision = {
  tier: "auto",
  control: "run",
  cause: "tool-approval",
  reason: "The model's provider runs this tool, so no policy can restrict it.",
};

/**
 * What would become of a call, for showing to a person. That is `decide`'s verdict, unless the call
 * never reaches the app, which then has no say.
 */
export function predict(agent: Agent, call: Call): Decision {
  const decision = decide(agent, call);
  if (agent.host || call.tool === undefined || decision.tier === "auto") return decision;

  const { tools } = resolveCapability(agent, call.tool);
  if (tools.length > 0 || decision.rule) {
    const isOutOfReach = tools.some((tool) => tool.providerRun && tool.approval !== "never");
    return isOutOfReach ? BY_PROVIDER : decision;
  }
  // A name that is not listed may be one of a remote server's unlisted tools.
  return agent.tools
    .filter(({ name, server }) => name === `${server}.*`)
    .map(({ name }) => predict(agent, { ...call, tool: name }))
    .reduce((a, b) => (STRICTNESS[b.tier] < STRICTNESS[a.tier] ? b : a), decision);
}
