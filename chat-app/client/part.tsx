import type { UseChatHelpers } from "@ai-sdk/react";
import type { UIMessage } from "ai";
import type { ReactNode } from "react";
import { ActionReceipt, ApprovalRequest, BlockedNotice } from "upfront-ui";
import { patternsOf, type Receipt } from "upfront-ui/policy";
import { api } from "./api.ts";
import { timeZone } from "./time-zone.ts";

interface PartProps {
  message: UIMessage;
  part: UIMessage["parts"][number];
  /** What `useChat` returns. */
  chat: UseChatHelpers<UIMessage>;
}

const undo = (id: string) => api<Receipt>("undo", { id });

export function Part({ message, part, chat }: PartProps): ReactNode {
  const { approval, receipt, blocked } = patternsOf(message, part, { ...chat, undo });
  if (approval) return <ApprovalRequest {...approval} timeZone={timeZone} />;
  if (receipt) return <ActionReceipt {...receipt} timeZone={timeZone} />;
  if (blocked) return <BlockedNotice {...blocked} />;
  return part.type === "text" && <p>{part.text}</p>;
}
