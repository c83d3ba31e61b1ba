import {
  beats,
  clausesIn,
  evaluate,
  PASS,
  wordingOf,
  type Clause,
  type Layer,
} from "../core/engine/clause.ts";
import { allMet, OTHER_CASES, type Condition } from "../core/engine/conditions.ts";
import type { PreparedContext } from "../core/engine/capability.ts";
import type { Language } from "../core/engine/language.ts";
import type { Context, Tier } from "../core/model.ts";
import { looser, stricter, STRICTNESS } from "../core/tiers.ts";
import {
  oppositePhrase,
  otherCases,
  phrasesOf,
  withoutRepeats,
  wordsOf,
  type Case,
} from "./case.ts";
import { rangeCases } from "./ranges.ts";
import { withTotals } from "./total-cases.ts";

/** Above this many cases, a further layer's conditions are left out, which can only overstate freedom. */
const MAX_CROSSED_CASES = 12;

const wholly = (clause: Clause): Case[] => [{ clause, limits: [] }];

export function loosestTier(cases: readonly Case[]): Tier {
  return cases.reduce<Tier>((tier, { clause }) => looser(tier, clause.tier), "never");
}

/** The cases of a capability, loosest first. No call is decided more freely than one of them says. */
export function casesOf(
  layers: readonly Layer[],
  { context, compiled }: PreparedContext,
  schema?: unknown,
): Case[] {
  if (clausesIn(layers).every(({ conditions }) => conditions.length === 0)) {
    return withTotals(wholly(evaluate(layers, {}).clause), layers, compiled.policy, schema);
  }
  // A choice names a row, so rows must be the same for the statement and for a call of any purpose.
  const isKnown = !context.choices && (context.purpose ?? context.scope) !== undefined;
  const open = isKnown ? layers.map((layer) => settle(layer, context)) : layers;
  const cases =
    exactCases(open, compiled.policy, schema) ??
    open.map((it) => layerCases(it, schema)).reduce(cross);
  return withTotals(tidy(cases), open, compiled.policy, schema).sort(
    (a, b) => STRICTNESS[a.clause.tier] - STRICTNESS[b.clause.tier],
  );
}

/** Exact ranges of one number. Never rules on anything else are added on top. */
function exactCases(
  layers: readonly Layer[],
  language: Language,
  schema: unknown,
): Case[] | undefined {
  const all = clausesIn(layers);
  const input = all.find(({ tier, conditions }) => tier !== "never" && conditions.length > 0)
    ?.conditions[0]?.range?.input;
  const isApart = ({ tier, conditions }: Clause): boolean =>
    input !== undefined &&
    tier === "never" &&
    conditions.some(({ range }) => range?.input !== input);
  const clauses = all.filter(isApart);
  if (clauses.length === 0) return rangeCases(layers, language, schema);

  const ranges = rangeCases(
    layers.map((layer) => ({ ...layer, clauses: layer.clauses.filter((it) => !isApart(it)) })),
    language,
    schema,
  );
  return ranges && cross(ranges, layerCases({ clauses, fallback: PASS }, schema));
}

/** Removes the conditions that the context already answers. */
function settle({ clauses, fallback }: Layer, context: Context): Layer {
  const isSettled = ({ reads }: Condition): boolean =>
    reads !== undefined && context[reads] !== undefined;
  return {
    fallback,
    clauses: clauses
      .filter(
        ({ tier, conditions }) => allMet(conditions.filter(isSettled), context) ?? tier !== "auto",
      )
      .map((clause) => ({
        ...clause,
        conditions: clause.conditions.filter((it) => !isSettled(it)),
      })),
  };
}

function strictest(clauses: readonly Clause[]): Clause {
  return clauses.reduce((best, clause) => (beats(clause, best) ? clause : best), PASS);
}

function layerCases({ clauses, fallback }: Layer, schema: unknown): Case[] {
  const floors = clauses.filter(({ conditions }) => conditions.length === 0);
  const base = floors.length > 0 ? strictest(floors) : fallback;
  const exceptions = clauses.filter(
    ({ conditions, tier }) =>
      conditions.length > 0 && (floors.length === 0 || STRICTNESS[tier] > STRICTNESS[base.tier]),
  );

  const cases = exceptions.map((clause) => ({
    clause,
    limits: phrasesOf(clause, schema),
  }));
  // A rule with `otherwise` leaves nothing to the fallback.
  const inside = new Set(exceptions.filter((it) => !it.isOtherwise).map((it) => it.source));
  if (exceptions.some((it) => it.isOtherwise && inside.has(it.source))) return cases;

  const differing = exceptions.filter(({ tier }) => tier !== base.tier);
  const [only, another] = differing.flatMap(({ conditions }) => conditions);
  if (!only) return wholly(base);
  const isCovered = differing.length === 2 && only.oppositeWords() === another?.words();
  if (isCovered && base.tier === "never") return cases;
  const unless = differing.map((it) => phrasesOf(it, schema).map(wordsOf).join(", ")).join("; ");
  return [
    ...cases,
    { clause: base, limits: [another ? otherCases(unless) : oppositePhrase(only, schema)] },
  ];
}

/** The cases of passing two checks. */
export function cross(first: readonly Case[], second: readonly Case[]): Case[] {
  const isNever = ({ clause }: Case): boolean => clause.tier === "never";
  const refusals = [...first, ...second].filter(isNever);
  const total = refusals.find(({ limits }) => limits.length === 0);
  if (total) return [total];

  let [these, those] = [first.filter((it) => !isNever(it)), second.filter((it) => !isNever(it))];
  if (these.length > 1 && those.length > 1 && these.length * those.length > MAX_CROSSED_CASES) {
    if (these.length < those.length) [these, those] = [those, these];
    const tier = loosestTier(those);
    those = wholly(those.find(({ clause }) => clause.tier === tier)?.clause ?? PASS);
  }
  const crossed = these.flatMap((a) =>
    those.map((b) => {
      const [winner, loser] = beats(b.clause, a.clause) ? [b, a] : [a, b];
      // "Up to $50, in other cases" tells a reader no more than "Up to $50".
      const rest = loser.limits.filter(
        ({ words }) => words !== OTHER_CASES || winner.limits.length === 0,
      );
      return { clause: winner.clause, limits: withoutRepeats([...winner.limits, ...rest]) };
    }),
  );
  return [...crossed, ...refusals];
}

/** Drops the cases that a stricter one overrules, repeats, and limits that make no difference. */
function tidy(cases: readonly Case[]): Case[] {
  const strictestUnder = new Map<string, Tier>();
  const keyOf = (limits: readonly string[]): string => limits.join("\n");
  for (const { clause, limits: phrases } of cases) {
    const limits = phrases.map(wordsOf);
    const key = keyOf(limits);
    // "In other cases" means different calls in different rows.
    if (limits.includes(OTHER_CASES)) continue;
    strictestUnder.set(key, stricter(clause.tier, strictestUnder.get(key) ?? "auto"));
  }
  const seen = new Set<string>();
  const kept = cases.filter(({ clause, limits: phrases }) => {
    const limits = phrases.map(wordsOf);
    const key = `${clause.tier}\n${clause.source?.text ?? ""}\n${wordingOf(clause) ?? ""}\n${keyOf(limits)}`;
    const overrules = (part: string): boolean =>
      STRICTNESS[strictestUnder.get(part) ?? "auto"] > STRICTNESS[clause.tier];
    return !overrules(keyOf(limits)) && !limits.some(overrules) && !seen.has(key) && seen.add(key);
  });

  // The cases cover every call between them, so with one tier there is nothing to tell apart.
  const { clause } = kept.find((it) => it.clause.conditions.length === 0) ??
    kept[0] ?? { clause: PASS };
  const isUniform = kept.every((it) => it.clause.tier === clause.tier);
  return isUniform ? wholly({ ...clause, conditions: [] }) : kept;
}
