import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import type { Agent, Context, Description, Row } from "../core/model.ts";
import { hostRows, underPolicy } from "./host-rows.ts";
import { policyWarnings } from "./checks/policy-warnings.ts";
import { resourceRows, toollessRows, toolRows, type Findings } from "./rows.ts";

/** Turns the rules that `decide` uses into rows: several for a tool that spans tiers. */
export function describe(agent: Agent, context: Context): Description {
  const prepared = prepareContext(agent, context);
  const findings: Findings = { warnings: [...agent.warnings], effective: new Map() };
  const rows = [
    ...(agent.host
      ? hostRows(prepared, agent.host, findings)
      : toolRows(prepared, agent.tools, findings)),
    ...resourceRows(prepared, findings),
    ...toollessRows(prepared),
  ];
  const warnings = [...findings.warnings, ...policyWarnings(prepared, findings.effective, rows)];
  return { rows: withUniqueIds(rows), warnings: [...new Set(warnings)] };
}

/** One tool's rows, at a cost that does not grow with the other tools. */
export function describeTool(agent: Agent, toolName: string, context: Context): Row[] {
  const { host, hasUnlistedTools } = agent;
  const prepared = prepareContext(agent, context);
  const findings: Findings = { warnings: [], effective: new Map() };
  if (host) {
    const rows = host.namesOf(toolName).flatMap(host.describeTool);
    return underPolicy(prepared, rows, findings);
  }
  const { name, tools } = resolveCapability(agent, toolName);
  return toolRows(prepared, tools.length === 0 && hasUnlistedTools ? [{ name }] : tools, findings);
}

function withUniqueIds(rows: readonly Row[]): Row[] {
  const taken = new Set<string>();
  const lastSuffix = new Map<string, number>();
  return rows.map((row) => {
    let id = row.id;
    while (taken.has(id)) {
      const suffix = (lastSuffix.get(row.id) ?? 1) + 1;
      lastSuffix.set(row.id, suffix);
      id = `${row.id}:${suffix}`;
    }
    taken.add(id);
    return id === row.id ? row : { ...row, id };
  });
}
