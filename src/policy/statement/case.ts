import { wordingOf, type Clause } from "../core/engine/clause.ts";
import type { Truth } from "../core/engine/compare.ts";
import { OTHER_CASES, type CallValues, type Condition } from "../core/engine/conditions.ts";
import type { Bounds } from "../core/engine/limit-words.ts";
import type { Limit, Rule } from "../core/format/types.ts";

/** Some of a capability's calls, and the clause that decides them. */
export interface Case {
  clause: Clause;
  /** Which calls. Empty for all of them. */
  limits: readonly Phrase[];
  /** The rules whose totals are among the limits. */
  totals?: readonly Rule[];
}

/** Bounds on one number, which `of` names. */
export interface Range extends Bounds {
  of: string;
}

/** One part of a row's limit, with the test that tells which calls it describes. */
export interface Phrase {
  words: string;
  test(call: CallValues & { isPastTotal?: boolean }): Truth;
  /** The policy's `limitText`, which the row shows in place of `words`. */
  wording?: string;
  /** For "in other cases": the conditions that they are outside of. */
  unless?: string;
  range?: Range;
  reads?: Condition["reads"];
}

export const wordsOf = ({ words }: Phrase): string => words;

export function withoutRepeats(phrases: readonly Phrase[]): Phrase[] {
  return phrases.filter(
    (it, index) => phrases.findIndex(({ words }) => words === it.words) === index,
  );
}

/** A phrase that says something about every call of its row. */
export const remark = (words: string): Phrase => ({ words, test: () => true });

/** Which calls these are depends on the other rows, so no call is surely one of them. */
export const otherCases = (unless: string): Phrase => ({
  words: OTHER_CASES,
  test: () => undefined,
  unless,
});

export function rangeOf(
  { input, currency, unit }: Limit,
  { min, max, above, below }: Bounds,
): Range {
  return { of: [input, currency ?? unit].join(" ").trim(), min, max, above, below };
}

export function phrasesOf(clause: Clause, schema: unknown): Phrase[] {
  const wording = wordingOf(clause);
  return clause.conditions.map((condition) => {
    const { test, reads, range } = condition;
    const words = condition.words(schema);
    if (words === OTHER_CASES) return { ...otherCases(condition.oppositeWords(schema)), wording };
    return {
      words,
      test,
      wording,
      reads,
      range: range && !clause.isOtherwise ? rangeOf(range, range) : undefined,
    };
  });
}

export function oppositePhrase(condition: Condition, schema: unknown): Phrase {
  return {
    words: condition.oppositeWords(schema),
    test(call) {
      const truth = condition.test(call);
      return truth === undefined ? undefined : !truth;
    },
    reads: condition.reads,
  };
}
