import type { GuardParts } from "../attempt.ts";
import { partsOf } from "../guard.ts";
import type { Guard } from "../types.ts";
import { wasMadeFor } from "../who-may-answer.ts";
import { MOST_CALLS_READ, type ShownCall } from "./chat-metadata.ts";
import { receiptsOfReply } from "./chat-replies.ts";

/**
 * Reads the current state of a person's calls from the store, for `watchChatCalls`. The id of a
 * message stands for the calls that ran without asking in reply to it. The result leaves out an id that
 * is unknown or that belongs to someone else.
 */
export async function readChatCalls(
  guard: Guard,
  ids: readonly string[],
  person: string,
): Promise<Record<string, ShownCall>> {
  const parts = chatPartsOf(guard);
  if (!Array.isArray(ids) || ids.length > MOST_CALLS_READ) {
    throw new TypeError(
      `readChatCalls takes a list of at most ${MOST_CALLS_READ} ids. Pass the list that watchChatCalls sent.`,
    );
  }
  async function callsUnder(id: string): Promise<[string, ShownCall][]> {
    const stored = await storedCall(parts, id);
    const call = stored.receipt ?? stored.request;
    if (call) return wasMadeFor(call, person) ? [[id, stored]] : [];
    const receipts = await receiptsOfReply(parts.settings, person, id);
    return receipts.map((receipt) => [receipt.id, { receipt, messageId: id }]);
  }
  return Object.fromEntries((await Promise.all(ids.map(String).map(callsUnder))).flat());
}

/** Takes the id of a request or of a receipt. */
export async function storedCall(
  { approvals, settings }: GuardParts,
  id: string,
): Promise<ShownCall> {
  const tracked = await approvals.requests.get(id);
  const receipt = await settings.receipts.get(tracked?.receiptId ?? id);
  // The request says more about a call that never ran than its receipt does.
  const hasRun = receipt?.decision === "allowed";
  return { request: tracked?.request, receipt: hasRun ? receipt : undefined };
}

/** In a chat the answer comes in a later HTTP request, so no call waits for it. */
export function chatPartsOf(guard: Guard): GuardParts {
  const parts = partsOf(guard);
  if (!parts) {
    throw new TypeError("This is not a guard. Pass what createGuard returns, not a copy of it.");
  }
  return { ...parts, settings: { ...parts.settings, waitsForAnswers: false } };
}
