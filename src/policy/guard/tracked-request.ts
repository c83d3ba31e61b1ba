import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { ApprovalKeys } from "./approval-keys.ts";

/** A request, as it is stored. */
export interface TrackedRequest {
  request: ApprovalRequestData;
  keys: ApprovalKeys;
  /** The rule's `approval.expires`, as an ISO time. No approval lasts past it. */
  deadline?: string;
  /** The id of the receipt of the call that asked. */
  receiptId: string;
  /** Only a call that names this request can use its approval. An identical call can't. */
  isForNamedCall?: boolean;
  /** The call that asked has taken the approval. */
  isSpent?: boolean;
  /** It can no longer be answered, revoked or used. */
  isClosed?: boolean;
}

export function updated(
  tracked: TrackedRequest,
  change: Partial<ApprovalRequestData>,
): TrackedRequest {
  return { ...tracked, request: { ...tracked.request, ...change } };
}

export function closed(
  tracked: TrackedRequest,
  change: Partial<ApprovalRequestData>,
): TrackedRequest {
  return { ...updated(tracked, { ...change, revocable: false }), isClosed: true };
}

export function isForOneAction(tracked: TrackedRequest): boolean {
  return tracked.request.approval?.scope.kind !== "purpose";
}

/** The milliseconds until the request expires, or until its approval does. */
export function timeLeft({ request }: TrackedRequest, now: Date): number {
  return Date.parse((request.approval ?? request).expiresAt) - now.getTime();
}
