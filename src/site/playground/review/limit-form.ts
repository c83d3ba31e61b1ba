import type { Limit, Rule, Tier, Tool } from "upfront-ui/policy";
import { isRecord, toList } from "../../../policy/core/collections.ts";
import { inWholeUnits } from "../../../policy/core/engine/limit-words.ts";
import { fieldAt } from "../../../policy/core/engine/schema-path.ts";
import { currencyOf, inMinorUnits, readAmount } from "./amount.ts";

export const TESTS = {
  max: "Is at most",
  maxItems: "Has at most",
  is: "Is one of",
  matches: "Matches",
};
export type Test = keyof typeof TESTS;

/** One condition of a limit, as it is typed. */
export interface ConditionForm {
  input: string;
  test: Test;
  value: string;
  /** A currency, or a word such as "days". */
  unit: string;
  isOptional: boolean;
  /** The condition in the policy. Its fields that the form does not show are kept. */
  saved?: Limit;
}

export interface LimitForm {
  conditions: ConditionForm[];
  /** Empty if the rule has no `otherwise`. */
  otherwise: Tier | "";
}

const DEEPEST_INPUT = 3;

/** The tool's inputs that a condition can test, with dots for nested ones. */
export function inputsOf(schema: unknown, depth = 1): string[] {
  if (!isRecord(schema) || !isRecord(schema.properties) || depth > DEEPEST_INPUT) return [];
  return Object.entries(schema.properties).flatMap(([name, field]) => {
    const items = isRecord(field) ? field.items : undefined;
    const nested = inputsOf(items ?? field, depth + 1).map((inner) => `${name}.${inner}`);
    // A list can be limited in length, as well as by the fields of its items.
    return items || nested.length === 0 ? [name, ...nested] : nested;
  });
}

const typesOf = (tool: Tool, input: string): readonly unknown[] =>
  toList(fieldAt(tool.inputSchema, input)?.schema.type);
const isNumeric = (type: unknown): boolean => type === "number" || type === "integer";

/** The tests that suit an input, with the likeliest first. */
export function testsFor(tool: Tool, input: string): [Test, ...Test[]] {
  const types = typesOf(tool, input);
  let tests: [Test, ...Test[]] = ["is", "matches", "max"];
  if (types.some(isNumeric)) tests = ["max", "is"];
  else if (types.includes("boolean")) tests = ["is"];
  else if (types.includes("string")) tests = ["is", "matches"];
  if (types.includes("object")) return ["maxItems"];
  return fieldAt(tool.inputSchema, input)?.isInList ? ["maxItems", ...tests] : tests;
}

const DETAIL_FIELDS = ["input", "optional", "currency", "minorUnits", "unit", "label"];

function conditionFormOf(saved: Limit): ConditionForm | undefined {
  const [field = "", second] = Object.keys(saved).filter((it) => !DETAIL_FIELDS.includes(it));
  if (second || !(field in TESTS)) return undefined;
  const test = field as Test;
  const values = toList(saved.max === undefined ? saved[test] : inWholeUnits(saved.max, saved));
  if (values.some((value) => String(value).includes(","))) return undefined;
  const unit = saved.currency ?? saved.unit ?? "";
  return {
    input: saved.input,
    test,
    value: values.join(", "),
    unit,
    isOptional: !!saved.optional,
    saved,
  };
}

/** Returns nothing if the rule has a condition that the form can't show in full. */
export function formOf(rule: Rule | undefined): LimitForm | undefined {
  const conditions = toList(rule?.limit).map(conditionFormOf);
  if (!conditions.every((it) => it !== undefined)) return undefined;
  return { conditions, otherwise: rule?.otherwise ?? "" };
}

/** The condition that a form describes, or a message that says what is wrong with its value. */
export function limitOf(form: ConditionForm, tool: Tool): Limit | string {
  const { input, test, value, saved, isOptional } = form;
  const kept = saved?.input === input && test in saved ? saved : { input };
  const tested =
    test === "max" || test === "maxItems"
      ? withMaximum(kept, form)
      : withValues(kept, test, value, typesOf(tool, input));
  return typeof tested === "string" ? tested : { ...tested, optional: isOptional || undefined };
}

function withMaximum(kept: Limit, { test, value, unit: typedUnit }: ConditionForm): Limit | string {
  const word = typedUnit.trim();
  // Lower-case words such as "cup" and "all" are units, although they are currency codes too.
  const isCurrency =
    test === "max" && (word === word.toUpperCase() || /^(usd|eur|gbp)$/.test(word));
  const unitCurrency = isCurrency ? currencyOf(word, kept.currency) : undefined;
  const amount = readAmount(value, unitCurrency);

  if (test === "maxItems") {
    const count = typeof amount === "string" || amount.currency ? NaN : amount.number;
    if (!Number.isInteger(count) || count < 0) return "Enter a whole number, such as 5.";
    return { ...kept, maxItems: count, unit: word || undefined };
  }
  if (typeof amount === "string") return amount;
  const currency = amount.currency ?? unitCurrency;
  if (kept.minorUnits && !currency) return "This tool counts in cents, so enter a currency too.";
  const max = kept.minorUnits && currency ? inMinorUnits(amount.number, currency) : amount.number;
  // The form shows a saved currency in place of the saved unit, which must not be lost.
  const unit = unitCurrency ? kept.currency && kept.unit : word || undefined;
  return { ...kept, max, currency, unit };
}

function withValues(
  kept: Limit,
  test: "is" | "matches",
  text: string,
  types: readonly unknown[],
): Limit | string {
  const areNumbers = test === "is" && types.some(isNumeric);
  // A comma with no space after it can be part of a number.
  const values = text.split(areNumbers ? /,\s/ : ",").flatMap((it) => it.trim() || []);
  if (values.length === 0) return "Enter a value, or several with commas between them.";
  if (test === "matches") return { ...kept, matches: values };

  if (types.includes("boolean")) {
    if (values.some((it) => it !== "true" && it !== "false")) return "Enter true or false.";
    return { ...kept, is: values.map((it) => it === "true") };
  }
  if (!areNumbers) return { ...kept, is: values };
  const amounts = values.map((it) => readAmount(it));
  if (!amounts.every((it) => typeof it !== "string"))
    return "Enter numbers, with a comma and a space between them.";
  return { ...kept, is: amounts.map(({ number }) => number) };
}
