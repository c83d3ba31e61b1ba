// What the guard needs to know of one tool's rows, at a cost that hardly grows with the other tools.
import {
  prepareContext,
  resolveCapability,
  type PreparedContext,
} from "../core/engine/capability.ts";
import { wildcard } from "../core/engine/wildcard.ts";
import type { Agent, Context, Row, Tier, Tool } from "../core/model.ts";
import { isPossibleIn, listChoices, placeChoices, underChoice, type Choice } from "./choices.ts";
import { underPolicy } from "./host-rows.ts";
import { escapedId, groupParts, withUniqueIds, type RowPart } from "./row-part.ts";
import { noFindings, toolRows } from "./rows.ts";

function partsOf(prepared: PreparedContext, tools: readonly Tool[]): RowPart[] {
  const { host } = prepared.agent;
  if (!host) return toolRows(prepared, tools, noFindings());
  return underPolicy(
    prepared,
    tools.flatMap(({ name }) => host.describeTool(name)),
    noFindings(),
  );
}

/** The tools whose rows describe a call of this name. */
function toolsCalledAs(agent: Agent, toolName: string): readonly Tool[] {
  if (agent.host) return agent.host.namesOf(toolName).map((name) => ({ name }));
  const { name, tools } = resolveCapability(agent, toolName);
  if (tools.length > 0 || !agent.hasUnlistedTools) return tools;
  // With no tool list, a pattern in the policy stands for the tools that it matches.
  const patterns = agent.tools.filter((tool) => wildcard(tool.name)(name));
  const specific = patterns.filter((tool) => tool.name !== "*");
  return specific.length > 0 ? specific : patterns;
}

/** The tier that the person chose for each of these parts, where they chose one. */
export function chosenTiers(
  parts: readonly RowPart[],
  choices: readonly Choice[],
): Map<RowPart, Tier | undefined> {
  const groups = groupParts(withUniqueIds(parts));
  const { chosen } = placeChoices(groups, choices);
  return new Map(groups.flatMap((group) => group.map((part) => [part, chosen.get(group)])));
}

/** The parts of one tool's rows, each with the tier that the person chose for its row. */
export function chosenForTool(
  prepared: PreparedContext,
  toolName: string,
  choices: readonly Choice[],
): [RowPart, Tier | undefined][] {
  const { agent } = prepared;
  const called = toolsCalledAs(agent, toolName);
  const isCalled = (name?: string): boolean => called.some((tool) => tool.name === name);
  // A choice that names another tool may be about a row that this tool has joined since.
  const named = agent.tools.filter(
    ({ name }) => !isCalled(name) && choices.some(({ id }) => id.includes(escapedId(name))),
  );
  const tiers = chosenTiers(partsOf(prepared, [...called, ...named]), choices);
  return [...tiers].filter(([{ row }]) => isCalled(row.toolId));
}

/** One tool's rows. */
export function describeTool(agent: Agent, toolName: string, context: Context): Row[] {
  const choices = listChoices(context.choices);
  if (choices.length > 0) {
    return chosenForTool(prepareContext(agent, context), toolName, choices)
      .filter(([part]) => isPossibleIn(context, part))
      .map(([{ row }, tier]) => underChoice(row, tier, agent.policy));
  }
  const { name, tools } = resolveCapability(agent, toolName);
  const isUnlisted = tools.length === 0 && agent.hasUnlistedTools;
  const prepared = prepareContext(agent, { ...context, choices: undefined });
  return partsOf(prepared, isUnlisted ? [{ name }] : toolsCalledAs(agent, toolName)).map(
    ({ row }) => row,
  );
}
