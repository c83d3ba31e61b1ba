import { toolsByName } from "../agent.ts";
import { checkAgent, checkContext } from "../format/arguments.ts";
import type { CapabilitySettings, Disposition, Policy } from "../format/types.ts";
import { InputError } from "../input-error.ts";
import { own } from "../collections.ts";
import type { Agent, Context, Tool } from "../model.ts";
import { canonical, compile, type Compiled } from "./compile.ts";

/** What is worked out once for a context, before any action is decided. */
export interface PreparedContext {
  agent: Agent;
  compiled: Compiled;
  context: Context;
  principal: string;
  now: number;
}

const NO_POLICY: Policy = { version: 1 };

export function principalOf(agent: Agent | undefined, { principal }: Partial<Context>): string {
  return principal ?? agent?.policy?.principal ?? "agent:default";
}

export function prepareContext(agent: Agent, context: Context): PreparedContext {
  checkAgent(agent);
  const now = new Date(context?.now ?? NaN).getTime();
  if (Number.isNaN(now)) {
    throw new InputError("now is not a time, so expiries cannot be checked. Pass now: new Date().");
  }
  checkContext(context);
  const principal = canonical(principalOf(agent, context));
  return { agent, compiled: compile(agent.policy ?? NO_POLICY), context, principal, now };
}

/** A capability: what its tools and the policy say about it, combined. */
export interface ResolvedCapability {
  /** Its own name, also when it was reached by an alias. */
  name: string;
  /** The tools under that name, then those under the alias. */
  tools: readonly Tool[];
  settings: CapabilitySettings;
  requires: readonly string[];
  disposition: Disposition;
}

export function resolveCapability(agent: Agent, toolName: string): ResolvedCapability {
  const calledAs = agent.host?.namesOf(toolName)[0] ?? toolName;
  const byName = toolsByName(agent);
  const name = own(agent.policy?.aliases, calledAs) ?? calledAs;
  const named = byName.get(name) ?? [];
  const tools = name === calledAs ? named : [...named, ...(byName.get(calledAs) ?? [])];
  const settings = own(agent.policy?.capabilities, name) ?? {};

  const requires = [...new Set([settings, ...tools].flatMap((it) => it.requires ?? []))];
  if (settings.disposition === "optional_agent_tool" && requires.length === 0) requires.push(name);

  const disposition =
    settings.disposition === "control_plane_owned" || settings.noTool
      ? "control_plane_owned"
      : requires.length > 0
        ? "optional_agent_tool"
        : "always_agent_tool";
  return { name, tools, settings, requires, disposition };
}
