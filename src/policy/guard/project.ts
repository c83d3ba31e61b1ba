import { describeTool } from "../statement/tool-parts.ts";
import { toolLayers } from "../core/engine/layers.ts";
import { strongerControl } from "../core/engine/risk.ts";
import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import type { Agent, Context, Control } from "../core/model.ts";
import { profileOf, type Profile } from "../statement/profile.ts";

/** One allowed use of a tool. It matches one of the tool's rows in the statement. */
export interface Use {
  tier: "auto" | "ask";
  text: string;
  limit?: string;
}

export interface Named {
  /** The tool's id. */
  name: string;
  /** What the statement says that the tool does. */
  text: string;
}

export interface Inspectable extends Named {
  description?: string;
  inputSchema?: Record<string, unknown>;
}

/** A tool, with only the fields that the principal's visibility allows. */
export type ProjectedCapability =
  | (Named & { visibility: "listed" })
  | (Inspectable & { visibility: "inspectable" })
  | (Inspectable & {
      visibility: "usable";
      /** The strongest control that an allowed call may need. */
      control: Control;
      uses: Use[];
    });

export interface ProjectOptions extends Omit<Context, "now"> {
  goal: string;
  /**
   * The tools that an agent thinks it needs for the goal. It may leave out some of the goal's
   * tools, and add tools that have no `goals`. The result never allows more than the policy does.
   */
  proposed?: readonly string[];
  /** The current time by default. */
  now?: Context["now"];
}

/** Lists only the tools that a principal needs for a goal, in the order of the agent's tools. */
export function project(agent: Agent, options: ProjectOptions): ProjectedCapability[] {
  const { goal, proposed, now = new Date(), ...caller } = options;
  if (typeof goal !== "string" || (proposed !== undefined && !Array.isArray(proposed))) {
    throw new TypeError(
      "project got an invalid `goal` or `proposed`. Pass `goal` as text, and `proposed`, if any, as a list of tool names.",
    );
  }
  const context = { ...caller, now };
  const ownName = (name: string): string => resolveCapability(agent, name).name;
  const wanted = proposed && new Set(proposed.filter((it) => typeof it === "string").map(ownName));

  const profiles = new Map<string, Profile>();
  for (const tool of agent.tools) {
    const { name, settings } = resolveCapability(agent, tool.name);
    const serves = settings.goals?.includes(goal) ?? wanted !== undefined;
    if (serves && (wanted?.has(name) ?? true) && !profiles.has(name)) {
      profiles.set(name, profileOf(agent, tool.name, context));
    }
  }
  return [...profiles.values()].flatMap((profile) => expose(agent, profile, context) ?? []);
}

function expose(agent: Agent, profile: Profile, context: Context): ProjectedCapability | undefined {
  const { name, tools, visibility } = profile;
  const [tool] = tools;
  if (visibility === "hidden" || !tool) return undefined;

  const named = { name, text: profile.text };
  const inspectable = { ...named, description: tool.description, inputSchema: tool.inputSchema };
  if (visibility === "inspectable") return { ...inspectable, visibility };

  // If the rules forbid every call to a tool, only its name is shown.
  const uses = usesOf(agent, tool.name, context);
  if (uses.length === 0) return { ...named, visibility: "listed" };

  const control = toolLayers(prepareContext(agent, context), resolveCapability(agent, tool.name))
    .flatMap(({ clauses, fallback }) => [...clauses, fallback])
    .map((clause) => (clause.tier === "never" ? "run" : (clause.control ?? "run")))
    .reduce(strongerControl, uses.some(({ tier }) => tier === "ask") ? "confirm" : "run");
  return { ...inspectable, visibility: "usable", control, uses };
}

export function usesOf(agent: Agent, tool: string, context: Context): Use[] {
  return describeTool(agent, tool, context).flatMap(({ tier, text, limit }) =>
    tier === "never" ? [] : [{ tier, text, limit }],
  );
}
