import type { Agent, Policy } from "upfront-ui/policy";
import { own, toList } from "../../../policy/core/collections.ts";
import { mcpParts } from "../../../policy/core/qualified-name.ts";

/** The tools that these policies name, and that are in none of the agent's tool lists. */
export function removedTools(agent: Agent, policies: readonly Policy[]): string[] {
  const { tools, host, policy } = agent;
  if (!tools.some(({ origin }) => origin)) return [];

  const present = new Set(tools.map(({ name }) => name));
  const servers = new Set(tools.map(({ name }) => mcpParts(name)?.server));
  for (const [alias, target] of Object.entries(policy?.aliases ?? {})) {
    if (present.has(alias)) present.add(target);
  }
  const isRemoved = (name: string): boolean => {
    const { noTool, disposition } = own(policy?.capabilities, name) ?? {};
    if (name.includes("*") || noTool || disposition === "control_plane_owned") return false;
    // A host can have servers whose tool lists were not given.
    if (host && name.startsWith("mcp__") && !servers.has(mcpParts(name)?.server ?? name))
      return false;
    return ![name, ...(host?.namesOf(name) ?? [])].some((it) => present.has(it));
  };

  const named = policies.flatMap(({ rules = [], capabilities = {} }) => [
    ...rules.flatMap(({ tool }) => toList(tool)),
    ...Object.keys(capabilities),
  ]);
  return [...new Set(named)].filter(isRemoved);
}
