import { isRecord } from "../core/collections.ts";

const MAX_DEPTH = 64;

/**
 * Copies a call's input, so that the caller can't change it between the decision and the action.
 * Throws on a value that a receipt could not record exactly.
 */
export function copyInput<Input>(input: Input): Input {
  return copy(input, "input", 0) as Input;
}

function copy(value: unknown, path: string, depth: number): unknown {
  if (depth > MAX_DEPTH) {
    throw new TypeError(`The input refers to itself, or is nested over ${MAX_DEPTH} levels deep.`);
  }
  if (value === null || value === undefined) return value;
  if (typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) {
    return value;
  }
  if (value instanceof Date && !Number.isNaN(value.getTime())) return new Date(value);
  if (Array.isArray(value)) {
    return Array.from(value, (item, index) => copy(item, `${path}.${index}`, depth + 1));
  }
  if (isPlainObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, copy(item, `${path}.${key}`, depth + 1)]),
    );
  }
  throw new TypeError(`${path} is not JSON data. Pass text, finite numbers, lists and objects.`);
}

// This counts prototypes, because an object from an iframe or a VM has another Object.prototype.
function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (!isRecord(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
