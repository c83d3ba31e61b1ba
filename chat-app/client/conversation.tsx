import { useChat } from "@ai-sdk/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses, type UIMessage } from "ai";
import { useEffect, useRef, type ReactElement } from "react";
import { Part } from "./part.tsx";

const SUGGESTIONS = [
  "Where is my order?",
  "Send it to 3 Mill Lane",
  "Refund $80",
  "Refund $15",
  "Delete my account",
];

const STORAGE_KEY = "messages-1";
const earlier: UIMessage[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]");

export function Conversation(): ReactElement {
  const chat = useChat({
    messages: earlier,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const { messages, status } = chat;
  const isBusy = status === "submitted" || status === "streaming";
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => sessionStorage.setItem(STORAGE_KEY, JSON.stringify(messages)), [messages]);
  useEffect(() => {
    form.current?.scrollIntoView({ block: "nearest" });
  }, [status]);

  function send(text: string): void {
    if (text.trim() && !isBusy) void chat.sendMessage({ text });
  }

  return (
    <>
      <div role="log" aria-label="Conversation" aria-busy={isBusy}>
        {messages.map((message) => (
          <div key={message.id} className={message.role}>
            {message.parts.map((part, index) => (
              <Part key={index} message={message} part={part} chat={chat} />
            ))}
          </div>
        ))}
      </div>
      {chat.error && (
        <p role="alert">
          The server did not answer.{" "}
          <button className="chip" onClick={() => void chat.sendMessage()}>
            Try again
          </button>
        </p>
      )}
      <div className="suggestions">
        {SUGGESTIONS.map((text) => (
          <button key={text} className="chip" onClick={() => send(text)}>
            {text}
          </button>
        ))}
      </div>
      <form ref={form} action={(data) => send(String(data.get("text")))}>
        <input name="text" aria-label="Message" placeholder="Message" autoComplete="off" />
        <button className="chip">Send</button>
      </form>
    </>
  );
}
