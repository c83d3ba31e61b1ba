import type { NarrowestChange } from "../../../components/blocked-notice/data.ts";
import { evaluate, type Clause, type Layer } from "../core/engine/clause.ts";
import { conditionsOf, outside } from "../core/engine/conditions.ts";
import { toolLayers } from "../core/engine/layers.ts";
import { chargesOf, fits, tierPastTotal } from "../core/engine/totals.ts";
import { prepareContext, resolveCapability } from "../core/engine/capability.ts";
import type { Limit } from "../core/format/types.ts";
import { isRecord, own, toList } from "../core/collections.ts";
import type { Agent, Call, Decision } from "../core/model.ts";
import { referenceTo } from "./request.ts";

type Move = Extract<NarrowestChange, { kind: "move-limit" }>;

/** The bounds that would stop refusing a call if they were moved to the call's value. */
const BOUNDS = { allowing: ["max", "min"], forbidding: ["above", "below"] } as const;

/** The smallest change that would let a refused call run, if one is known. */
export function narrowestChange(
  agent: Agent,
  call: Call & { tool: string },
  { cause, rule }: Decision,
): NarrowestChange | undefined {
  const capability = resolveCapability(agent, call.tool);
  const layersIn = (context: Call): Layer[] =>
    toolLayers(prepareContext(agent, context), capability);
  const passes = (layers: Layer[]): boolean =>
    evaluate(layers, call).clause.tier !== "never" &&
    chargesOf(layers, call).every((it) => fits(it, 0) || tierPastTotal(it.clause.source) === "ask");

  if (cause === "grant") {
    const passesWith = (grants: readonly string[]): boolean =>
      passes(layersIn({ ...call, grants: [...(call.grants ?? []), ...grants] }));
    const { requires } = capability;
    if (!passesWith(requires)) return undefined;
    const grants = requires.filter((grant) => !passesWith(requires.filter((it) => it !== grant)));
    return { kind: "grant", grants };
  }
  if (cause !== "rule" && cause !== "default") return undefined;

  const layers = layersIn(call);
  const isAboutTheTool = evaluate(layers, call).clause.tier === "never";
  const move = isAboutTheTool
    ? possibleMoves(layers, call.input).find((each) => passes(withMove(layers, each)))
    : undefined;
  if (move) return move;
  if (cause === "rule") return { kind: "add-exception", rule: rule && referenceTo(rule) };
  return isAboutTheTool ? { kind: "add-rule", capability: capability.name } : undefined;
}

/** The limits that could be moved to fit the input, with the smallest move first. */
function possibleMoves(layers: Layer[], input: unknown): Move[] {
  const moves: Move[] = [];
  for (const { source, rule } of layers.flatMap((layer) => layer.clauses)) {
    for (const limit of toList(source?.limit)) {
      const to = valueAt(input, limit.input);
      for (const bound of source?.tier === "never" ? BOUNDS.forbidding : BOUNDS.allowing) {
        const from = limit[bound];
        if (typeof to !== "number" || from === undefined) continue;
        const isPast = bound === "max" || bound === "above" ? to > from : to < from;
        if (!isPast) continue;
        const place = rule && referenceTo(rule);
        moves.push({ kind: "move-limit", field: limit.input, from, to, rule: place });
      }
    }
  }
  return moves.sort((a, b) => Math.abs(a.to - a.from) - Math.abs(b.to - b.from));
}

function valueAt(input: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((value, key) => (isRecord(value) ? own(value, key) : undefined), input);
}

/** "Ask up to 2,000" and "never above 2,000" are one boundary, so both are moved together. */
function withMove(layers: Layer[], { field, from, to }: Move): Layer[] {
  const moveLimit = (limit: Limit): Limit => {
    const bounds = to > from ? (["max", "above"] as const) : (["min", "below"] as const);
    const met = bounds.filter((bound) => limit.input === field && limit[bound] === from);
    return { ...limit, ...Object.fromEntries(met.map((bound) => [bound, to])) };
  };
  const moveClause = (clause: Clause, index: number, clauses: readonly Clause[]): Clause => {
    const { source } = clause;
    if (!source) return clause;
    const limit = toList(source.limit).map(moveLimit);
    const conditions = conditionsOf({ ...source, limit }, source.tier === "auto", {});
    const isOtherwise = clauses[index - 1]?.source === source;
    return { ...clause, conditions: isOtherwise ? [outside(conditions)] : conditions };
  };
  return layers.map((layer) => ({ ...layer, clauses: layer.clauses.map(moveClause) }));
}
