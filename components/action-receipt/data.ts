import type { ActionSummary, ApprovalControl, JsonValue, Party, Reason } from "../shared/action";

/** How a call ended. */
export type ReceiptStatus =
  | "done"
  /** It was stopped before it ran. */
  | "refused"
  /** It ran and reported an error. */
  | "failed"
  /** It was started and no outcome was recorded. It is still running, or was interrupted. */
  | "unknown"
  | "undoing"
  | "undone";

/** Who approved a call, and how. */
export interface ReceiptConfirmation {
  /** Who approved. */
  by: Party;
  /** What they did to confirm it. */
  control: ApprovalControl;
  /** Whether they approved this one call, or had already approved its purpose. */
  scope: "action" | "purpose";
  /** When they approved, as an ISO time. */
  at: string;
  /** The id of the approval that the call ran under. */
  approvalId: string;
}

/** The record of one call, as the guard stores it. */
export interface Receipt extends ActionSummary {
  /** The version of this format. */
  version: 1;
  /** The receipt's id, which `guard.undo` takes. */
  id: string;
  /** Whether the guard let the call start. */
  decision: "allowed" | "refused";
  /** Why it was allowed or refused. */
  reason: Reason;
  /** Null when nobody confirmed it. */
  confirmation: ReceiptConfirmation | null;
  /** Who declined, if that is why the call was refused. */
  declinedBy?: Party;
  /** The note that the person wrote when they declined. */
  declineNote?: string;
  /** When it was decided, as an ISO time. */
  timestamp: string;
  /** How it ended. `message` is the app's summary or the error, and `data` what Undo will need. */
  result: { status: ReceiptStatus; message?: string; data?: JsonValue };
  /**
   * Whether it can be undone. Undo is shown while this is true and the status is done. If that is
   * not known, leave it out, and nothing is shown about it.
   */
  reversible?: boolean;
  /** True if the call can only be reversed manually. The tool has no undo, so Undo is not shown. */
  undoByHand?: boolean;
  /** The latest attempt to undo it. When that fails, the status is done again and `error` says why. */
  undo?: { by: Party; at: string; error?: string };
}
