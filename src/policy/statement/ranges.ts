import { clausesIn, evaluate, wordingOf, type Clause, type Layer } from "../core/engine/clause.ts";
import { conditionsOf, type CallValues } from "../core/engine/conditions.ts";
import { rangeWords, type Bounds } from "../core/engine/limit-words.ts";
import type { Language } from "../core/engine/language.ts";
import { fieldAt } from "../core/engine/schema-path.ts";
import { rangeOf, type Case } from "./case.ts";
import { inputOf } from "./inputs.ts";

/** Each interval is tried against every condition, so the work grows with the square of this. */
const MAX_CONDITIONS = 50;

interface Interval {
  from: Bounds;
  to: Bounds;
  /** A number inside it. */
  probe: number;
}

/**
 * Where every condition bounds the same number, cuts the number line at the bounds and decides
 * each interval. The cases are then exact: they neither overlap nor leave a gap.
 */
export function rangeCases(
  layers: readonly Layer[],
  language: Language,
  schema: unknown,
): Case[] | undefined {
  const conditions = clausesIn(layers).flatMap((it) => it.conditions);
  const limits = conditions.map(({ range }) => range).filter((it) => it !== undefined);
  const style = limits.find(({ currency, unit, label }) => currency ?? unit ?? label) ?? limits[0];
  if (!style || limits.length < conditions.length || limits.length > MAX_CONDITIONS)
    return undefined;
  if (limits.some(({ input }) => input !== style.input)) return undefined;

  const points = limits.flatMap(({ min, max, above, below }) => [min, max, above, below]);
  const merged: { from: Bounds; to: Bounds; clause: Clause }[] = [];
  for (const interval of intervals(
    points.filter((it) => it !== undefined),
    fieldAt(schema, style.input)?.schema.type === "integer",
  )) {
    const { clause } = evaluate(layers, { input: inputOf([[style.input, interval.probe]]) });
    const last = merged.at(-1);
    if (last?.clause.tier === clause.tier && sameWords(last.clause, clause)) last.to = interval.to;
    else merged.push({ from: interval.from, to: interval.to, clause });
  }
  if (merged.length === 1) return merged.map(({ clause }) => ({ clause, limits: [] }));
  return merged.map(({ from, to, clause }) => {
    const bounds = { min: from.min, above: from.above, max: to.max, below: to.below };
    const [inRange] = conditionsOf({ limit: { ...style, ...bounds } }, false, language);
    const phrase = {
      words: rangeWords(bounds, style, language, schema),
      test: (call: CallValues) => inRange?.test(call),
      wording: wordingOf(clause),
      range: rangeOf(style, bounds),
    };
    return { clause, limits: [phrase] };
  });
}

function sameWords(a: Clause, b: Clause): boolean {
  return a.note === b.note && a.source?.text === b.source?.text && wordingOf(a) === wordingOf(b);
}

function intervals(bounds: readonly number[], wholeNumbers: boolean): Interval[] {
  const points = [...new Set(bounds)].sort((a, b) => a - b);
  const result: Interval[] = [{ from: {}, to: { below: points[0] }, probe: -Number.MAX_VALUE }];
  points.forEach((point, index) => {
    const next = points[index + 1];
    result.push({ from: { min: point }, to: { max: point }, probe: point });
    if (wholeNumbers && next !== undefined && Math.floor(point) + 1 >= next) return;
    const probe = next === undefined ? Number.MAX_VALUE : point / 2 + next / 2;
    result.push({ from: { above: point }, to: { below: next }, probe });
  });
  return result;
}
