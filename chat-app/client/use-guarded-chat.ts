import { useChat, type UseChatHelpers } from "@ai-sdk/react";
import { lastAssistantMessageIsCompleteWithApprovalResponses, type UIMessage } from "ai";
import { useEffect, useEffectEvent } from "react";
import { watchChatCalls } from "upfront-ui/policy";
import { api } from "./api.ts";

export function useGuardedChat(messages: UIMessage[]): UseChatHelpers<UIMessage> {
  const chat = useChat({
    messages,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithApprovalResponses,
  });
  const watch = useEffectEvent(() =>
    watchChatCalls({ ...chat, read: (ids) => api("calls", { ids }) }),
  );
  useEffect(() => watch(), [chat.status]);
  return chat;
}
