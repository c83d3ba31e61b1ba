import { randomId } from "../id.ts";
import { callOf, partsIn, withCalls, type ChatMessage, type ChatPart } from "./chat-messages.ts";
import type { ShownCall } from "./chat-metadata.ts";

// The SDK sends answers only from the last step of the last message, and only once every question
// in that step has an answer.

const FINAL_STATES = ["output-available", "output-error", "output-denied"];

export function isFinal({ state = "" }: ChatPart): boolean {
  return FINAL_STATES.includes(state);
}

/** An approved call that has not started still needs the chat to run it, so it counts too. */
export function isAnswerable({ request, receipt, blocked }: ShownCall): boolean {
  return !receipt && !blocked && (request?.status === "waiting" || request?.status === "approved");
}

function lastStepOf(message: ChatMessage): ChatPart[] {
  const parts = partsIn(message);
  const start = parts.map(({ type }) => type).lastIndexOf("step-start");
  return parts.slice(start + 1).filter(({ toolCallId }) => toolCallId !== undefined);
}

/** Whether the SDK would send an answer to this question, at once or after the person's other answers. */
export function isSendable(messages: readonly ChatMessage[], approvalId: string): boolean {
  const message = messages.at(-1);
  if (!message) return false;
  const step = lastStepOf(message);
  const canFinish = (part: ChatPart): boolean =>
    isFinal(part) || part.state === "approval-responded" || isAnswerable(callOf(message, part));
  return step.some(({ approval }) => approval?.id === approvalId) && step.every(canFinish);
}

export function hasOpenQuestion(message: ChatMessage): boolean {
  return lastStepOf(message).some(({ state }) => state === "approval-requested");
}

/**
 * Prepares a question for `addToolApprovalResponse`. It clears an earlier answer that did not
 * arrive. If the SDK would not send from where the question is, it moves to a new last message,
 * which is also where its call belongs in time.
 */
export function reopenQuestion<Message extends ChatMessage>(
  messages: Message[],
  approvalId: string,
): Message[] {
  const isQuestion = ({ approval }: ChatPart): boolean => approval?.id === approvalId;
  const source = messages.find((message) => partsIn(message).some(isQuestion));
  const question = source && partsIn(source).find(isQuestion);
  if (!source || !question?.approval) return messages;

  const approval = { ...question.approval, approved: undefined, reason: undefined };
  const reopened = { ...question, state: "approval-requested", approval };
  const withSourceParts = (parts: ChatPart[]): Message[] =>
    messages.map((message) => (message === source ? { ...source, parts } : message));

  if (isSendable(messages, approvalId)) {
    return withSourceParts(partsIn(source).map((part) => (part === question ? reopened : part)));
  }
  const moved = { ...source, id: randomId(), parts: [{ type: "step-start" }, reopened] };
  return [
    ...withSourceParts(partsIn(source).filter((part) => part !== question)),
    withCalls(moved, { [approvalId]: callOf(source, question) }),
  ];
}
