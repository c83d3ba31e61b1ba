import { clausesIn, type Layer } from "../core/engine/clause.ts";
import { REASONS } from "../core/engine/compile.ts";
import type { Language } from "../core/engine/language.ts";
import { totalWords } from "../core/engine/limit-words.ts";
import { hasTotal, tierPastTotal, type TotalClause } from "../core/engine/totals.ts";
import { withoutRepeats, wordsOf, type Case, type Phrase } from "./case.ts";

const asksPast = ({ source }: TotalClause): boolean => tierPastTotal(source) === "ask";

function totalPhrase(clause: TotalClause, language: Language, isPast: boolean): Phrase {
  const { total, limitText, otherwiseLimitText } = clause.source;
  const { input = "calls", currency = "", per, max } = total;
  const of = `total ${input} ${currency} per ${per}`;
  // A rule's own words describe its total only if it has no other condition.
  const wording = isPast ? otherwiseLimitText : limitText;
  return {
    words: totalWords(total, language, isPast),
    test: ({ isPastTotal = false }) => !asksPast(clause) || isPastTotal === isPast,
    wording: clause.conditions.length === 0 ? wording : undefined,
    range: isPast ? { of, above: max } : { of, max },
  };
}

/**
 * Adds each total to the cases that lie wholly under its rule, and a case for what asks past it.
 * Where that is not certain the total is left out, which can only overstate freedom.
 */
export function withTotals(
  cases: Case[],
  layers: readonly Layer[],
  language: Language,
  schema: unknown,
): Case[] {
  const totals = clausesIn(layers).filter(hasTotal);
  if (totals.length === 0) return cases;
  const within = (total: TotalClause): Phrase => totalPhrase(total, language, false);

  return cases.flatMap(({ clause, limits }) => {
    const said = limits.map(wordsOf);
    const covering = totals.filter(
      ({ conditions }) =>
        clause.tier !== "never" && conditions.every((it) => said.includes(it.words(schema))),
    );
    const refusing = covering.filter((total) => !asksPast(total)).map(within);
    const asking = clause.tier === "auto" ? covering.filter(asksPast) : [];
    const rules = covering.map(({ source }) => source);
    return [
      {
        clause,
        limits: withoutRepeats([...limits, ...asking.map(within), ...refusing]),
        totals: rules,
      },
      ...asking.map((total): Case => ({
        clause: { ...total, tier: "ask", cause: "total", reason: REASONS.ask, conditions: [] },
        limits: [totalPhrase(total, language, true), ...refusing],
        totals: rules,
      })),
    ];
  });
}
