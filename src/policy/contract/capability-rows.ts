import { decide } from "../statement/decide.ts";
import { originIn } from "../core/format/read.ts";
import { formatOrigin } from "../core/input-error.ts";
import { append, own } from "../core/collections.ts";
import type { Agent, Context, Origin, Row, Tool } from "../core/model.ts";
import { profileOf } from "../statement/profile.ts";
import { fingerprint } from "../statement/fingerprint.ts";
import { stemOf } from "./classify.ts";
import { SNAPSHOT_FILE, type AliasRow, type Behaviour, type ContractRow } from "./format.ts";

const BUILT_IN = "built-in";

function groupAt(origin: Origin | undefined): string {
  if (!origin) return BUILT_IN;
  return origin.file === SNAPSHOT_FILE ? "server" : stemOf(origin.file);
}

const anchorOf = (origin: Origin | undefined): string => (origin ? formatOrigin(origin) : BUILT_IN);

const behaviourOf = ({ tier, text, limit, condition }: Row): Behaviour => ({
  tier,
  text,
  ...(limit && { limit }),
  ...(condition && { condition }),
});

const digestOf = (tool: Tool): string => fingerprint({ tools: [tool], warnings: [] }).slice(-12);

function toolRow(
  agent: Agent,
  context: Context,
  name: string,
  rows: Row[],
  tool?: Tool,
): ContractRow {
  const profile = profileOf(agent, name, context);
  const origin =
    tool?.origin ?? profile.origin ?? rows.find(({ rule }) => rule?.origin)?.rule?.origin;
  // A host may describe several tools in one row, which then has none of their names.
  const isFolded = agent.host && rows.length === 0 && profile.visibility !== "hidden";
  const isReviewed = tool?.origin && rows.length > 0 && !rows.some((row) => row.isGenerated);
  return {
    id: `tool:${name}`,
    kind: "capability",
    title: rows[0]?.text ?? profile.text,
    group: profile.group ?? tool?.server ?? groupAt(origin),
    sourceAnchor: anchorOf(origin),
    primaryDisposition: rows[0]?.disposition ?? profile.disposition,
    requiredGrants: [...profile.requires],
    behaviours: isFolded
      ? [{ tier: decide(agent, { ...context, tool: name }).tier, text: profile.text }]
      : rows.map(behaviourOf),
    ...(tool?.origin && { digest: digestOf(tool) }),
    ...(isReviewed && { reviewedDescription: tool.description ?? "" }),
  };
}

function ruleRow(id: string, first: Row, rows: Row[]): ContractRow {
  const origin = first.rule?.origin;
  return {
    id,
    kind: "capability",
    title: first.text,
    group: first.group ?? groupAt(origin),
    sourceAnchor: anchorOf(origin),
    primaryDisposition: first.disposition,
    requiredGrants: [],
    behaviours: rows.map(behaviourOf),
  };
}

/** One row for each tool, hidden ones included, and for each statement row that has no tool. */
export function capabilityRows(
  agent: Agent,
  context: Context,
  described: readonly Row[],
): ContractRow[] {
  const { aliases, capabilities } = agent.policy ?? {};
  const canonical = (name: string): string => own(aliases, name) ?? name;
  const byName = new Map<string, Row[]>();
  const byRule = new Map<string, Row[]>();
  for (const row of described) {
    const name = row.toolId ?? (own(capabilities, row.id) && row.id);
    if (name) append(byName, canonical(name), row);
    else append(byRule, `rule:${row.id.replace(/:(ask|never)(:\d+)?$/, "")}`, row);
  }

  const tools = agent.tools.filter(
    ({ name, origin }) => canonical(name) === name && (origin || byName.has(name)),
  );
  const listed = new Set(tools.map(({ name }) => name));
  // A name that only an alias or a host's rule gives. An alias of nothing stays unknown.
  const others = [...byName].filter(
    ([name, rows]) => !listed.has(name) && (own(capabilities, name) || rows[0]?.toolId === name),
  );
  return [
    ...tools.map((tool) => toolRow(agent, context, tool.name, byName.get(tool.name) ?? [], tool)),
    ...others.map(([name, rows]) => toolRow(agent, context, name, rows)),
    ...[...byRule].flatMap(([id, rows]) => (rows[0] ? [ruleRow(id, rows[0], rows)] : [])),
  ];
}

/** An alias is anchored at its own tool, where it still has one. */
export function aliasRows({ policy, tools }: Agent): AliasRow[] {
  if (!policy?.aliases) return [];
  const origins = new Map(tools.map(({ name, origin }) => [name, origin]));
  return Object.entries(policy.aliases).map(([name, target]) => ({
    name,
    foldedInto: `tool:${target}`,
    sourceAnchor: anchorOf(origins.get(name) ?? originIn(policy, ["aliases", name])),
  }));
}
