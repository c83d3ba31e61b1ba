import { at, formatOrigin } from "../../policy/core/input-error.ts";
import type { Description, Overlay, Row } from "../../policy/core/model.ts";
import { STRICTNESS } from "../../policy/core/tiers.ts";
import { BUILT_INS } from "../built-ins.ts";
import type { HostVerdict } from "../judge/verdict.ts";
import { cite, strictest, type Rule } from "../rule-set.ts";
import type { Setup } from "../setup.ts";
import { mcpParts } from "../../policy/core/qualified-name.ts";
import { builtInRows, draftsOf } from "./built-in-rows.ts";
import type { RowDraft } from "./draft.ts";
import { connectedRow, connectedRows } from "./connected-rows.ts";
import { ANY_OTHER, isShadowed, usesOf, type ToolUses } from "./uses.ts";

const NO_OVERLAY: Overlay = { named: [], isAlike: () => true };

export function describeSetup(setup: Setup, overlay: Overlay = NO_OVERLAY): Description {
  const uses = new Map([...BUILT_INS.keys()].map((tool) => [tool, usesOf(setup, tool)]));
  const warnings = [...shadowedRules(setup, uses), ...halfDenies(setup, uses)];
  const builtIn = builtInRows(setup, uses, overlay);
  const isMinor = ({ tool }: RowDraft): boolean => BUILT_INS.get(tool)?.isMinor === true;
  const connected = connectedRows(setup, overlay, warnings);
  const drafts = [
    ...builtIn.filter((draft) => !isMinor(draft)),
    ...connected.slice(0, -1),
    ...builtIn.filter(isMinor),
    ...connected.slice(-1),
  ];
  return { rows: rowsOf(drafts), warnings };
}

export function rowsOfTool(setup: Setup, name: string): Row[] {
  const builtIn = BUILT_INS.get(name);
  return rowsOf(
    builtIn
      ? draftsOf(name, builtIn, usesOf(setup, name))
      : [connectedRow(setup, setup.listed.get(name) ?? { name }, [])],
  );
}

function rowsOf(drafts: readonly RowDraft[]): Row[] {
  const ids = new Set<string>();
  return drafts.map((draft) => {
    const id = idOf(draft, ids);
    ids.add(id);
    return rowOf(id, draft);
  });
}

/** A tool's main row keeps its id when its tier changes, so that the contract can say so. */
function idOf({ tool, text, verdict, isRest }: RowDraft, taken: ReadonlySet<string>): string {
  if (isRest) return tool === ANY_OTHER ? "other-tools" : tool;
  const id = `${tool}:${text.toLowerCase().replace(/[^a-z]+/g, "-")}:${verdict.tier}`;
  return taken.has(id) ? `${id}:sometimes` : id;
}

function rowOf(id: string, { tool, text, verdict, limit, note, isGenerated }: RowDraft): Row {
  const { tier, reason, rule } = verdict;
  const group = mcpParts(tool)?.server ?? (BUILT_INS.has(tool) ? "Claude Code" : "Other tools");
  const row: Row = {
    id,
    tier,
    text,
    toolId: tool,
    disposition: "always_agent_tool",
    reason,
    group,
  };
  if (limit) row.limit = limit;
  if (note) row.note = note;
  if (rule) row.rule = rule;
  if (isGenerated) row.isGenerated = true;
  return row;
}

function shadowedRules(setup: Setup, uses: ReadonlyMap<string, ToolUses>): string[] {
  const warn = (rule: Rule, { by, reason }: Pick<HostVerdict, "by" | "reason">): string => {
    const why = by
      ? `${cite(by).name} at ${formatOrigin(by.origin)} comes first, as ${by.tier === "never" ? "a deny" : "an ask"} rule.`
      : reason;
    return at(rule.origin, `${cite(rule).name} is shadowed. ${why}`);
  };
  const scoped = [...uses].flatMap(([tool, { named }]) =>
    named.flatMap((use) =>
      use.from?.tool === tool && isShadowed(use) ? [warn(use.from, use.verdict)] : [],
    ),
  );
  const whole = setup.rules.all.flatMap((rule) => {
    const by =
      rule.kind || rule.tier === "never" ? undefined : strictest(setup.rules.whole(rule.tool));
    return by && STRICTNESS[by.tier] > STRICTNESS[rule.tier]
      ? [warn(rule, { by, reason: "" })]
      : [];
  });
  return [...scoped, ...whole];
}

/** A bare deny takes away one tool, which is easily mistaken for all reading or all editing. */
function halfDenies(setup: Setup, uses: ReadonlyMap<string, ToolUses>): string[] {
  const families = { Edit: ["Write", "NotebookEdit"], Read: ["Grep", "Glob"] };
  return Object.entries(families).flatMap(([tool, others]) => {
    const rule = setup.rules.whole(tool).find(({ tier }) => tier === "never");
    const isLeft = (other: string): boolean => {
      const { rest, isShutOut } = uses.get(other) ?? {};
      return !isShutOut && rest?.by?.tier !== "never";
    };
    const left = others.filter(isLeft).join(" and ");
    if (!rule || !left) return [];
    return at(rule.origin, `Denying ${tool} by name is not known to stop ${left}. Deny that too.`);
  });
}
