import type { Receipt } from "../../../components/action-receipt/data.ts";
import type {
  ActionPreview,
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import type { JsonValue, Party } from "../../../components/shared/action.ts";
import type { Action, Agent, Context } from "../core/model.ts";
import type { GuardStore, ReceiptStore } from "./store.ts";

/** Who is calling, and why. The app says so; never take it from the model. */
export type Caller = Omit<Context, "now">;

/** One call for `guard.run`. */
export interface GuardedCall<Input = unknown> extends Caller {
  tool: string;
  /** JSON data. The action gets a copy, taken before anything is decided. */
  input?: Input;
  /** A JSON Schema to read secrets from, beside the one that the agent has for the tool. */
  inputSchema?: unknown;
  /** Gives up on a call that has not started, such as one waiting for an approval. */
  signal?: AbortSignal;
}

/** What the app knows about one tool that a policy cannot say. */
export interface ToolDetails {
  /** Puts a call in words, and says what it would affect. If this throws, the call does not run. */
  describe?(input: unknown): { text?: string; resource?: string; preview?: ActionPreview };
  /** The resource and data that a call uses, for a policy that has rules about them. */
  uses?(input: unknown): Pick<Action, "operation" | "resource" | "data">;
  /** What to keep of the output: a line for people, and whatever `undo` will need. */
  outcome?(output: unknown): { message?: string; data?: JsonValue };
  /** Reverses a call, from its receipt alone. With this, a tool is reversible unless its risk says not. */
  undo?(receipt: Receipt): unknown;
  /** The stronger control for this tool is a review by someone else, not authentication. */
  review?: boolean;
  /** The tool changes nothing, so a call that runs with no control leaves no receipt. */
  readOnly?: boolean;
}

export interface GuardOptions {
  /** The tools and their rules. A function is asked anew for each decision. */
  agent: Agent | (() => Agent | Promise<Agent>);
  /** Keeps requests, approvals, totals and receipts, for every guard that is given it. */
  store?: GuardStore;
  /** For receipts alone. By default, in memory. To share all that a guard keeps, pass `store`. */
  receipts?: ReceiptStore;
  /** By tool name. */
  details?: Readonly<Record<string, ToolDetails>>;
  /**
   * Told of a request when it is made and whenever it changes. With this, a call that needs an
   * approval waits for the answer. Without it, the call is refused and carries the request.
   */
  onRequest?: (request: ApprovalRequestData) => unknown;
  /** Told of a receipt whenever it has been stored. */
  onReceipt?: (receipt: Receipt) => unknown;
  /** Told of each call that is stopped. */
  onBlocked?: (blocked: BlockedCall) => unknown;
  /** Told of a fault that no caller can be: a listener that threw, an outcome that was not stored. */
  onError?: (error: unknown) => void;
  /** Authenticates the person again, or has the call reviewed. Only `true` lets it go on. */
  stepUp?: (request: ApprovalRequestData, by: Party) => boolean | Promise<boolean>;
  /** Makes a previewed call wait for `approve`. By default it is shown, then runs. */
  holdPreviews?: boolean;
  /** The name to show for a principal's id. */
  nameOf?: (id: string) => string | undefined;
  /** Where in the product approvals can be revoked: "Settings, under Approvals". */
  revokeAt?: string;
  /** How long a request waits, and an approval of one action stays good. Ten minutes by default. */
  requestLifetimeMs?: number;
  /** The longest that an approval for a purpose lasts. An hour by default. */
  purposeLifetimeMs?: number;
  /** The clock. */
  now?: () => Date;
}

export interface Guard {
  /** Decides a call and, if it may run, runs `action`. Otherwise throws a `BlockedError`. */
  run<Input, Output>(
    call: GuardedCall<Input>,
    action: (input: Input) => Output | PromiseLike<Output>,
  ): Promise<Output>;
  /** Whether the caller could make any call of this tool now. */
  canUse(tool: string, caller?: Caller): Promise<boolean>;
  /** Says yes to a waiting request. False if it is no longer waiting, or the step-up failed. */
  approve(id: string, answer: Answer): Promise<boolean>;
  /** Says no. False if the request already has its answer. */
  decline(id: string, answer?: { by: Party }): Promise<boolean>;
  /** Takes an approval back. False if nothing was left of it. */
  revoke(id: string): Promise<boolean>;
  /** The requests that still wait, and those whose approval is still good. */
  requests(): Promise<ApprovalRequestData[]>;
  /** Reverses a call, once. If the tool's `undo` fails, the receipt that comes back says why. */
  undo(receiptId: string, options: { by: Party }): Promise<Receipt>;
  readonly receipts: ReceiptStore;
}

export interface Answer {
  /** Who answers. The app has authenticated them. */
  by: Party;
  /** One of the request's `scopes`, or that purpose until an earlier time. By default, this action. */
  scope?: ApprovalScope;
}
