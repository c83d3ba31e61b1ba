import type { Receipt } from "../../../../components/action-receipt/data.ts";
import type {
  ApprovalRequestData,
  ApprovalScope,
} from "../../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../../components/blocked-notice/data.ts";
import { messageOf } from "../../core/input-error.ts";
import {
  hasOpenQuestion,
  isAnswerable,
  isFinal,
  isSendable,
  reopenQuestion,
} from "./chat-answers.ts";
import { callOf, updateCalls, type ChatMessage, type ChatPart } from "./chat-messages.ts";
import { FOR_PURPOSE, type ShownCall } from "./chat-metadata.ts";

/** The parts of `useChat`'s result that the patterns use, and the app's way to undo. */
export interface ChatActions<Message> {
  messages?: readonly Message[];
  status?: string;
  addToolApprovalResponse(answer: { id: string; approved: boolean; reason?: string }): unknown;
  setMessages(update: (messages: Message[]) => Message[]): void;
  /**
   * Asks the server to call `guard.undo`, and returns the receipt. If it rejects, the receipt
   * shows the error's message. Without it there is no Undo button.
   */
  undo?(receiptId: string): Promise<Receipt>;
}

/** The props of the one pattern that a part needs, if it needs one. */
export interface PartPatterns {
  approval?: {
    variant: "compact";
    request: ApprovalRequestData;
    delivery?: "sending" | "queued" | "failed";
    allowDeclineNote?: boolean;
    onApprove?: (scope: ApprovalScope) => unknown;
    onDecline?: (note?: string) => unknown;
  };
  receipt?: {
    variant: "compact";
    receipt: Receipt;
    labels?: { undoFailed: string };
    onUndo?: (id: string) => Promise<void>;
  };
  blocked?: { variant: "compact"; blocked: BlockedCall };
}

const variant = "compact";

/** Turns a part of a `useChat` message into the props of its pattern. Other parts give no props. */
export function patternsOf<Message extends ChatMessage>(
  message: Message,
  part: { type: string },
  chat: ChatActions<Message>,
): PartPatterns {
  const { state, approval } = part as ChatPart;
  const call = callOf(message, part);
  const { request, receipt, blocked } = call;
  const { messages = [message], status } = chat;
  const isLast = messages.at(-1)?.id === message.id;
  const isInFlight = isLast && status !== "ready" && status !== "error";

  if (request && receipt?.result.status === "unknown" && isInFlight && !isFinal(part)) {
    return { approval: { variant, request: { ...request, status: "working" } } };
  }
  if (receipt) {
    const labels = call.isUndoUnconfirmed
      ? { undoFailed: "Undo could not be confirmed" }
      : undefined;
    return { receipt: { variant, receipt, labels, onUndo: undoIn(chat, receipt) } };
  }
  if (blocked) return { blocked: { variant, blocked } };
  if (!request) return {};
  if (!approval || !isAnswerable(call)) return { approval: { variant, request } };

  if (isFinal(part) && !isInFlight) {
    // The SDK ended the call without the guard, as when its input no longer fits the schema.
    const failure = { stage: "start" } as const;
    return { approval: { variant, request: { ...request, status: "failed", failure } } };
  }

  let delivery: "sending" | "queued" | "failed" | undefined;
  if (state === "approval-requested") delivery = undefined;
  else if (!isFinal(part) && !isSendable(messages, approval.id)) delivery = "failed";
  else if (hasOpenQuestion(message)) delivery = "queued";
  else delivery = isInFlight ? "sending" : "failed";

  const answer = (approved: boolean, reason?: string): unknown => {
    chat.setMessages((all) => reopenQuestion(all, approval.id));
    return chat.addToolApprovalResponse({ id: approval.id, approved, reason });
  };
  return {
    approval: {
      variant,
      request: { ...request, status: "waiting" },
      delivery,
      allowDeclineNote: true,
      onApprove: ({ kind }) => answer(true, kind === "purpose" ? FOR_PURPOSE : undefined),
      onDecline: (note) => answer(false, note),
    },
  };
}

function undoIn<Message extends ChatMessage>(
  { undo, setMessages }: ChatActions<Message>,
  receipt: Receipt,
): ((id: string) => Promise<void>) | undefined {
  if (!undo) return undefined;
  const replied = (latest: Receipt): ShownCall => ({ receipt: latest, isUndoUnconfirmed: false });
  const failed = (error: unknown): ShownCall => {
    const by = receipt.onBehalfOf?.[0] ?? receipt.actor;
    const attempt = { by, at: new Date().toISOString(), error: messageOf(error) };
    return { receipt: { ...receipt, undo: attempt }, isUndoUnconfirmed: true };
  };
  return async (id) => {
    const change = await undo(id).then(replied, failed);
    setMessages((all) =>
      updateCalls(all, (call) => (call.receipt?.id === id ? { ...call, ...change } : call)),
    );
  };
}
