import { toolsByName } from "../../core/agent.ts";
import { own } from "../../core/collections.ts";
import type { CapabilitySettings } from "../../core/format/types.ts";
import { mayHave } from "../inputs.ts";
import { probablyMeant, spellingRemedy } from "./misspelling.ts";
import type { Checked, Problem } from "./problem.ts";

export function capabilityProblems(checked: Checked): Problem[] {
  const { capabilities = {}, aliases = {} } = checked.policy;
  return [
    ...Object.entries(capabilities).flatMap(([name, settings]) => [
      ...nameProblems(checked, name, settings),
      ...secretProblems(checked, name, settings),
    ]),
    ...Object.entries(aliases).flatMap(([alias, target]) => aliasProblems(checked, alias, target)),
  ];
}

function nameProblems(
  { agent, policy, unlisted }: Checked,
  name: string,
  { noTool, disposition, requires, visibility, risk, secret }: CapabilitySettings,
): Problem[] {
  const path = ["capabilities", name];
  const isToolless = noTool || disposition === "control_plane_owned";
  if (toolsByName(agent).has(name)) {
    const message =
      "says that the agent has no tool for this, but it has one. Calls of that tool are refused.";
    return isToolless ? [{ path, message }] : [];
  }
  if (noTool || Object.values(policy.aliases ?? {}).includes(name)) return [];

  const message = "matches no tool";
  const meant = probablyMeant(agent.tools, name);
  if (meant !== undefined) {
    const restricts = (disposition ?? "always_agent_tool") !== "always_agent_tool";
    const isUnsafe = restricts || (requires ?? visibility ?? risk ?? secret) !== undefined;
    const remedy = `Did you mean "${meant}"? If you meant a tool that is not connected, set noTool: true.`;
    return [{ path, message: `${message}. ${remedy}`, isUnsafe }];
  }
  if (isToolless || unlisted.has(name)) return [];
  return [
    { path, message: `${message}, so it has no row. Check the spelling, or set noTool: true.` },
  ];
}

function secretProblems(
  { agent, policy }: Checked,
  name: string,
  { secret }: CapabilitySettings,
): Problem[] {
  if (!secret) return [];
  const tools = agent.tools.filter(
    (tool) => (own(policy.aliases, tool.name) ?? tool.name) === name,
  );
  return secret
    .filter((input) => tools.length > 0 && !tools.some((tool) => mayHave(tool, input)))
    .map((input) => ({
      path: ["capabilities", name, "secret"],
      message: `names "${input}", which is not an input of the tool, so it keeps nothing out of receipts. Check the spelling.`,
      isUnsafe: true,
    }));
}

/** If either name is misspelt, the old tool escapes the rules of the new one. */
function aliasProblems({ agent, policy }: Checked, alias: string, target: string): Problem[] {
  const path = ["aliases", alias];
  const byName = toolsByName(agent);
  if (!byName.has(target) && !own(policy.capabilities, target)) {
    const others = agent.tools.filter(({ name }) => name !== alias);
    const meant = probablyMeant(others, target);
    const remedy = meant === undefined ? "Check the spelling." : spellingRemedy(target, meant);
    const message = `points to "${target}", which is not a tool. ${remedy}`;
    return [{ path, message, isUnsafe: meant !== undefined }];
  }
  if (byName.has(alias)) return [];
  const isUnfolded = (name: string): boolean => name !== target && !own(policy.aliases, name);
  const meant = probablyMeant(
    agent.tools.filter(({ name }) => isUnfolded(name)),
    alias,
  );
  if (meant === undefined) return [];
  const message = `is not a tool. Did you mean "${meant}"? If not, remove the alias.`;
  return [{ path, message, isUnsafe: true }];
}
