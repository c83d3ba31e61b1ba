import { clausesIn, type Layer } from "../core/engine/clause.ts";
import { REASONS } from "../core/engine/compile.ts";
import type { Language } from "../core/engine/language.ts";
import { totalWords } from "../core/engine/limit-words.ts";
import { hasTotal, tierPastTotal, type TotalClause } from "../core/engine/totals.ts";
import type { Case } from "./case.ts";

/**
 * Adds each total to the cases that lie wholly under its rule, and a case for what asks past it.
 * Where that is not sure the total is left unsaid, which can only overstate freedom.
 */
export function withTotals(
  cases: Case[],
  layers: readonly Layer[],
  language: Language,
  schema: unknown,
): Case[] {
  const totals = clausesIn(layers).filter(hasTotal);
  if (totals.length === 0) return cases;
  const asksPast = ({ source }: TotalClause): boolean => tierPastTotal(source) === "ask";
  const wordsOf = ({ source }: TotalClause): string => totalWords(source.total, language);

  return cases.flatMap(({ clause, limits }) => {
    const covering = totals.filter(
      ({ conditions }) =>
        clause.tier !== "never" && conditions.every((it) => limits.includes(it.words(schema))),
    );
    const refusing = covering.filter((total) => !asksPast(total)).map(wordsOf);
    const asking = clause.tier === "auto" ? covering.filter(asksPast) : [];
    return [
      { clause, limits: [...new Set([...limits, ...asking.map(wordsOf), ...refusing])] },
      ...asking.map((total): Case => ({
        clause: { ...total, tier: "ask", cause: "total", reason: REASONS.ask, conditions: [] },
        limits: [totalWords(total.source.total, language, true), ...refusing],
      })),
    ];
  });
}
