import type { Limit, Rule, Tier, Tool } from "upfront-ui/policy";
import { isRecord, toList } from "../../../policy/core/collections.ts";
import { fieldAt } from "../../../policy/core/engine/schema-path.ts";

export const TESTS = {
  max: "At most",
  maxItems: "Items, at most",
  is: "One of",
  matches: "Like",
};
export type Test = keyof typeof TESTS;

/** A limit as it is typed. With no input there is none. */
export interface LimitForm {
  input: string;
  test: Test;
  value: string;
  /** A currency's code, or a word such as "days". */
  unit: string;
  /** Empty where the rule does not say. */
  otherwise: Tier | "";
}

const DEEPEST_INPUT = 3;

/** The tool's inputs that hold a value, with dots for nested ones. */
export function inputsOf(schema: unknown, depth = 1): string[] {
  if (!isRecord(schema) || !isRecord(schema.properties) || depth > DEEPEST_INPUT) return [];
  return Object.entries(schema.properties).flatMap(([name, field]) => {
    const nested = inputsOf(field, depth + 1).map((inner) => `${name}.${inner}`);
    return nested.length > 0 ? nested : [name];
  });
}

const typesOf = (tool: Tool, input: string): readonly unknown[] =>
  toList(fieldAt(tool.inputSchema, input)?.schema.type);
const isNumeric = (type: unknown): boolean => type === "number" || type === "integer";

/** The tests that suit an input, the likeliest first. */
export function testsFor(tool: Tool, input: string): [Test, ...Test[]] {
  const types = typesOf(tool, input);
  let tests: [Test, ...Test[]] = ["is", "matches", "max"];
  if (types.some(isNumeric)) tests = ["max", "is"];
  else if (types.includes("boolean")) tests = ["is"];
  else if (types.includes("string")) tests = ["is", "matches"];
  return fieldAt(tool.inputSchema, input)?.isInList ? ["maxItems", ...tests] : tests;
}

const WORDING_FIELDS = ["input", "optional", "currency", "minorUnits", "unit", "label"];

/** Nothing where the rule's limit says more than the form can hold. */
export function formOf(rule: Rule | undefined): LimitForm | undefined {
  const otherwise = rule?.otherwise ?? "";
  const [limit, another] = toList(rule?.limit);
  if (!limit) return { input: "", test: "max", value: "", unit: "", otherwise };
  const [field = "", second] = Object.keys(limit).filter((it) => !WORDING_FIELDS.includes(it));
  if (another || second || !(field in TESTS)) return undefined;
  const test = field as Test;
  const values = toList(limit[test]).map(String);
  if (values.some((value) => value.includes(","))) return undefined;
  const unit = limit.currency ?? limit.unit ?? "";
  return { input: limit.input, test, value: values.join(", "), unit, otherwise };
}

/** The limit that a form describes, or what it lacks. It keeps the rest of `earlier`. */
export function limitOf(form: LimitForm, tool: Tool, earlier?: Limit): Limit | string {
  const { input, test, value } = form;
  const limit: Limit = earlier?.input === input && test in earlier ? { ...earlier } : { input };
  if (test === "max" || test === "maxItems") {
    // "1,500" is a different number in different countries, so it is not guessed at.
    if (test === "maxItems" && !/^\d+$/.test(value.trim()))
      return "Enter a whole number, such as 5.";
    if (!/^-?\d+(\.\d+)?$/.test(value.trim())) return "Enter digits only, such as 2000 or 49.50.";
    return withUnit({ ...limit, [test]: Number(value) }, form.unit.trim());
  }
  const values = value
    .split(",")
    .map((it) => it.trim())
    .filter(Boolean);
  if (values.length === 0) return "Enter a value, or several with commas between.";
  if (test === "matches") return { ...limit, matches: values };

  const types = typesOf(tool, input);
  if (types.includes("boolean")) {
    if (values.some((it) => it !== "true" && it !== "false")) return "Enter true or false.";
    return { ...limit, is: values.map((it) => it === "true") };
  }
  if (!types.some(isNumeric)) return { ...limit, is: values };
  const numbers = values.map(Number);
  return numbers.every(Number.isFinite) ? { ...limit, is: numbers } : "Enter numbers.";
}

function withUnit(limit: Limit, unit: string): Limit {
  if (unit === (limit.currency ?? limit.unit ?? "")) return limit;
  if (Intl.supportedValuesOf("currency").includes(unit)) {
    return { ...limit, currency: unit, unit: limit.currency && limit.unit };
  }
  return { ...limit, currency: undefined, minorUnits: undefined, unit: unit || undefined };
}
