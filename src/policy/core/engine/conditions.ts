import type { Limit, Rule } from "../format/types.ts";
import { toList } from "../collections.ts";
import { BETWEEN_ADDRESSES, isOneOf, matchesAnyOf, type Truth } from "./compare.ts";
import { isInOtherUnit, valuesAt } from "./input-values.ts";
import { anyOf, say, type Language } from "./language.ts";
import type { Call } from "../model.ts";
import { itemsOf, labelOf, patternWords, rangeWords, spaced, type Bounds } from "./limit-words.ts";

export type CallValues = Pick<Call, "input" | "purpose" | "scope" | "data">;

/** One test of a call, with its words, so that what is shown is what is enforced. */
export interface Condition {
  test(call: CallValues): Truth;
  /** `schema` is that of the tool's input, where it is known. */
  words(schema?: unknown): string;
  oppositeWords(schema?: unknown): string;
  /** The part of the context that it reads, if it reads nothing else. */
  reads?: "purpose" | "scope";
  /** Its limit, if all that it does is compare a required input with numbers. */
  range?: Limit;
}

export const OTHER_CASES = "in other cases";

export function allMet<Values extends CallValues>(
  conditions: readonly { test(call: Values): Truth }[],
  call: Values,
): Truth {
  let truth: Truth = true;
  for (const condition of conditions) {
    const result = condition.test(call);
    if (result === false) return false;
    if (result === undefined) truth = undefined;
  }
  return truth;
}

export function wordsOf(conditions: readonly Condition[]): string {
  return [...new Set(conditions.map((condition) => condition.words()))].join(", ");
}

/** A condition that is met unless the given ones are all surely met. */
export function outside(conditions: readonly Condition[]): Condition {
  const only = conditions.length === 1 ? conditions[0] : undefined;
  return {
    test: (call) => allMet(conditions, call) !== true,
    words: (schema) => only?.oppositeWords(schema) ?? OTHER_CASES,
    oppositeWords: () => wordsOf(conditions),
    reads: only?.reads,
    range: only?.range,
  };
}

type Terms = Pick<Rule, "limit" | "purpose" | "scope" | "data">;

/** `allows` is true for conditions that allow a call. Only those accept a missing optional input. */
export function conditionsOf(
  { limit, purpose, scope, data }: Terms,
  allows: boolean,
  language: Language,
): Condition[] {
  const conditions = toList(limit).flatMap((one) => limitConditions(one, allows, language));
  if (purpose)
    conditions.push(contextCondition("purpose", toList(purpose), "for {name}", language));
  if (scope) conditions.push(contextCondition("scope", toList(scope), "within {name}", language));
  if (data) conditions.push(contextCondition("data", toList(data), "using {name}", language));
  return conditions;
}

/** True or false only when every value agrees. */
function unanimous<T>(values: readonly T[], test: (value: T) => Truth): Truth {
  const truths = values.map(test);
  return truths.every((truth) => truth === truths[0]) ? truths[0] : undefined;
}

/** Turns `data:john.contacts` into "john contacts", and `workspace:*` into "any workspace". */
export function nameWords(pattern: string): string {
  const [kind = "", name = kind] = pattern.split(/:(.*)/s);
  if (name === "*") return kind === "*" ? "anything" : `any ${spaced(kind)}`;
  return spaced(name.replace(/[./]\*+$/, ""));
}

function contextCondition(
  field: "purpose" | "scope" | "data",
  patterns: readonly string[],
  template: string,
  language: Language,
): Condition {
  const fits = matchesAnyOf(patterns);
  const words = (): string =>
    say(language, template, { name: anyOf(patterns.map(nameWords), language) });
  return {
    test: (call) => unanimous(toList(call[field]), fits),
    words,
    oppositeWords: () => say(language, "when not {limit}", { limit: words() }),
    reads: field === "data" ? undefined : field,
  };
}

/** One item of a list may contain several addresses. */
function addressesIn(item: unknown): unknown[] {
  if (typeof item !== "string" || !item.includes("@")) return [item];
  return item.split(BETWEEN_ADDRESSES).filter((part) => part.includes("@"));
}

const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

function limitConditions(limit: Limit, allows: boolean, language: Language): Condition[] {
  const { min, max, above, below, maxItems, optional } = limit;
  const keys = limit.input.split(".");
  const conditions: Condition[] = [];

  const each = (test: (value: unknown) => Truth, ifAbsent?: Truth): Condition["test"] => {
    const absent = optional ? allows : ifAbsent;
    return ({ input }) => {
      const values = valuesAt(input, keys).flat();
      if (values.length === 0) return absent;
      return unanimous(values, (value) =>
        value === undefined || value === null ? absent : test(value),
      );
    };
  };
  const ifGiven = (template: string, words: string): string =>
    optional && allows ? say(language, template, { limit: words }) : words;
  const when = (test: Condition["test"], words: (negated: boolean) => string): void => {
    const sentence = (negated: boolean): string =>
      say(language, "when {input} {test}", { input: labelOf(limit), test: words(negated) });
    conditions.push({
      test,
      words: () => ifGiven("{limit} or is not given", sentence(false)),
      oppositeWords: () => sentence(true),
    });
  };
  const isWords = (values: Limit["is"], negated: boolean): string =>
    say(language, negated ? "is not {value}" : "is {value}", {
      value: anyOf(toList(values), language),
    });

  if ((min ?? max ?? above ?? below) !== undefined) {
    const within = (value: number): boolean =>
      value >= (min ?? -Infinity) &&
      value <= (max ?? Infinity) &&
      value > (above ?? -Infinity) &&
      value < (below ?? Infinity);
    const opposites = (): Bounds[] =>
      [
        { below: min, max: above },
        { above: max, min: below },
      ].filter((bounds) => Object.values(bounds).some((bound) => bound !== undefined));
    const test = each((value) => (Number.isFinite(value) ? within(value as number) : undefined));
    conditions.push({
      test: (call) => (isInOtherUnit(call.input, limit) ? undefined : test(call)),
      words: (schema) => ifGiven("{limit}, if given", rangeWords(limit, limit, language, schema)),
      oppositeWords: (schema) =>
        anyOf(
          opposites().map((bounds) => rangeWords(bounds, limit, language, schema)),
          language,
        ),
      range: optional ? undefined : limit,
    });
  }
  if (maxItems !== undefined) {
    const n = `${maxItems} ${limit.unit ?? itemsOf(limit, language)}`;
    conditions.push({
      test: ({ input }) =>
        unanimous(valuesAt(input, keys), (list) => {
          if (list === undefined || list === null) return optional ? allows : undefined;
          if (!Array.isArray(list)) return undefined;
          if (list.length > maxItems) return false;
          return list.flatMap(addressesIn).length <= maxItems || undefined;
        }),
      words: () => say(language, "up to {n}", { n }),
      oppositeWords: () => say(language, "more than {n}", { n }),
    });
  }
  if (limit.is !== undefined) {
    when(each(isOneOf(toList(limit.is)), false), (negated) => isWords(limit.is, negated));
  }
  if (limit.isNot !== undefined) {
    const test = isOneOf(toList(limit.isNot));
    when(
      each((value) => not(test(value))),
      (negated) => isWords(limit.isNot, !negated),
    );
  }
  if (limit.matches !== undefined) {
    const patterns = toList(limit.matches);
    when(each(matchesAnyOf(patterns), false), (negated) =>
      patternWords(patterns, negated, language),
    );
  }
  return conditions;
}
