/** A value that survives `JSON.stringify`. */
export type JsonValue =
  string | number | boolean | null | readonly JsonValue[] | { readonly [key: string]: JsonValue };

/** A person, agent or service. */
export interface Party {
  /** As the policy names it: "user:maya". */
  id: string;
  /** As people know it: "Maya Chen". Without it, the id is shown. */
  name?: string;
}

/** What a person must do before a call runs, from the least effort to the most. */
export type ApprovalControl = "preview" | "confirm" | "step-up" | "review";

/** Where a rule is written. */
export interface RuleReference {
  /** Its id, or its path in the policy: "rules[3]". */
  id?: string;
  /** The file that contains the rule. */
  file?: string;
  /** The rule's line in that file, counted from 1. */
  line?: number;
}

/** What decided a call. */
export type ReasonCode =
  /** The policy decided, by one of its rules or by its default. */
  | "policy"
  /** The call is outside a skill's `allowed-tools`. */
  | "skill"
  /** The shield requires an active skill and found none. */
  | "no-skill"
  /** A person has to approve the call, and nobody has yet. */
  | "unapproved"
  /** A person declined. */
  | "declined"
  /** Nobody answered in time, or the approval expired. */
  | "expired"
  /** The approval was revoked. */
  | "revoked"
  /** The caller gave up before the call ran. */
  | "cancelled"
  /** The guard could not reach a decision. */
  | "undecided"
  /** The receipt could not be stored. */
  | "unrecorded";

/** Why a call ran, had to ask, or was stopped. */
export interface Reason {
  /** The kind of reason. */
  code: ReasonCode;
  /** The specifics, as a plain sentence: "Refunds over $2,000 are for the billing team." */
  text?: string;
  /** The deciding rule, if one matched. */
  rule?: RuleReference;
}

/** One call of one tool: who does what to what. */
export interface ActionSummary {
  /** Who makes the call. */
  actor: Party;
  /** Who the actor works for. If that principal works for another in turn, that one comes next. */
  onBehalfOf?: readonly Party[];
  /** The tool's id: "billing.refund". */
  capability: string;
  /** The action, starting with a verb: "Refund $180 to Ada Okafor". */
  text: string;
  /** What it acts on: "Order 1042". */
  resource?: string;
  /** The goal that the call serves: "Resolve ticket 4821". */
  purpose?: string;
  /** The call's input, without its secrets. */
  input?: JsonValue;
  /** The paths of the secrets that were left out of `input`: "card.number". */
  withheld?: readonly string[];
}
