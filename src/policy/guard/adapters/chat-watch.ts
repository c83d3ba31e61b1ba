import { canonicalJson } from "../../core/canonical-json.ts";
import { own } from "../../core/collections.ts";
import { callOf, partsIn, updateCalls, type ChatMessage } from "./chat-messages.ts";
import { MOST_CALLS_READ, type ShownCall } from "./chat-metadata.ts";

/** The parts of `useChat`'s result that `watchChatCalls` uses, and the app's way to read calls. */
export interface WatchedChat<Message> {
  messages: readonly Message[];
  setMessages(update: (messages: Message[]) => Message[]): void;
  /** Asks the server to call `readChatCalls` with these ids, and returns the result. */
  read(ids: string[]): Promise<Record<string, ShownCall>>;
}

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

  async function refresh(calls: ShownCall[], pause: number): Promise<void> {
    if (calls.length === 0) return;
    // A failed read changes nothing on the page, and is tried again.
    const stored = await chat.read(calls.map(idOf)).catch(() => undefined);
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
    const next = stored ? latest.filter(isUnfinished) : calls;
    timer = setTimeout(() => refresh(next, Math.min(pause * 2, LONGEST_PAUSE_MS)), pause);
  }

  const calls = chat.messages
    .flatMap((message) => partsIn(message).map((part) => callOf(message, part)))
    .filter((call) => isUnfinished(call) || canBeUndone(call));
  void refresh(calls.slice(-MOST_CALLS_READ), FIRST_PAUSE_MS);
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

function idOf({ request, receipt }: ShownCall): string {
  return receipt?.id ?? request?.id ?? "";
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
  if (stored) return { ...call, ...stored };
  // The store no longer has the request, so nobody can answer it.
  const { request, receipt } = call;
  return request && !receipt ? { request: { ...request, status: "expired" } } : call;
}
