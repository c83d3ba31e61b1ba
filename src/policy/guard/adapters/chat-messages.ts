import type { Receipt } from "../../../../components/action-receipt/data.ts";
import { own } from "../../core/collections.ts";
import { alreadyRanText, keyPrefixOf, type ChatMetadata, type ShownCall } from "./chat-metadata.ts";

/** The parts of the SDK's `UIMessage` that Upfront uses, so that `ai` is not a dependency. */
export interface ChatMessage {
  id: string;
  role?: string;
  metadata?: unknown;
  parts?: readonly { type: string }[];
}

/** A part of a message. Only a tool's part has more than a `type`. */
export interface ChatPart {
  type: string;
  toolCallId?: string;
  toolName?: string;
  input?: unknown;
  state?: string;
  approval?: { id: string; approved?: boolean; reason?: string };
}

export function partsIn(message: ChatMessage): readonly ChatPart[] {
  return message.parts ?? [];
}

export function callsIn({ metadata }: ChatMessage): Record<string, ShownCall> {
  return (metadata as ChatMetadata | undefined)?.upfront ?? {};
}

export function withCalls<Message extends ChatMessage>(
  message: Message,
  upfront: Record<string, ShownCall>,
): Message {
  return { ...message, metadata: { ...(message.metadata as object), upfront } };
}

/** Applies `update` to every call in a conversation. Unchanged messages keep their identity. */
export function updateCalls<Message extends ChatMessage>(
  messages: Message[],
  update: (call: ShownCall) => ShownCall,
): Message[] {
  return messages.map((message) => {
    const calls = callsIn(message);
    const updated = Object.entries(calls).map(([key, call]) => [key, update(call)] as const);
    const isChanged = updated.some(([key, call]) => call !== calls[key]);
    return isChanged ? withCalls(message, Object.fromEntries(updated)) : message;
  });
}

/** Adds each call that the conversation lacks, in a new message after the one that led to it. */
export function withLostCalls<Message extends ChatMessage>(
  messages: Message[],
  calls: readonly ShownCall[],
): Message[] {
  const known = new Set(messages.flatMap((it) => Object.values(callsIn(it))).map(idOf));
  const messageFor = (receipt: Receipt): ChatMessage => {
    const { id, capability: toolName, input = {} } = receipt;
    const result = { state: "output-available", output: alreadyRanText(receipt) };
    const part = { type: "dynamic-tool", toolCallId: id, toolName, input, ...result };
    return withCalls({ id, role: "assistant", parts: [part] }, { [id]: { receipt } });
  };
  return messages.flatMap((message) => [
    message,
    ...calls.flatMap(({ messageId, receipt }) =>
      receipt && messageId === message.id && !known.has(receipt.id)
        ? (messageFor(receipt) as Message)
        : [],
    ),
  ]);
}

export function idOf({ request, receipt }: ShownCall): string {
  return receipt?.id ?? request?.id ?? "";
}

/** What the server has said about the call in a part. */
export function callOf(message: ChatMessage, part: ChatPart): ShownCall {
  const { toolCallId } = part;
  if (toolCallId === undefined) return {};
  const calls = callsIn(message);
  const askedCallOf = ({ approval }: ChatPart): ShownCall | undefined =>
    approval && own(calls, approval.id);
  const asked = askedCallOf(part);
  if (asked) return asked;

  // Identical calls are matched in order: the second such part gets the second such entry.
  const prefix = prefixOf(part);
  const earlier = partsIn(message)
    .slice(0, Math.max(partsIn(message).indexOf(part), 0))
    .filter((it) => it.toolCallId === toolCallId && !askedCallOf(it) && prefixOf(it) === prefix);
  const positions = Object.keys(calls)
    .filter((key) => key.startsWith(prefix))
    .map((key) => Number(key.slice(prefix.length)))
    .sort((a, b) => a - b);
  // A lost call is keyed by its tool call id. So is every call in a message that version 0.1 stored.
  return own(calls, prefix + positions[earlier.length]) ?? own(calls, toolCallId) ?? {};
}

function prefixOf({ type, toolCallId = "", toolName, input }: ChatPart): string {
  return keyPrefixOf(toolCallId, toolName ?? type.replace(/^tool-/, ""), input);
}
