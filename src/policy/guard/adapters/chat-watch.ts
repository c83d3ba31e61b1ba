import { canonicalJson } from "../../core/canonical-json.ts";
import { own } from "../../core/collections.ts";
import {
  callOf,
  idOf,
  partsIn,
  updateCalls,
  withLostCalls,
  type ChatMessage,
} from "./chat-messages.ts";
import { MOST_CALLS_READ, type ShownCall } from "./chat-metadata.ts";

/** The parts of `useChat`'s result that `watchChatCalls` uses, and the app's way to read calls. */
export interface WatchedChat<Message> {
  messages: readonly Message[];
  status?: string;
  setMessages(update: (messages: Message[]) => Message[]): void;
  /** Asks the server to call `readChatCalls` with these ids, and returns the result. */
  read(ids: string[]): Promise<Record<string, ShownCall>>;
}

/** How many of the latest messages are checked for calls that have no card. */
const MESSAGES_CHECKED = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 10_000;

/**
 * Keeps a chat's cards equal to the store, after a reload, a lost connection or an answer in
 * another tab. It reads at once, and again while a call is unfinished or the server can't be
 * reached. Call it when the chat mounts and when its `status` changes. It returns a stop function.
 */
export function watchChatCalls<Message extends ChatMessage>(
  chat: WatchedChat<Message>,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  const shown = chat.messages.flatMap((message) =>
    partsIn(message).map((part) => callOf(message, part)),
  );

  async function refresh(calls: ShownCall[], sentIds: string[], pause: number): Promise<void> {
    const ids = [...sentIds, ...calls.map(idOf)];
    if (ids.length === 0) return;
    // A failed read changes nothing on the page, and is tried again.
    const stored = await chat.read(ids).catch(() => undefined);
    if (isStopped) return;
    const latest = stored ? calls.map((call) => updated(call, own(stored, idOf(call)))) : calls;

    // A card that changed during the read, by the stream or an undo, is newer than the reply.
    const changes = new Map(
      calls
        .map((call, index) => [canonicalJson(call), latest[index]] as const)
        .filter(([before, after]) => before !== canonicalJson(after)),
    );
    if (changes.size > 0) {
      chat.setMessages((all) => updateCalls(all, (it) => changes.get(canonicalJson(it)) ?? it));
    }
    const known = new Set([...shown, ...calls].map(idOf));
    const lost = Object.values(stored ?? {}).filter((call) => !known.has(idOf(call)));
    if (lost.length > 0) chat.setMessages((all) => withLostCalls(all, lost));

    const found = lost.map(({ receipt }) => ({ receipt }));
    const next = stored ? [...latest, ...found].filter(isUnfinished) : calls;
    const nextPause = Math.min(pause * 2, LONGEST_PAUSE_MS);
    // The server may still be working on a message that has no reply.
    const isSettled = stored && chat.messages.at(-1)?.role !== "user";
    timer = setTimeout(() => refresh(next, isSettled ? [] : sentIds, nextPause), pause);
  }

  // A reply that is still arriving has lost nothing yet.
  const isIdle = chat.status === "ready" || chat.status === "error";
  const sent = chat.messages.filter(({ role }) => isIdle && role === "user");
  const sentIds = sent.slice(-MESSAGES_CHECKED).map(({ id }) => id);
  const open = shown.filter((call) => isUnfinished(call) || canBeUndone(call));
  void refresh(open.slice(sentIds.length - MOST_CALLS_READ), sentIds, FIRST_PAUSE_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

function isUnfinished({ request, receipt, blocked }: ShownCall): boolean {
  if (receipt) return ["unknown", "undoing"].includes(receipt.result.status);
  const status = blocked ? undefined : request?.status;
  return ["waiting", "verifying", "approved", "working"].includes(status ?? "");
}

function canBeUndone({ receipt }: ShownCall): boolean {
  return receipt?.result.status === "done" && receipt.reversible === true;
}

function updated(call: ShownCall, stored: ShownCall | undefined): ShownCall {
  if (stored) return { ...call, ...stored, messageId: undefined };
  // The store no longer has the request, so nobody can answer it.
  const { request, receipt } = call;
  return request && !receipt ? { request: { ...request, status: "expired" } } : call;
}
