import type { Receipt } from "../../../../components/action-receipt/data.ts";
import type { ApprovalRequestData } from "../../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../../components/blocked-notice/data.ts";
import { digestOf } from "../../core/digest.ts";

// What the server and the browser have to agree on.

/** The SDK's answer has no scope, so an approval for the whole purpose is sent as this reason. */
export const FOR_PURPOSE = "Approved for this purpose.";

/** The most ids that `readChatCalls` takes at once. */
export const MOST_CALLS_READ = 100;

/** What the server has told the browser about one tool call. */
export interface ShownCall {
  /** The request for approval, if the call needed one. */
  request?: ApprovalRequestData;
  /** The receipt, once the call has started to run. */
  receipt?: Receipt;
  /** Why the guard stopped the call, if it did. */
  blocked?: BlockedCall;
  /** The person's message that led to the call, if the call was found by that message's id. */
  messageId?: string;
  /** Set by the browser when an undo got no reply, and so may or may not have happened. */
  isUndoUnconfirmed?: boolean;
}

/** What `guardChat` adds to a message's metadata. Read it with `patternsOf`. */
export interface ChatMetadata {
  upfront?: Record<string, ShownCall>;
}

/** What the model is told in place of an output that was lost. */
export function alreadyRanText({ capability, result: { status, message = "" } }: Receipt): string {
  return `${capability} has already run, and its status is "${status}". ${message}`.trim();
}

/**
 * A call that the SDK asked about is keyed by its approval id. Any other call is keyed by this
 * prefix and its position in the conversation, because some providers reuse tool call ids.
 */
export function keyPrefixOf(toolCallId: string, toolName: string, input: unknown): string {
  return `${digestOf([toolCallId, toolName, input]).slice(0, 16)}@`;
}
