import { isRecord, own, toList } from "../collections.ts";

export type Schema = Record<string, unknown>;

/** What a tool's schema says of the input at a path with dots. */
export interface InputField {
  /** Its own schema, which is empty where the tool's schema does not go that deep. */
  schema: Schema;
  /** It is in a list, so a limit applies to each item and not to their sum. */
  isInList: boolean;
}

/** What a `$ref` such as "#/$defs/Card" points to in its own document. */
export function resolveReference(reference: unknown, root: unknown): unknown {
  if (typeof reference !== "string" || !reference.startsWith("#")) return undefined;
  return reference
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce((node, step) => (node as Schema | undefined)?.[step], root);
}

/** Generators such as Pydantic put a nested object behind a `$ref`, and an optional one in a union with null. */
export function unwrapSchema(schema: unknown, root: unknown): Schema {
  let current = isRecord(schema) ? schema : {};
  const seen = new Set<unknown>();
  for (;;) {
    const { $ref, anyOf, oneOf, allOf, ...rest } = current;
    const members = toList(anyOf ?? oneOf ?? allOf ?? resolveReference($ref, root));
    const [only, ...others] = members.filter((it) => !isRecord(it) || it.type !== "null");
    if (!isRecord(only) || others.length > 0 || rest.properties || seen.has(only)) return current;
    seen.add(only);
    current = { ...only, ...rest };
  }
}

/** Whether a schema says that there are fields beyond those in its `properties`. */
function isOpen(schema: Schema): boolean {
  const keywords = ["additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf"];
  return keywords.some((keyword) => schema[keyword]);
}

/** Returns undefined only if the schema lists its fields and this one is not among them. */
export function fieldAt(root: unknown, path: string): InputField | undefined {
  let schema = unwrapSchema(root, root);
  let isInList = false;
  for (const key of path.split(".")) {
    if (!isRecord(schema.properties)) return { schema: {}, isInList };
    const field = own(schema.properties, key);
    if (field === undefined) return isOpen(schema) ? { schema: {}, isInList } : undefined;
    schema = unwrapSchema(field, root);
    if (schema.items ?? schema.type === "array") {
      schema = unwrapSchema(schema.items, root);
      isInList = true;
    }
  }
  return { schema, isInList };
}
