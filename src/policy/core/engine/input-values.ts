import { isRecord, own } from "../collections.ts";
import type { Limit } from "../format/types.ts";
import { spaced } from "./limit-words.ts";
import { unwrapSchema } from "./schema-path.ts";

/** The values at a path. It reaches into lists, so there may be several. */
export function valuesAt(input: unknown, keys: readonly string[]): unknown[] {
  return keys.reduce<unknown[]>(
    (values, key) => values.flat().map((value) => (isRecord(value) ? own(value, key) : undefined)),
    [input],
  );
}

type Measure = Pick<Limit, "input" | "currency" | "unit">;

type Field = [key: string, value: unknown];

const fieldsOf = (values: readonly unknown[]): Field[] =>
  values.flat().filter(isRecord).flatMap(Object.entries);

const singular = (word: string): string => word.trim().toLowerCase().replace(/s$/, "");

/**
 * Whether a call gives its number in another currency or unit than the rule does. The field that
 * says so stands beside the number, or in an object that contains it. A currency that is named in
 * neither place may be in an object beside the number, as in `{ amount, options: { currency } }`.
 */
export function isInOtherUnit(input: unknown, { input: path, currency, unit }: Measure): boolean {
  if (currency === undefined && unit === undefined) return false;
  const keys = path.split(".");
  const unitNames = ["unit", "units", `${spaced(keys.at(-1) ?? "")} unit`];
  const namesMeasure = ([key, value]: Field): boolean => {
    if (value === undefined || value === null || typeof value === "boolean") return false;
    if (currency !== undefined) return /\b(currency|ccy)/.test(spaced(key));
    return typeof value === "string" && unitNames.includes(spaced(key));
  };
  const differs = ([, value]: Field): boolean =>
    currency === undefined
      ? singular(String(value)) !== singular(unit ?? "")
      : String(value).trim().toUpperCase() !== currency;

  const near = fieldsOf(keys.flatMap((_, depth) => valuesAt(input, keys.slice(0, depth))));
  const isInner = currency !== undefined && !near.some(namesMeasure);
  const fields = isInner ? fieldsOf(near.map(([, value]) => value)) : near;
  return fields.filter(namesMeasure).some(differs);
}

/** The input with the schema's default for each field left out, or nothing if that adds none. */
export function withDefaults(input: unknown, schema: unknown, root = schema): unknown {
  const { properties } = unwrapSchema(schema, root);
  if (!isRecord(properties)) return undefined;
  const given = input ?? {};
  if (!isRecord(given)) return undefined;
  const added = Object.entries(properties).flatMap(([key, field]) => {
    const value = own(given, key) ?? undefined;
    const fallback = value === undefined ? unwrapSchema(field, root).default : undefined;
    const filled = fallback ?? (value === undefined ? undefined : withDefaults(value, field, root));
    return filled === undefined ? [] : [[key, filled]];
  });
  return added.length > 0 ? { ...given, ...Object.fromEntries(added) } : undefined;
}
