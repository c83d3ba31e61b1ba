import type { Receipt } from "../../../components/action-receipt/data.ts";
import type {
  ActionPreview,
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import type { ActionSummary, JsonValue, Party } from "../../../components/shared/action.ts";
import type { Action, Agent, Context } from "../core/model.ts";
import type { GuardStore, ReceiptStore } from "./store.ts";

/** Who is calling, and why. Take it from your session, never from the model. */
export type Caller = Omit<Context, "now">;

/** One call for `guard.run`. */
export interface GuardedCall<Input = unknown> extends Caller {
  tool: string;
  /** JSON data. The guard copies it before deciding, and the action gets that copy. */
  input?: Input;
  /** A JSON Schema to read secrets and titles from, as well as the agent's own for the tool. */
  inputSchema?: unknown;
  /** Cancels a call that has not started, such as one that is waiting for an approval. */
  signal?: AbortSignal;
}

/** What the app knows about one tool that a policy cannot say. */
export interface ToolDetails {
  /** Describes a call and what it would affect. If this throws, the call does not run. */
  describe?(input: unknown): { text?: string; resource?: string; preview?: ActionPreview };
  /** The resource and data that a call uses, for a policy that has rules about them. */
  uses?(input: unknown): Pick<Action, "operation" | "resource" | "data">;
  /** What the receipt keeps of the output: a message for people, and the data that `undo` needs. */
  outcome?(output: unknown): { message?: string; data?: JsonValue };
  /** Reverses a call, given its receipt. The tool then counts as reversible, unless its risk has `reversible: false`. */
  undo?(receipt: Receipt): unknown;
  /** A call of critical risk needs a second person's review, in place of a step-up. */
  review?: boolean;
  /** The tool changes nothing. Its low-risk auto calls leave no receipt, unless a total counts them. */
  readOnly?: boolean;
}

export interface GuardOptions {
  /** The tools and their rules. If it is a function, the guard calls it for each decision. */
  agent: Agent | (() => Agent | Promise<Agent>);
  /**
   * Keeps requests, approvals, totals and receipts for every guard that shares it. A policy with a
   * `total` needs one. Without it, the guard keeps the rest in its own memory.
   */
  store?: GuardStore;
  /** Keeps the receipts, in place of `store`. */
  receipts?: ReceiptStore;
  /** How to describe and undo each tool's calls, by tool name. */
  details?: Readonly<Record<string, ToolDetails>>;
  /**
   * Called when a request is made and whenever it changes. With this, a call that needs an approval
   * waits for the answer. Without it, the call is refused and its error has the request.
   */
  onRequest?: (request: ApprovalRequestData) => unknown;
  /** Called with a receipt after it is stored, and again when it changes. */
  onReceipt?: (receipt: Receipt) => unknown;
  /** Called for each call that the guard stops. */
  onBlocked?: (blocked: BlockedCall) => unknown;
  /** Called with errors that can't be thrown to a caller, such as one from a listener. */
  onError?: (error: unknown) => void;
  /**
   * Lets other people approve, decline, revoke or undo a call. It is called for anyone whom the
   * call was not made for. Return `true` to allow them.
   */
  canAnswer?: (attempt: AnswerAttempt) => boolean | Promise<boolean>;
  /**
   * For a step-up, authenticates the person again and returns `true` if they pass. For a review,
   * waits for a second person and returns that person if they agree.
   */
  stepUp?: (request: ApprovalRequestData, by: Party) => boolean | Party | Promise<boolean | Party>;
  /**
   * At least 32 random characters, the same in every process that shares the `store`. It ties an
   * approval to a secret input without storing anything that reveals the secret. By default each
   * process makes its own key, and can't use another process's approval of a call with a secret.
   */
  secretKey?: string;
  /** Makes a previewed call wait for `approve`. By default it is shown, then runs. */
  holdPreviews?: boolean;
  /** The name to show for a principal's id. */
  nameOf?: (id: string) => string | undefined;
  /** Where in the product approvals can be revoked: "Settings, under Approvals". */
  revokeAt?: string;
  /** How long a request waits, and how long one action's approval lasts. Ten minutes by default. */
  requestLifetimeMs?: number;
  /** The longest that an approval for a purpose lasts. An hour by default. */
  purposeLifetimeMs?: number;
  /** Returns the current time. */
  now?: () => Date;
}

/** `approve`, `decline`, `revoke` and `undo` reject with a `NotAllowedError` for the wrong person. */
export interface Guard {
  /** Decides a call and, if it may run, runs `action`. Otherwise throws a `BlockedError`. */
  run<Input, Output>(
    call: GuardedCall<Input>,
    action: (input: Input) => Output | PromiseLike<Output>,
  ): Promise<Output>;
  /** Whether the rules allow the caller any call of this tool now. */
  canUse(tool: string, caller?: Caller): Promise<boolean>;
  /** Approves a waiting request. Returns false if it is no longer waiting, or the step-up failed. */
  approve(id: string, answer: Answer): Promise<boolean>;
  /** Declines a request. Returns false if it has been answered or has expired. */
  decline(id: string, answer?: Decline): Promise<boolean>;
  /** Takes an approval back. Returns false if it has been used or has expired. */
  revoke(id: string, answer?: { by: Party }): Promise<boolean>;
  /** The requests that are waiting or have a valid approval: everyone's, or one person's. */
  requests(query?: { person: string }): Promise<ApprovalRequestData[]>;
  /** Reverses a call, once. If the tool's `undo` fails, the returned receipt says why. */
  undo(receiptId: string, options: { by: Party }): Promise<Receipt>;
  readonly receipts: ReceiptStore;
}

export interface Answer {
  /** The signed-in person who approves. */
  by: Party;
  /** One of the request's `scopes`, or that purpose until an earlier time. By default, this action. */
  scope?: ApprovalScope;
}

export interface Decline {
  /** The signed-in person who declines. */
  by: Party;
  /** Their reason, in up to 500 characters. It reaches the model and the receipt. */
  note?: string;
}

/** Someone's attempt to act on a call, as `canAnswer` gets it. */
export interface AnswerAttempt {
  by: Party;
  action: "approve" | "decline" | "revoke" | "undo";
  /** The call's request or, for an undo, its receipt. */
  call: ActionSummary;
}
