import type { Limit, Total } from "../format/types.ts";
import { say, type Language } from "./language.ts";
import { fieldAt } from "./schema-path.ts";

export type Bounds = Pick<Limit, "min" | "max" | "above" | "below">;

/** `customerEmail` and `customer_email` both give "customer email". */
export function spaced(identifier: string): string {
  return identifier
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[_.\-/]+/g, " ")
    .trim()
    .toLowerCase();
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What a row calls an input. A bare "to" or "from" would not read as a name without quotes. */
export function labelOf({ label, input }: Limit): string {
  const name = spaced(input);
  return label ?? (/^(to|from|in|on|at|by|for|as|with)$/.test(name) ? `“${name}”` : name);
}

/** What a row counts in a list: "attendees", but "items in “to”". */
export function itemsOf(limit: Limit, language: Language): string {
  const label = labelOf(limit);
  return label.startsWith("“") ? say(language, "items in {input}", { input: label }) : label;
}

// Making a format costs more than deciding a call.
const formats = new Map<string, Intl.NumberFormat>();

/** Never rounds: the number shown is the number enforced. */
function formatFor(currency: string | undefined, locale = "en-US"): Intl.NumberFormat {
  const key = `${locale} ${currency}`;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(locale, {
      ...(currency && { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" }),
      maximumFractionDigits: 20,
    });
  formats.set(key, format);
  return format;
}

function amount(value: number, limit: Partial<Limit>, { locale }: Language): string {
  const { currency, unit } = limit;
  const number = formatFor(currency, locale).format(inWholeUnits(value, limit));
  return number + (unit === "%" && !currency ? "%" : "");
}

/** "up to $2,000", "quantity from 1 to 5". The tool's schema tells whether that is for each item. */
export function rangeWords(
  { min, max, above, below }: Bounds,
  limit: Limit,
  language: Language,
  schema?: unknown,
): string {
  const bound = (template: string, value?: number): string =>
    value === undefined ? "" : say(language, template, { n: amount(value, limit, language) });
  const low = bound("at least {n}", min) || bound("over {n}", above);
  const high = bound("up to {n}", max) || bound("under {n}", below);

  let words = low && high ? say(language, "{a} and {b}", { a: low, b: high }) : low || high;
  if (min !== undefined && max !== undefined) {
    const ends = { min: amount(min, limit, language), max: amount(max, limit, language) };
    words = min === max ? bound("exactly {n}", min) : say(language, "from {min} to {max}", ends);
  }
  const speaksForItself = !limit.label && (limit.currency ?? limit.unit);
  if (!speaksForItself) words = `${labelOf(limit)} ${words}`;
  // A unit is said once, after the last number. A percent sign goes with each.
  if (limit.unit && limit.unit !== "%") words += ` ${limit.unit}`;
  const isForEach = fieldAt(schema, limit.input)?.isInList && !/\b(each|per)\b/.test(words);
  return isForEach ? say(language, "{limit} each", { limit: words }) : words;
}

/** "up to $2,000 in total per ticket", "up to 5 times per day". With `isPast`, the opposite. */
export function totalWords(total: Total, language: Language, isPast = false): string {
  const { input, max, per, purposeLabel = "task" } = total;
  const period = say(language, per === "purpose" ? purposeLabel : per);
  if (input !== undefined) {
    const limit = rangeWords(isPast ? { above: max } : { max }, { ...total, input }, language);
    return say(language, "{limit} in total per {period}", { limit, period });
  }
  const times = max === 1 ? "once" : "{n} times";
  const bound = isPast ? "more than " : max === 1 ? "" : "up to ";
  const n = amount(max, {}, language);
  return say(language, `${bound}${times} per {period}`, { n, period });
}

/** An amount of money in whole units, as the patterns take it. */
export function inWholeUnits(value: number, { currency, minorUnits }: Partial<Limit>): number {
  if (!minorUnits) return value;
  return value / 10 ** (formatFor(currency).resolvedOptions().minimumFractionDigits ?? 0);
}

/** For each shape of pattern, where `x` is its text: what it says, and the opposite. */
const PATTERN_TEMPLATES: Record<string, readonly [string, string]> = {
  x: ["is {value}", "is not {value}"],
  "x*": ["starts with {value}", "does not start with {value}"],
  "*x": ["ends with {value}", "does not end with {value}"],
  "*x*": ["contains {value}", "does not contain {value}"],
};

/** "ends with @example.com", "does not start with docs/" */
export function patternWords(
  patterns: readonly string[],
  negated: boolean,
  language: Language = {},
): string {
  const phrases = patterns.map((pattern) => {
    const simple = PATTERN_TEMPLATES[pattern.replace(/[^*]+/g, "x")];
    const [fits, misses] = simple ?? ["matches {value}", "does not match {value}"];
    const value = simple ? pattern.replaceAll("*", "") : pattern;
    return say(language, negated ? misses : fits, { value });
  });
  return phrases.reduce((a, b) => say(language, negated ? "{a} and {b}" : "{a} or {b}", { a, b }));
}
