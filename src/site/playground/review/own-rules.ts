import type { Rule } from "upfront-ui/policy";
import { toList } from "../../../policy/core/collections.ts";

const BARE_FIELDS = ["id", "tool", "tier", "text"];
const PLAIN_FIELDS = [
  ...BARE_FIELDS,
  "note",
  "risk",
  "approval",
  "limit",
  "limitText",
  "otherwise",
  "otherwiseLimitText",
];

const hasOnly = (fields: readonly string[], rule: Rule): boolean =>
  Object.keys(rule).every((field) => fields.includes(field));

/** The rule gives only a tier and a text, so nothing else is lost if it is replaced. */
export const isBare = (rule: Rule): boolean => hasOnly(BARE_FIELDS, rule);

/** The rule can be copied for each of its tools with no change of meaning. A total can't. */
export const isPlain = (rule: Rule): boolean => hasOnly(PLAIN_FIELDS, rule);

/** The rule names one of these tools, and is for every person and every call of it. */
export const isAbout = (rule: Rule, names: readonly string[]): boolean =>
  !(rule.resource || rule.operation || rule.principal) &&
  toList(rule.tool).some((name) => names.includes(name));

/** The rule's tools, apart from these. */
export const otherToolsOf = (rule: Rule, names: readonly string[]): string[] =>
  toList(rule.tool).filter((name) => !names.includes(name));

/** The rule can be edited for these tools without affecting others, if need be by splitting it. */
export const isOwnRule = (rule: Rule, names: readonly string[]): boolean =>
  isAbout(rule, names) && (isPlain(rule) || otherToolsOf(rule, names).length === 0);

/** The rule applies only to some purposes, scopes or data. The form does not edit those. */
export const hasContext = ({ purpose, scope, data }: Rule): boolean => !!(purpose ?? scope ?? data);
