import { own } from "../../core/collections.ts";
import { PatternIndex } from "../../core/engine/pattern-index.ts";
import { toolNamesOf } from "../../core/format/reach.ts";
import type { Policy } from "../../core/format/types.ts";
import type { Agent, Tool } from "../../core/model.ts";

/** Finds the tools that a name or pattern in the policy matches. */
export function toolsByPattern(
  agent: Agent,
  { rules = [], delegations = [], aliases }: Policy,
): (name: string) => readonly Tool[] {
  const index = new PatternIndex<Tool[]>();
  const matching = (name: string): readonly Tool[] => index.at(name, () => []);
  [...rules, ...delegations].flatMap(toolNamesOf).forEach(matching);
  agent.tools.forEach((tool) => {
    const add = (list: Tool[]): unknown => list.push(tool);
    index.find(own(aliases, tool.name) ?? tool.name).forEach(add);
    const listedAs = agent.host?.listedNames.get(tool.name);
    if (listedAs !== undefined) index.find(listedAs).forEach(add);
  });
  return matching;
}
