import type { Tier } from "../../../../components/shared/tier.ts";

export type OneOrMore<T> = T | readonly T[];

export const OPERATIONS = [
  "discover",
  "read",
  "create",
  "update",
  "delete",
  "execute",
  "share",
  "delegate",
] as const;
/** What a principal can do to a resource. Calling a tool is `execute`. */
export type Operation = (typeof OPERATIONS)[number];

export const DISPOSITIONS = [
  "always_agent_tool",
  "optional_agent_tool",
  "control_plane_owned",
] as const;
/** Whether the agent always has a capability, has it with a grant, or leaves it to the platform. */
export type Disposition = (typeof DISPOSITIONS)[number];

export const VISIBILITIES = ["hidden", "listed", "inspectable", "usable"] as const;
/** Whether a principal sees nothing of a tool, sees its name, sees its schema, or can call it. */
export type Visibility = (typeof VISIBILITIES)[number];

export const RISK_LEVELS = ["low", "medium", "high", "critical"] as const;
export type RiskLevel = (typeof RISK_LEVELS)[number];

export interface RiskFactors {
  sensitivity?: RiskLevel;
  externalImpact?: RiskLevel;
  money?: RiskLevel;
  socialImpact?: RiskLevel;
  /** `false` raises the risk by one level. */
  reversible?: boolean;
}

/** One level, or a level for each factor, of which the highest counts. */
export type Risk = RiskLevel | RiskFactors;

export type Scalar = string | number | boolean;

/** A condition on one input. It is enforced by `decide`, and written out as a row's limit. */
export interface Limit {
  /** The input's name, with dots for a nested one. In a list, every item is checked. */
  input: string;
  /** At most this. */
  max?: number;
  /** At least this. */
  min?: number;
  /** More than this. */
  above?: number;
  /** Less than this. */
  below?: number;
  /** A list of at most this many items. */
  maxItems?: number;
  /** One of these values. */
  is?: OneOrMore<Scalar>;
  /** None of these values. */
  isNot?: OneOrMore<Scalar>;
  /** Text that matches one of these patterns, where `*` stands for anything. */
  matches?: OneOrMore<string>;
  /** A call may leave the input out: an auto rule then still applies, and a stricter one does not. */
  optional?: boolean;
  /** Writes numbers as money: `USD`. A call that names another currency is not within it. */
  currency?: string;
  /** The input counts the currency's smallest unit, such as cents. */
  minorUnits?: boolean;
  /** The word after a number: `days`. */
  unit?: string;
  /** What to call the input in a row. */
  label?: string;
}

export const PERIODS = ["purpose", "hour", "day", "month"] as const;

/** A cap on all the calls that a rule covers, taken together. The guard keeps the count. */
export interface Total {
  /** The number to add up, with dots for a nested one. Without it, calls are counted. */
  input?: string;
  /** At most this. */
  max: number;
  /** One total for each purpose, or for each hour, day or month of the calendar in UTC. */
  per: (typeof PERIODS)[number];
  /** Writes numbers as money: `USD`. A call that names another currency is not within it. */
  currency?: string;
  /** The input counts the currency's smallest unit, such as cents. */
  minorUnits?: boolean;
  /** What a row calls a purpose: `ticket`. The default is `task`. */
  purposeLabel?: string;
}

/** What an approval under an ask rule may cover. */
export interface ApprovalTerms {
  /** One exact call, or every call of the capability. The default is `this_action`. */
  scope?: "this_action" | "this_capability";
  purpose?: string;
  /** No approval lasts past this time. */
  expires?: string;
}

/** A principal may perform an operation on a resource, within a scope, under conditions. */
export interface Rule {
  /** Names the rule in decisions. */
  id?: string;
  /** Tool names, where `*` stands for anything. Short for `resource: "tool:NAME"`. */
  tool?: OneOrMore<string>;
  /** Resources as `kind:name`. */
  resource?: OneOrMore<string>;
  /** The default for a tool is `execute`. */
  operation?: OneOrMore<Operation>;
  tier: Tier;
  /** The row's sentence. Start it with a verb. */
  text?: string;
  /** Shown under the row. */
  note?: string;
  /** Conditions on the input, all of which must be met. */
  limit?: OneOrMore<Limit>;
  /** Your own words for the rule's conditions, shown as the row's limit: "Only to colleagues". */
  limitText?: string;
  /** A call that would go over it is refused. On an auto rule, `otherwise: ask` asks instead. */
  total?: Total;
  /** The tier of a call that does not meet this rule's conditions. */
  otherwise?: Tier;
  /** Your own words for the limit of the `otherwise` row: "To anyone else". */
  otherwiseLimitText?: string;
  /** Who the rule is for, as `kind:name`. The default is everyone. */
  principal?: OneOrMore<string>;
  scope?: OneOrMore<string>;
  purpose?: OneOrMore<string>;
  /** The data that the action may use. */
  data?: OneOrMore<string>;
  /** From this time on, the rule does not apply. */
  expires?: string;
  risk?: Risk;
  approval?: ApprovalTerms;
}

/** The settings of one capability. They apply whichever rule matches. */
export interface CapabilitySettings {
  /** The row's sentence, where a rule gives none. */
  text?: string;
  note?: string;
  /** Its group in the contract. */
  group?: string;
  disposition?: Disposition;
  /** States that no tool does this. The capability gets a never row. */
  noTool?: boolean;
  /** The grants that it needs, all of them. */
  requires?: readonly string[];
  /** One level, or a level for each principal. If several apply, the most visible wins. */
  visibility?: Visibility | Readonly<Record<string, Visibility>>;
  risk?: Risk;
  /** Inputs to keep out of receipts, with dots for nested ones. */
  secret?: readonly string[];
  /** The goals that it serves. */
  goals?: readonly string[];
}

/** A named permission. A capability that `requires` it is available only to those who have it. */
export interface Grant {
  grant: string;
  /** Who has it. The default is everyone. */
  to?: OneOrMore<string>;
  purpose?: OneOrMore<string>;
  scope?: OneOrMore<string>;
  expires?: string;
}

/** Lets one principal act with some or all of another's rights, and never with more. */
export interface Delegation {
  from: string;
  to: string;
  /** The tools that are delegated. With neither this nor `resource`, everything is delegated. */
  tool?: OneOrMore<string>;
  resource?: OneOrMore<string>;
  operation?: OneOrMore<Operation>;
  /** `ask` makes the delegate ask first, even where the delegator does not have to. */
  tier?: "auto" | "ask";
  limit?: OneOrMore<Limit>;
  purpose?: OneOrMore<string>;
  scope?: OneOrMore<string>;
  expires?: string;
}

/** One step of a sample. The rules give its tier. */
export interface SampleAction {
  tool?: string;
  input?: Readonly<Record<string, unknown>>;
  operation?: Operation;
  resource?: string;
  purpose?: string;
  scope?: string;
  data?: readonly string[];
  /** The default is the row's sentence. */
  text?: string;
}

/** A request, and the calls that the agent would make for it. */
export interface SampleRequest {
  id?: string;
  request: string;
  steps: readonly SampleAction[];
}

/** What is allowed. The strictest matching rule wins, whatever the order of the rules. */
export interface Policy {
  $schema?: string;
  version: 1;
  /** The tier of a call that no rule matches: never, unless set. */
  default?: Tier;
  /** Who acts when a call names no principal. */
  principal?: string;
  /** The language of its texts, such as `de`. It sets the number format, and turns off English checks. */
  locale?: string;
  /** Translations of generated limits and reasons, by their English template. */
  templates?: Readonly<Record<string, string>>;
  rules?: readonly Rule[];
  /** By tool name, or by a name of your own for something that has no tool. */
  capabilities?: Readonly<Record<string, CapabilitySettings>>;
  /** Other names of a tool, each with the tool whose rules and rows it shares. */
  aliases?: Readonly<Record<string, string>>;
  grants?: readonly (Grant | string)[];
  /** The members of each group or organization. */
  members?: Readonly<Record<string, readonly string[]>>;
  delegations?: readonly Delegation[];
  samples?: readonly SampleRequest[];
}
