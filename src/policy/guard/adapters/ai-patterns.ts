import type { Receipt } from "../../../../components/action-receipt/data.ts";
import type {
  ApprovalRequestData,
  ApprovalScope,
} from "../../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../../components/blocked-notice/data.ts";
import { own } from "../../core/collections.ts";

/** The SDK's answer has no scope, so the wider one travels as its reason. */
export const FOR_PURPOSE = "Approved for this purpose.";

/** What the guard has told the browser of one tool call. */
export interface ShownCall {
  request?: ApprovalRequestData;
  receipt?: Receipt;
  blocked?: BlockedCall;
}

/** What `guardChat` adds to a message's metadata, by tool call id. */
export interface ChatMetadata {
  upfront?: Record<string, ShownCall>;
}

/** What `useChat` returns, as far as the patterns use it, and the app's way to undo. */
export interface ChatActions<Message> {
  addToolApprovalResponse(answer: { id: string; approved: boolean; reason?: string }): unknown;
  setMessages(update: (messages: Message[]) => Message[]): void;
  /** Has the server call `guard.undo`, and gives the receipt. Without it there is no Undo. */
  undo?(receiptId: string): Promise<Receipt>;
}

/** The props of the one pattern that a part calls for, if any. */
export interface PartPatterns {
  approval?: {
    variant: "compact";
    request: ApprovalRequestData;
    onApprove?: (scope: ApprovalScope) => unknown;
    onDecline?: () => unknown;
  };
  receipt?: { variant: "compact"; receipt: Receipt; onUndo?: (id: string) => Promise<void> };
  blocked?: { variant: "compact"; blocked: BlockedCall };
}

interface ToolPart {
  toolCallId?: string;
  state?: string;
  approval?: { id: string; approved?: boolean };
}

const variant = "compact";

const callsIn = ({ metadata }: { metadata?: unknown }): ChatMetadata["upfront"] =>
  (metadata as ChatMetadata | undefined)?.upfront;

/** Turns a part of a `useChat` message into the props of its pattern. Other parts give none. */
export function patternsOf<Message extends { id: string; metadata?: unknown }>(
  message: Message,
  part: { type: string },
  chat: ChatActions<Message>,
): PartPatterns {
  const { toolCallId = "", state, approval } = part as ToolPart;
  const { request, receipt, blocked } = own(callsIn(message), toolCallId) ?? {};

  if (receipt) {
    const { undo } = chat;
    if (!undo) return { receipt: { variant, receipt } };
    const onUndo = async (id: string): Promise<void> => {
      const call = { request, receipt: await undo(id) };
      const withOutcome = (it: Message): Message => {
        const upfront = { ...callsIn(it), [toolCallId]: call };
        return { ...it, metadata: { ...(it.metadata as object), upfront } };
      };
      chat.setMessages((all) => all.map((it) => (it.id === message.id ? withOutcome(it) : it)));
    };
    return { receipt: { variant, receipt, onUndo } };
  }
  if (blocked) return { blocked: { variant, blocked } };
  if (!request) return {};

  if (state === "approval-requested" && approval) {
    const answer = (approved: boolean, reason?: string): unknown =>
      chat.addToolApprovalResponse({ id: approval.id, approved, reason });
    const onApprove = ({ kind }: ApprovalScope): unknown =>
      answer(true, kind === "purpose" ? FOR_PURPOSE : undefined);
    return { approval: { variant, request, onApprove, onDecline: () => answer(false) } };
  }
  if (request.status !== "waiting") return { approval: { variant, request } };
  // The person has answered, and the server has not yet said what came of it.
  const pending = state === "output-error" ? "failed" : "working";
  const status = approval?.approved ? pending : "declined";
  return { approval: { variant, request: { ...request, status } } };
}
