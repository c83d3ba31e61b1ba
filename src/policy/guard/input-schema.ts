import type { JsonValue } from "../../../components/shared/action.ts";
import { isRecord } from "../core/collections.ts";
import { resolveReference, type Schema } from "../core/engine/schema-path.ts";

/** One value within a call's input. */
export interface Field {
  value: JsonValue;
  /** The keys that lead to it, without list positions: "cards.number". */
  path: string;
  /** The last of those keys. An item of a list has none. */
  key?: string;
  /** Every schema that may apply to it. */
  schemas: Schema[];
}

/** Copies an input with the value that `replace` gives each field. `undefined` leaves it out. */
export function mapFields(
  input: JsonValue,
  roots: unknown[],
  replace: (field: Field) => JsonValue | undefined,
): JsonValue | undefined {
  function visit(
    given: JsonValue,
    path: string,
    candidates: unknown[],
    key?: string,
  ): JsonValue | undefined {
    const schemas = expand(candidates, roots);
    const value = replace({ value: given, path, key, schemas });
    if (Array.isArray(value)) {
      return value
        .map((item, index) => visit(item, path, itemSchemas(schemas, index)))
        .filter((item) => item !== undefined);
    }
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([name, item]) => {
        const kept = visit(
          item,
          path ? `${path}.${name}` : name,
          propertySchemas(schemas, name),
          name,
        );
        return kept === undefined ? [] : [[name, kept]];
      }),
    );
  }
  return visit(input, "", roots);
}

/** The schemas' `title` for each field of an input, by path. Absent when there are none. */
export function titlesOf(input: JsonValue, roots: unknown[]): Record<string, string> | undefined {
  const titles = new Map<string, string>();
  mapFields(input, roots, ({ value, path, key, schemas }) => {
    const title = schemas.find((schema) => typeof schema.title === "string")?.title;
    if (key !== undefined && title) titles.set(path, String(title));
    return value;
  });
  return titles.size > 0 ? Object.fromEntries(titles) : undefined;
}

/** Adds the schemas behind local references, and those of every branch. */
function expand(schemas: unknown[], roots: unknown[]): Schema[] {
  const found = new Set(schemas.filter(isRecord));
  for (const { $ref, allOf, anyOf, oneOf, then, else: otherwise } of found) {
    const branches = [
      roots.map((root) => resolveReference($ref, root)),
      allOf,
      anyOf,
      oneOf,
      then,
      otherwise,
    ].flat();
    for (const branch of branches) if (isRecord(branch)) found.add(branch);
  }
  return [...found];
}

function itemSchemas(schemas: Schema[], index: number): unknown[] {
  return schemas
    .flatMap(({ items, prefixItems }) => [items, prefixItems])
    .map((items) => (Array.isArray(items) ? items[index] : items));
}

function propertySchemas(schemas: Schema[], key: string): unknown[] {
  return schemas.flatMap(({ properties, patternProperties, additionalProperties }) => {
    if (isRecord(properties) && Object.hasOwn(properties, key)) return [properties[key]];
    return [additionalProperties, ...Object.values(patternProperties ?? {})];
  });
}
