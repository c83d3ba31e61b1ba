import { isRecord, own } from "../collections.ts";

/** What a tool's schema says of the input at a path with dots. */
export interface InputField {
  /** Its own schema, which is empty where the tool's schema does not go that deep. */
  schema: Record<string, unknown>;
  /** It is in a list, so a limit applies to each item and not to their sum. */
  isInList: boolean;
}

/** Whether a schema says that there are fields beyond those in its `properties`. */
function isOpen(schema: Record<string, unknown>): boolean {
  const keywords = ["additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf"];
  return keywords.some((keyword) => schema[keyword]);
}

/** Returns undefined only if the schema lists its fields and this one is not among them. */
export function fieldAt(root: unknown, path: string): InputField | undefined {
  let schema = isRecord(root) ? root : {};
  let isInList = false;
  for (const key of path.split(".")) {
    if (!isRecord(schema.properties)) return { schema: {}, isInList };
    const field = own(schema.properties, key);
    if (field === undefined) return isOpen(schema) ? { schema: {}, isInList } : undefined;
    schema = isRecord(field) ? field : {};
    if (schema.items ?? schema.type === "array") {
      schema = isRecord(schema.items) ? schema.items : {};
      isInList = true;
    }
  }
  return { schema, isInList };
}
