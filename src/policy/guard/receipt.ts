import type { Receipt, ReceiptConfirmation } from "../../../components/action-receipt/data.ts";
import type { Approval } from "../../../components/approval-request/data.ts";
import type { ActionSummary } from "../../../components/shared/action.ts";
import { refusalAfter } from "./refusal.ts";
import type { TrackedRequest } from "./tracked-request.ts";

type ReceiptFields = Omit<Receipt, keyof ActionSummary | "version" | "timestamp">;

export function newReceipt(
  summary: ActionSummary,
  now: Date,
  { id, ...fields }: ReceiptFields,
): Receipt {
  return { version: 1, id, timestamp: now.toISOString(), ...summary, ...fields };
}

/** The receipt of a call whose request is not approved. A later outcome replaces it. */
export function unapprovedReceipt(
  { request, receiptId }: Pick<TrackedRequest, "request" | "receiptId">,
  now: Date,
): Receipt {
  const { actor, onBehalfOf, capability, text, resource, purpose, input, withheld } = request;
  const summary = { actor, onBehalfOf, capability, text, resource, purpose, input, withheld };
  return newReceipt(summary, now, {
    id: receiptId,
    decision: "refused",
    reason: refusalAfter(request).reason,
    confirmation: null,
    declinedBy: request.declinedBy,
    declineNote: request.declineNote,
    result: { status: "refused" },
  });
}

export function confirmationOf(approval: Approval | undefined): ReceiptConfirmation | null {
  if (!approval) return null;
  const { id, by, control, scope, at } = approval;
  return { by, control, scope: scope.kind, at, approvalId: id };
}
