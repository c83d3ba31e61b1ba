import type { Capability } from "../../../components/capability-statement/types.ts";
import type { Tier } from "../../../components/shared/tier.ts";
import type {
  ApprovalTerms,
  Delegation,
  Disposition,
  Grant,
  Operation,
  Policy,
  Risk,
} from "./format/types.ts";

export type { Tier };

/** A place in a file. Lines count from 1. */
export interface Origin {
  readonly file: string;
  readonly line?: number;
}

/** Something that an agent can call, whichever format it came from. */
export interface Tool {
  name: string;
  title?: string;
  description?: string;
  /** The JSON Schema of its input. */
  inputSchema?: Record<string, unknown>;
  /** MCP's hints. They can suggest a tier for a person to review, but they never set one. */
  annotations?: Record<string, unknown>;
  /** MCP's `_meta`. */
  meta?: Record<string, unknown>;
  /** The server or namespace that it belongs to. */
  server?: string;
  /** What the tool's own SDK does with a call. A policy can only make this stricter. */
  approval?: Tier | "sometimes";
  /** The grants that it needs, all of them. */
  requires?: readonly string[];
  risk?: Risk;
  sideEffects?: readonly string[];
  /** The agent cannot see it, so it has no row. */
  hidden?: boolean;
  /** The model's provider runs it, so nothing in the app can stop a call. */
  providerRun?: boolean;
  /** What its source leaves unknown. It is added to the statement's warnings. */
  warning?: string;
  origin?: Origin;
}

/** A tier for each row id. It can only make the row stricter. An empty value is the same as no choice. */
export type Choices = Readonly<Record<string, Tier | undefined | null>>;

/** Who is acting, when and why. */
export interface Context {
  /** The time that expiries are compared with. */
  now: Date | string | number;
  /** As `kind:name`. The default is the policy's `principal`. */
  principal?: string;
  /** The delegator whose rights are being used. */
  onBehalfOf?: string;
  purpose?: string;
  scope?: string;
  /** Grants given at run time, beside the policy's. */
  grants?: readonly (Grant | string)[];
  /** The rows that this person has made stricter. Store them for each person, and pass them each time. */
  choices?: Choices;
  /** Delegations made at run time, beside the policy's. */
  delegations?: readonly Delegation[];
}

/** A call of a tool, or an operation on another resource. If it is both, the rules must allow both. */
export interface Action {
  tool?: string;
  input?: unknown;
  operation?: Operation;
  /** As `kind:name`. */
  resource?: string;
  /** The data that the action uses. */
  data?: readonly string[];
}

/** One action in its context. */
export interface Call extends Action, Context {}

/** What must happen before a call runs. `step-up` is confirmation plus authentication or review. */
export type Control = "run" | "preview" | "confirm" | "step-up";

/** The rule that decided, and where it is written. */
export interface DecidingRule {
  /** Its id, its text in the host's syntax, or its path in the policy: `rules[3]`. */
  readonly name: string;
  readonly origin?: Origin;
}

/** A tier, and why. */
export interface Verdict {
  tier: Tier;
  /** One plain sentence. It never quotes the call's input. */
  reason: string;
  /** Absent when no rule applies to the call. */
  rule?: DecidingRule;
}

/** The kind of thing that decided, for code to branch on. */
export type Cause =
  | "rule"
  | "default"
  | "disposition"
  | "grant"
  | "visibility"
  | "delegation"
  | "risk"
  | "total"
  | "choice"
  | "tool-approval"
  | "unknown-tool"
  | "host";

/** The result of deciding one call. */
export interface Decision extends Verdict {
  cause: Cause;
  /** Absent when the tier is never. `confirm` and `step-up` always come with ask. */
  control?: Control;
  /** The risk that picked the control, if one did. */
  risk?: Risk;
  /** What an approval may cover: the narrowest terms of the ask rules that apply. */
  approval?: ApprovalTerms;
}

/** A row of the statement, with what decided it. */
export interface Row extends Capability {
  disposition: Disposition;
  reason: string;
  rule?: DecidingRule;
  /** Its group in the contract. */
  group?: string;
  /** Its text comes from the tool's own words, and no person has reviewed it. */
  isGenerated?: true;
}

/** Rows, and what a developer should know about them. */
export interface Description {
  rows: Row[];
  /** Each starts with `file:line: ` where that is known. */
  warnings: string[];
}

/** What a host needs to know about a policy that is applied on top of its rules. */
export interface Overlay {
  /** The tools and patterns that the policy names. Each needs a row of its own. */
  named: readonly string[];
  /** Whether the policy treats two tools the same, so that they can share a row. */
  isAlike(tool: string, other: string): boolean;
  /** Whether the policy gives a tool's row a text, so that the generated one is not shown. */
  hasText?(tool: string): boolean;
  /** The language of the tools' descriptions. */
  locale?: string;
}

/** The rules of an agent host, such as Claude Code, which decides calls in its own way. */
export interface Host {
  /** What messages call it. */
  name?: string;
  /** Every tool that the agent has under this host: built-in ones, and listed ones as it names them. */
  tools: readonly Tool[];
  /** For each tool that the host renamed, the name that it had. */
  listedNames: ReadonlyMap<string, string>;
  /** What the host calls a tool. A server's own name for one may fit the tools of several servers. */
  namesOf(tool: string): readonly string[];
  /** Judges any call, also of a tool that is not in `tools`. */
  decide(tool: string, input: unknown): Verdict;
  /** Every row. A row's `toolId` is the name of one of `tools` wherever one fits. */
  describe(overlay?: Overlay): Description;
  /** The rows of one tool, even if `describe` includes it in another tool's row. */
  describeTool(tool: string): Row[];
  /** JSON data that changes whenever the rules do. It goes into the fingerprint. */
  rules: unknown;
}

/** Tools, and the rules that govern them. Make one with `defineAgent` or `readAgent`. */
export interface Agent {
  readonly tools: readonly Tool[];
  readonly policy?: Policy;
  readonly host?: Host;
  /** No tool list was given, so any name is judged by the rules. */
  readonly hasUnlistedTools?: boolean;
  /** The warnings from reading its files. */
  readonly warnings: readonly string[];
}
