import { checkTool } from "./format/arguments.ts";
import { definePolicy } from "./format/read.ts";
import type { Policy } from "./format/types.ts";
import { InputError } from "./input-error.ts";
import { append } from "./collections.ts";
import type { Agent, Host, Tool } from "./model.ts";

export interface AgentParts {
  /** The result of a reader such as `fromToolList`. Spread several results into one array. */
  tools: readonly Tool[];
  /** Without a policy, every tool asks first, unless its SDK has an approval setting for it. */
  policy?: Policy;
  host?: Host;
  warnings?: readonly string[];
}

/** Joins tools and the policy that governs them. When either changes, define the agent again. */
export function defineAgent({ tools, policy, host, warnings = [] }: AgentParts): Agent {
  if (!Array.isArray(tools) || tools.some((tool) => typeof tool?.name !== "string")) {
    throw new InputError(
      "tools is not a list of named tools, so no agent was made. Pass what a reader such as fromToolList returns, and await it if it is a promise.",
    );
  }
  tools.forEach(checkTool);
  return {
    tools: [...(host?.tools ?? tools)],
    policy: policy === undefined ? undefined : definePolicy(policy),
    host,
    warnings,
  };
}

const indexes = new WeakMap<readonly Tool[], Map<string, Tool[]>>();

/** A list for each name, because names are unique only within one server. */
export function toolsByName({ tools }: Agent): ReadonlyMap<string, readonly Tool[]> {
  let index = indexes.get(tools);
  if (!index) {
    indexes.set(tools, (index = new Map()));
    for (const tool of tools) append(index, tool.name, tool);
  }
  return index;
}
