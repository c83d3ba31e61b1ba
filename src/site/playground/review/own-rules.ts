import type { Rule } from "upfront-ui/policy";
import { toList } from "../../../policy/core/collections.ts";

const PLAIN_FIELDS = [
  "id",
  "tool",
  "tier",
  "text",
  "note",
  "risk",
  "approval",
  "limit",
  "otherwise",
];

/** It has no field that the editor does not understand. */
export const isPlain = (rule: Rule): boolean =>
  Object.keys(rule).every((field) => PLAIN_FIELDS.includes(field));

export const isShared = (rule: Rule): boolean => toList(rule.tool).length > 1;

/**
 * Whether a rule can be edited for the tool of these names alone. One that lists several tools is
 * split first, unless it holds something, such as a total, that they may have in common.
 */
export function isOwnRule(rule: Rule, names: readonly string[]): boolean {
  if (rule.resource || rule.operation || rule.principal) return false;
  return (
    toList(rule.tool).some((name) => names.includes(name)) && (!isShared(rule) || isPlain(rule))
  );
}
