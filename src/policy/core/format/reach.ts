import { toList } from "../collections.ts";
import type { Delegation, Rule } from "./types.ts";

/** The prefix that makes a tool's name a resource. */
export const TOOL = "tool:";

/** All that an entry names, as resources. */
export function resourcesOf({ tool, resource }: Rule | Delegation): string[] {
  return [...toList(tool).map((name) => TOOL + name), ...toList(resource)];
}

/** The tools that an entry names, whether under `tool` or under `resource`. */
export function toolNamesOf({ tool, resource }: Rule | Delegation): readonly string[] {
  const named = toList(resource).filter((name) => name.startsWith(TOOL));
  return [...toList(tool), ...named.map((name) => name.slice(TOOL.length))];
}
