import type { Receipt } from "../../../components/action-receipt/data.ts";
import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";

/** The guard stopped a call before it ran. The message is written for the model to read. */
export class BlockedError extends Error {
  override readonly name = "BlockedError";
  /** What was stopped and why, for a `BlockedNotice`. */
  readonly blocked: BlockedCall;
  /** The record of the refusal. Absent when the store failed to save it. */
  readonly receipt: Receipt | undefined;
  /** The request to show to a person, when only their approval is missing. */
  readonly request: ApprovalRequestData | undefined;

  constructor(
    blocked: BlockedCall,
    more: { receipt?: Receipt; request?: ApprovalRequestData; cause?: unknown; why?: string } = {},
  ) {
    super(
      `${blocked.capability} did not run. ${more.why ?? blocked.reason.text ?? ""}`.trim(),
      more,
    );
    this.blocked = blocked;
    this.receipt = more.receipt;
    this.request = more.request;
  }
}

/** Someone tried to approve, decline, revoke or undo a call that was not made for them. */
export class NotAllowedError extends Error {
  override readonly name = "NotAllowedError";
}
