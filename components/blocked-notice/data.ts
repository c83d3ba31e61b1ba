import type { Party, Reason, RuleReference } from "../shared/action";

/** Something that may be done in place of the stopped call. */
export interface AllowedAlternative {
  /** The action in words: "Refund a customer". Without it, `pattern` is shown. */
  text?: string;
  /** A tool id, or an entry of a skill's list: "Bash(git status *)". */
  pattern?: string;
  /** The action's limit: "Up to $2,000". */
  limit?: string;
  /** Whether it runs on its own or asks first. */
  tier?: "auto" | "ask";
}

/** The smallest change that would let the call through. No kind of change turns protection off. */
export type NarrowestChange =
  /** Add these entries to the skill's `allowed-tools`. */
  | { kind: "add-to-skill"; entries: readonly string[]; file?: string }
  /** Set which skill is active, so that calls can be checked against its tools. */
  | { kind: "name-skill" }
  /** Raise or lower a rule's limit on one number, just enough to allow the call. */
  | { kind: "move-limit"; field: string; from: number; to: number; rule?: RuleReference }
  /** Make an exception for this call in the rule that forbids it. */
  | { kind: "add-exception"; rule?: RuleReference }
  /** Add a rule that lets this tool ask first. */
  | { kind: "add-rule"; capability: string }
  /** Give the access that the tool needs. */
  | { kind: "grant"; grants: readonly string[] }
  /** Have a person approve the call. */
  | { kind: "approve" };

/** A call that was stopped, or that would have been. */
export interface BlockedCall {
  /** An advisory call went ahead, and is only reported. */
  mode: "blocked" | "advisory";
  /** The tool's id: "billing.refund", "Bash". */
  capability: string;
  /**
   * The action, starting with a verb: "Refund $4,800 to Ada Okafor". Without it, the id is shown.
   */
  text?: string;
  /** The exact command, path or address that was stopped. It is shown as code. */
  detail?: string;
  /** Who made the call. */
  actor?: Party;
  /** What stopped it. */
  reason: Reason;
  /**
   * What is left of the total that stopped it. `currency` is an ISO 4217 code, and `resetsAt` the
   * ISO time when the total starts again, if it does.
   */
  allowance?: { remaining: number; max: number; currency?: string; resetsAt?: string };
  /** The active skill, when the reason's code is "skill". */
  skill?: { name: string; file?: string };
  /** What may be done instead. For a skill, its declared list. */
  allowed: readonly AllowedAlternative[];
  /** Absent when no change of policy would help, or when naming one would reveal a hidden tool. */
  change?: NarrowestChange;
}
