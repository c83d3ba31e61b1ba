import type { Receipt } from "../../../components/action-receipt/data.ts";
import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";

/** The guard stopped a call before it ran. The message is written for the agent to read. */
export class BlockedError extends Error {
  override readonly name = "BlockedError";
  /** What was stopped and why, for a `BlockedNotice`. */
  readonly blocked: BlockedCall;
  /** The record of the refusal. Absent when the store would not take it. */
  readonly receipt: Receipt | undefined;
  /** The request to put to a person, when only their approval is missing. */
  readonly request: ApprovalRequestData | undefined;

  constructor(
    blocked: BlockedCall,
    more: { receipt?: Receipt; request?: ApprovalRequestData; cause?: unknown } = {},
  ) {
    super(`${blocked.capability} did not run. ${blocked.reason.text ?? ""}`.trim(), more);
    this.blocked = blocked;
    this.receipt = more.receipt;
    this.request = more.request;
  }
}

/** Someone tried to approve, decline, revoke or undo a call that was not made for them. */
export class NotAllowedError extends Error {
  override readonly name = "NotAllowedError";
}
