import type { JsonValue } from "../../../components/shared/action.ts";
import { isRecord } from "../core/collections.ts";

const MASK = "[secret]";
/** Masking anything shorter would blot out ordinary letters and digits. */
const SHORTEST_MASKED = 3;

export interface Redaction {
  /** The input without its secrets. */
  input: JsonValue;
  /** The paths that were left out. */
  withheld: string[];
  /** Masks the secrets wherever text repeats them, as an error message may. */
  mask: <Value>(value: Value) => Value;
}

/**
 * Leaves out what `paths` names ("card.number", which reaches through lists), and what the
 * schemas mark with `writeOnly: true` or `format: "password"`.
 */
export function redact(input: unknown, paths: readonly string[], roots: unknown[]): Redaction {
  const withheld = new Set<string>();
  const secrets = new Set<string>();

  function keep(value: JsonValue, path: string, schemas: unknown[]): JsonValue | undefined {
    const applying = expand(schemas, roots);
    if (paths.includes(path) || applying.some(marksSecret)) {
      withheld.add(path);
      for (const text of leaves(value)) if (text.length >= SHORTEST_MASKED) secrets.add(text);
      return undefined;
    }
    if (Array.isArray(value)) {
      return value
        .map((item, index) => keep(item, path, itemSchemas(applying, index)))
        .filter((item) => item !== undefined);
    }
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) => {
        const kept = keep(item, path ? `${path}.${key}` : key, propertySchemas(applying, key));
        return kept === undefined ? [] : [[key, kept]];
      }),
    );
  }

  const kept = keep(JSON.parse(JSON.stringify(input ?? {})), "", roots) ?? {};
  const mask = masker(secrets);
  return { input: mask(kept), withheld: [...withheld], mask };
}

type Schema = Record<string, unknown>;

function marksSecret(schema: Schema): boolean {
  return schema.writeOnly === true || schema.format === "password";
}

/** Follows local references and every branch: a secret under any of them is a secret. */
function expand(schemas: unknown[], roots: unknown[]): Schema[] {
  const found = new Set(schemas.filter(isRecord));
  for (const { $ref, allOf, anyOf, oneOf, then, else: otherwise } of found) {
    const branches = [
      roots.map((root) => resolve($ref, root)),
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

function resolve(reference: unknown, root: unknown): unknown {
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  return reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce((node, step) => (node as Schema | undefined)?.[step], root);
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

function leaves(value: JsonValue): string[] {
  if (typeof value === "string" || typeof value === "number") return [String(value)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leaves) : [];
}

function masker(secrets: Set<string>): Redaction["mask"] {
  // An error often quotes the request as JSON, or as part of an address.
  const spellings = [...secrets]
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      new URLSearchParams({ "": secret }).toString().slice(1),
    ])
    .sort((a, b) => b.length - a.length);
  const maskText = (text: string): string =>
    spellings.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);

  return (value) =>
    value === undefined
      ? value
      : JSON.parse(JSON.stringify(value), (_key, item: unknown) => {
          if (typeof item === "number" && secrets.has(String(item))) return MASK;
          return typeof item === "string" ? maskText(item) : item;
        });
}
