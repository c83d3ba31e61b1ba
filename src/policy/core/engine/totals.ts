import type { Rule, Total } from "../format/types.ts";
import type { Call } from "../model.ts";
import type { Clause, Layer } from "./clause.ts";
import { allMet } from "./conditions.ts";
import { isInOtherUnit, valuesAt } from "./input-values.ts";
import type { Language } from "./language.ts";
import { totalWords } from "./limit-words.ts";
import { plainSpelling } from "./spelling.ts";

export type TotalClause = Clause & { source: Rule & { total: Total } };

/** What one call would add to one total. */
export interface Charge {
  clause: TotalClause;
  /** Whose total it is: the principal that its rule was applied to. */
  owner?: string;
  /** Absent when the call has no clear amount. */
  amount?: number;
  /** The purpose, or the ISO time at which the period ends. Absent when the call has no purpose. */
  period?: string;
}

export function hasTotal(clause: Clause): clause is TotalClause {
  return clause.source?.total !== undefined && !clause.isOtherwise;
}

/** A call counts toward the total of every rule that may cover it, whichever rule decides. */
export function chargesOf(layers: readonly Layer[], call: Call): Charge[] {
  return layers.flatMap(({ clauses, principal }) =>
    clauses
      .filter(hasTotal)
      .filter(({ conditions }) => allMet(conditions, call) !== false)
      .map((clause) => ({
        clause,
        owner: principal,
        amount: amountOf(clause.source.total, call),
        period: periodOf(clause.source.total, call),
      })),
  );
}

/** Adds decimals as people do, to nine places: 0.1 and 0.2 make 0.3. */
export function add(a: number, b: number): number {
  return Number((a + b).toFixed(9));
}

export function fits({ clause, amount, period }: Charge, used: number): boolean {
  if (amount === undefined || period === undefined) return false;
  return add(used, amount) <= clause.source.total.max;
}

export function tierPastTotal({ tier, otherwise }: Rule): "ask" | "never" {
  return tier === "auto" && otherwise === "ask" ? "ask" : "never";
}

/** The clause for a call that would go over a total. */
export function pastTotal({ clause, amount, period }: Charge, language: Language): Clause {
  let reason = "It would go over its limit";
  if (amount === undefined) reason = "It has no clear amount to count toward its limit";
  if (period === undefined) reason = "It has no purpose to count toward its limit";
  const words = (): string => totalWords(clause.source.total, language);
  const conditions = [{ test: () => true, words, oppositeWords: words }];
  return { ...clause, tier: tierPastTotal(clause.source), cause: "total", reason, conditions };
}

/** The items of a list are added up. A negative amount would add quota, so it counts as unclear. */
function amountOf(total: Total, { input }: Call): number | undefined {
  if (total.input === undefined) return 1;
  if (isInOtherUnit(input, { ...total, input: total.input })) return undefined;
  const values = valuesAt(input, total.input.split(".")).flat();
  const isAmount = (value: unknown): value is number =>
    typeof value === "number" && Number.isFinite(value) && value >= 0;
  return values.length > 0 && values.every(isAmount) ? values.reduce(add, 0) : undefined;
}

function periodOf({ per }: Total, { purpose, now }: Call): string | undefined {
  if (per === "purpose") return plainSpelling(purpose ?? "") || undefined;
  const end = new Date(now);
  if (per === "month") end.setUTCMonth(end.getUTCMonth() + 1, 0);
  end.setUTCHours(per === "hour" ? end.getUTCHours() + 1 : 24, 0, 0, 0);
  return end.toISOString();
}
