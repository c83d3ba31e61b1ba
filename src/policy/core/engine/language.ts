import { own } from "../collections.ts";
import type { Policy, Scalar } from "../format/types.ts";

/** How a policy's generated limits and reasons are worded. */
export type Language = Pick<Policy, "locale" | "templates">;

/** An English template, or the policy's translation of it, with its `{names}` filled in. */
export function say(
  { templates }: Language,
  template: string,
  values: Readonly<Record<string, Scalar>> = {},
): string {
  return (own(templates, template) ?? template).replace(/\{(\w+)\}/g, (written, name: string) =>
    String(own(values, name) ?? written),
  );
}

/** "a, b or c" */
export function anyOf(items: readonly Scalar[], language: Language = {}): string {
  if (items.length < 2) return items.join("");
  return say(language, "{a} or {b}", { a: items.slice(0, -1).join(", "), b: items.at(-1) ?? "" });
}
