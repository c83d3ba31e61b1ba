import type { UIMessage } from "ai";
import { useEffect, useRef, type ReactElement } from "react";
import { Composer } from "./composer.tsx";
import { Part } from "./part.tsx";
import { useGuardedChat } from "./use-guarded-chat.ts";

const STORAGE_KEY = "messages-1";
const earlier: UIMessage[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");

interface ConversationProps {
  /** It stays mounted while another page shows, so that a reply is not cut off. */
  isShown: boolean;
  /** Called when a message fails, as it does once the agent's tools have changed. */
  onError: () => void;
}

export function Conversation({ isShown, onError }: ConversationProps): ReactElement {
  const chat = useGuardedChat(earlier);
  const { messages, status, error } = chat;
  const isBusy = status === "submitted" || status === "streaming";
  const last = messages.at(-1);
  const partCount = last?.parts.length;
  const log = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);

  useEffect(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(messages)), [messages]);
  useEffect(() => void (error && onError()), [error, onError]);
  useEffect(() => {
    if (isShown) window.scrollTo({ top: document.body.scrollHeight });
  }, [isShown, status, partCount]);

  // A card that is answered moves, or becomes a receipt. Its focus goes to the latest message.
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    const latest = log.current?.lastElementChild as HTMLElement | null;
    if (document.activeElement === document.body) latest?.focus({ preventScroll: true });
  });

  async function startAgain(): Promise<void> {
    await chat.stop();
    chat.setMessages([]);
    chat.clearError();
  }

  // A card whose answer did not arrive says so itself.
  const hasUnsentAnswer = last?.parts.some(
    (it) => "state" in it && it.state === "approval-responded",
  );
  return (
    <section className="conversation" hidden={!isShown}>
      <div className="page-title">
        <h1>Order 1042</h1>
        <button className="button" onClick={startAgain}>
          New conversation
        </button>
      </div>
      <div className="messages" onFocusCapture={({ target }) => (focused.current = target)}>
        <p>Hello Ada. I can look up your order, change its address or refund it.</p>
        <div ref={log} role="log" aria-label="Conversation" aria-busy={isBusy}>
          {messages.map((message) => (
            <div key={message.id} className={message.role} tabIndex={-1}>
              {message.parts.map((part, index) => (
                <Part key={index} message={message} part={part} chat={chat} />
              ))}
            </div>
          ))}
        </div>
        {last?.role === "user" && !isBusy && (
          <p role="alert" className="problem">
            Your message got no reply.
            <button className="button" onClick={() => void chat.regenerate()}>
              Try again
            </button>
          </p>
        )}
        {last?.role === "assistant" && error && !hasUnsentAnswer && (
          <p role="alert" className="problem">
            The reply was interrupted.
          </p>
        )}
      </div>
      <Composer isBusy={isBusy} onSend={(text) => void chat.sendMessage({ text })} />
    </section>
  );
}
