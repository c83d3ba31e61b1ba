import { adoptPolicy } from "../core/format/read.ts";
import type { Agent, Context, Tier } from "../core/model.ts";
import { looser, STRICTNESS } from "../core/tiers.ts";
import { JSON_FILE, type Contract, type ContractRow, type HostFormat } from "./format.ts";
import { policyFreedom } from "./policy-freedom.ts";
import { isSame } from "./same.ts";
import { behaviourWords } from "./words.ts";

const loosestOf = (row: ContractRow | undefined): Tier =>
  row?.behaviours.map(({ tier }) => tier).reduce(looser, "never") ?? "never";

function accessChanges(before: ContractRow, after: ContractRow): string[] {
  if (after.primaryDisposition === "control_plane_owned") return [];
  if (before.primaryDisposition === "control_plane_owned") {
    return [`${after.id} was done by the platform alone, and the agent can now do it.`];
  }
  return before.requiredGrants
    .filter((grant) => !after.requiredGrants.includes(grant))
    .map((grant) => `${after.id} no longer needs the grant ${grant}.`);
}

/** Sentences that say how the agent can do more under `after` than it could under `before`. */
export function moreFreedom(
  before: Contract,
  after: Contract,
  agent: Agent,
  context: Context,
  hostFormat: HostFormat,
): string[] {
  const earlier = new Map(before.rows.map((row) => [row.id, row]));
  const capabilities = after.rows.filter(({ kind }) => kind === "capability");
  const freer: string[] = [];
  const kept: string[] = [];

  for (const row of capabilities) {
    const old = earlier.get(row.id);
    const allowed = row.behaviours.filter(
      ({ tier }) => tier === loosestOf(row) && tier !== "never",
    );
    const words = allowed.map(behaviourWords).join("; ");
    if (!old) {
      // Rows for a host's rules come and go with those rules, which are compared below.
      const isHostRule = before.host && row.digest === undefined;
      if (words && !isHostRule) freer.push(`${row.id} is new. ${words}.`);
      continue;
    }
    freer.push(...accessChanges(old, row));
    if (STRICTNESS[loosestOf(row)] < STRICTNESS[loosestOf(old)]) {
      const was = loosestOf(old) === "ask" ? "asked first" : "was never allowed";
      freer.push(`${row.id} ${was}, and now allows more. ${words}.`);
      continue;
    }
    if (row.id.startsWith("tool:")) kept.push(row.id.slice("tool:".length));
  }
  // A built-in tool goes back into a shared row once the policy no longer sets it apart.
  const ids = new Set(capabilities.map(({ id }) => id));
  for (const { name } of agent.host?.tools ?? []) {
    if (earlier.has(`tool:${name}`) && !ids.has(`tool:${name}`)) kept.push(name);
  }
  // An alias has no row, yet folding a tool into another gives it that tool's freedom.
  const folds = new Map(before.aliases.map(({ name, foldedInto }) => [name, foldedInto]));
  for (const { name, foldedInto } of after.aliases) {
    const isKnown = earlier.has(`tool:${name}`) || folds.has(name);
    if (isKnown && folds.get(name) !== foldedInto) kept.push(name);
  }

  if (before.host && after.host) freer.push(...hostFormat.moreFreedom(before.host, after.host));
  if (isSame(before.policy, after.policy)) return freer;
  const policy = before.policy
    ? adoptPolicy(before.policy, () => ({ name: "policy", origin: { file: JSON_FILE } }))
    : undefined;
  return [...freer, ...policyFreedom(policy, agent, kept, context)];
}
