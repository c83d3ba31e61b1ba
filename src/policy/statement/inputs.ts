import { isRecord, toList } from "../core/collections.ts";
import { fieldAt } from "../core/engine/schema-path.ts";
import type { Limit } from "../core/format/types.ts";
import type { Tool } from "../core/model.ts";

/** Builds a call's input from values, each at a path with dots. */
export function inputOf(values: Iterable<readonly [path: string, value: unknown]>): unknown {
  const input: Record<string, unknown> = Object.create(null);
  for (const [path, value] of values) {
    const keys = path.split(".");
    const last = keys.pop() ?? path;
    let parent = input;
    for (const key of keys) {
      const child = parent[key];
      parent[key] = isRecord(child) ? child : Object.create(null);
      parent = parent[key] as Record<string, unknown>;
    }
    parent[last] = value;
  }
  return input;
}

/** False only where the tool's schema lists fields, and the path's is not among them. */
export function mayHave({ inputSchema }: Tool, path: string): boolean {
  return fieldAt(inputSchema, path) !== undefined;
}

/** A word that is unlikely to be in any rule. */
export const OTHER = "other";

/** A name that matches the pattern. */
export const instanceOf = (pattern: string): string => pattern.replaceAll("*", OTHER);

/** A value from each side of every boundary that these limits draw. */
export function valuesAround(limits: readonly Limit[]): unknown[] {
  const bounds = limits
    .flatMap(({ max, min, above, below }) => [max, min, above, below])
    .filter((bound) => bound !== undefined)
    .sort((a, b) => b - a);
  const numbers = bounds.flatMap((bound, index) => {
    const next = bounds[index + 1] ?? bound - 2;
    return [...(index === 0 ? [bound + 1] : []), bound, (bound + next) / 2];
  });
  const others = limits.flatMap(({ is, isNot, matches, maxItems }) => {
    const named = [...toList(is), ...toList(isNot), ...toList(matches).map(instanceOf)];
    if (maxItems === undefined) return named;
    const item = named[0] ?? OTHER;
    // Past any real list, one more item tells nothing new.
    const lengths = [maxItems, maxItems + 1].map((length) => Math.min(length, 100_000));
    return [...named, ...lengths.map((length) => Array<unknown>(length).fill(item))];
  });
  return [...numbers, ...others, ...(others.length > 0 ? [OTHER] : [])];
}
