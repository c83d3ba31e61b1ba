import { vi } from "vitest";
import { defineAgent } from "../../core/agent.ts";
import { BlockedError, createGuard } from "../../index.ts";

export const maya = { id: "user:maya", name: "Maya Chen" };
export const START = Date.parse("2026-09-02T10:00:00Z");

export const policy = {
  version: 1,
  principal: "agent:support",
  rules: [
    { tool: ["lookup", "tag", "merge", "credit", "export"], tier: "auto" },
    { id: "email", tool: "email", tier: "ask", approval: { scope: "this_capability" } },
    {
      id: "refund",
      tool: "refund",
      tier: "ask",
      text: "Refund a customer",
      limit: { input: "amount", max: 2000, currency: "USD" },
    },
    { id: "no-deleting", tool: "delete", tier: "never" },
  ],
  capabilities: {
    merge: { risk: "medium" },
    email: { risk: { externalImpact: "high", socialImpact: "medium" } },
    refund: { risk: { money: "high", reversible: false } },
    credit: { requires: ["billing", "credit"] },
    export: { visibility: "hidden", text: "Export every customer" },
    tag: { secret: ["auth.token"] },
  },
  aliases: { old_tag: "tag" },
};

const names = ["lookup", "tag", "merge", "email", "refund", "credit", "export", "delete", "stray"];

export const agentWith = (changes = {}, tools = names.map((name) => ({ name }))) =>
  defineAgent({ tools, policy: { ...policy, ...changes } });

/** A guard over the shop, with an agent and a clock that a test can change. */
export function shop(options = {}) {
  const world = { agent: agentWith(), time: START };
  const action = vi.fn(() => "output");
  const guard = createGuard({
    agent: () => world.agent,
    now: () => new Date(world.time),
    stepUp: () => true,
    ...options,
  });
  const call = (tool, input, more) => guard.run({ tool, input, ...more }, action);
  return { guard, world, action, call };
}

export async function blocked(promise) {
  const outcome = await promise.catch((error) => error);
  if (outcome instanceof BlockedError) return outcome;
  throw new Error(`Expected a BlockedError, but got ${outcome}`);
}

/** Lets every call get as far as it can. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
