import { fieldAt } from "../core/engine/schema-path.ts";
import type { Tool } from "../core/model.ts";

/** An input that holds one value, at a path with dots. */
export function inputWith(path: string, value: unknown): unknown {
  return path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
}

/** False only where the tool's schema lists fields, and the path's is not among them. */
export function mayHave({ inputSchema }: Tool, path: string): boolean {
  return fieldAt(inputSchema, path) !== undefined;
}
