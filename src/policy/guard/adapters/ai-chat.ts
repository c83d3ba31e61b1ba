import type { Receipt } from "../../../../components/action-receipt/data.ts";
import type { ApprovalRequestData } from "../../../../components/approval-request/data.ts";
import { LONGEST_NOTE } from "../answers.ts";
import { refusalAfter } from "../refusal.ts";
import type { Caller, Guard } from "../types.ts";
import { askThroughSdk, personIn, type AskingOptions } from "./ai-approval.ts";
import {
  answersIn,
  withMissingResults,
  type SdkCall,
  type SdkMessage,
  type SdkOutput,
  type UnfinishedCall,
} from "./ai-history.ts";
import { RequestLinks } from "./ai-requests.ts";
import type { SdkTool } from "./ai-tool.ts";
import { chatPartsOf, storedCall } from "./chat-calls.ts";
import { alreadyRanText, keyPrefixOf, type ChatMetadata, type ShownCall } from "./chat-metadata.ts";
import { addToReply, receiptsOfReply } from "./chat-replies.ts";
import { wrapEach } from "./wrap-each.ts";

/** The caller must name the signed-in person, as `onBehalfOf` or else as `principal`. */
export interface ChatOptions extends Caller {
  /**
   * The model messages. `guardChat` reads the person's answers from them, and adds a result to
   * each earlier call that has none. Pass this same array to the SDK afterwards.
   */
  messages: readonly { role: string; content: unknown }[];
  /**
   * The id of the person's latest message. With it, the calls of a reply that was lost still get
   * their cards, and the model is told about them if the message is sent again.
   */
  messageId?: string;
}

export interface GuardedChat<Tools> {
  /** For `streamText` or `generateText`. The policy sets the `needsApproval` of each tool. */
  tools: Tools;
  /** For the UI message stream. It sends the browser the data that `patternsOf` reads. */
  messageMetadata: (event: { part: { type: string } }) => ChatMetadata | undefined;
}

interface QuestionPart {
  approvalId: string;
  toolCall: { toolCallId: string };
}

/** The parts of the SDK's stream after which there may be something new to show. */
const UPDATING_PARTS = ["start", "tool-approval-request", "tool-result", "tool-error", "finish"];

/**
 * Guards Vercel AI SDK tools for one HTTP request, and asks through the SDK's own approvals. The
 * browser's history can only say which stored request a person answers. It can't create one.
 */
export async function guardChat<Tools extends Record<string, object>>(
  guard: Guard,
  tools: Tools,
  { messages, messageId, ...caller }: ChatOptions,
): Promise<GuardedChat<Tools>> {
  const parts = chatPartsOf(guard);
  const { settings } = parts;
  const by = personIn(caller, settings);
  if (!Array.isArray(messages) || messages.some((message) => message?.content === undefined)) {
    throw new TypeError(
      "guardChat got no model messages, so it would miss answers. Pass `messages: await convertToModelMessages(uiMessages)`.",
    );
  }
  const linksOf = (call: SdkCall): RequestLinks => new RequestLinks(parts, caller, call);
  const shown = new Map<string, ShownCall>();

  async function readStored(call: SdkCall): Promise<ShownCall | undefined> {
    const id = call.approvalId && (await linksOf(call).find(call.approvalId));
    return id ? storedCall(parts, id) : undefined;
  }

  // The SDK calls none of a tool's functions for a decline, so declines are recorded here.
  for (const answer of answersIn(messages).filter(({ approved }) => !approved)) {
    const id = await linksOf(answer).find(answer.approvalId);
    if (!id) continue;
    // The card limits a note's length. A longer reason from another client must still decline.
    const note = answer.reason?.slice(0, LONGEST_NOTE);
    const isDeclined = await guard.decline(id, { by, note });
    // An earlier approval may have been stored, and its call never started.
    if (!isDeclined) await guard.revoke(id, { by });
    shown.set(answer.approvalId, await storedCall(parts, id));
  }

  const completed = await withMissingResults(messages, async (call) => {
    if (!Object.hasOwn(tools, call.toolName)) return undefined;
    const stored = await readStored(call).catch((error) => void settings.onError(error));
    if (call.isBeingAnswered && call.approvalId && stored?.receipt)
      shown.set(call.approvalId, stored);
    return outputFor(call, stored);
  });
  if (messageId && messages.at(-1)?.role === "user") {
    completed.push(...(await receiptsOfReply(settings, by.id, messageId)).flatMap(messagesFor));
  }
  if (completed.some((message, index) => message !== messages[index])) {
    messages.splice(0, messages.length, ...completed);
  }

  /** By tool call id, until the stream says which approval id the SDK gave to each. */
  const questions = new Map<string, { call: SdkCall; request: ApprovalRequestData }>();
  const asking: AskingOptions = {
    storesEveryQuestion: true,
    onAsk: (call, request) => questions.set(call.toolCallId, { call, request }),
    async onStart(toolName, receiptId) {
      if (!messageId || settings.detailsOf(toolName).readOnly) return;
      await addToReply(settings, by.id, messageId, receiptId).catch(settings.onError);
    },
    onEnd({ toolCallId, toolName, input, approvalId }, ending, options) {
      const position = options?.messages?.length ?? 0;
      shown.set(approvalId ?? keyPrefixOf(toolCallId, toolName, input) + position, ending);
    },
  };

  function showQuestion({ approvalId, toolCall }: QuestionPart): void {
    const question = questions.get(toolCall.toolCallId);
    if (!question) return;
    shown.set(approvalId, { request: question.request });
    linksOf(question.call).link(approvalId, question.request.id).catch(settings.onError);
  }

  return {
    tools: wrapEach(tools, (name, tool: SdkTool) =>
      askThroughSdk(parts, name, tool, caller, asking),
    ),
    messageMetadata({ part }) {
      if (part.type === "tool-approval-request") showQuestion(part as typeof part & QuestionPart);
      const isNew = shown.size > 0 && UPDATING_PARTS.includes(part.type);
      return isNew ? { upfront: Object.fromEntries(shown) } : undefined;
    },
  };
}

function outputOf(receipt: Receipt): SdkOutput {
  const type = receipt.result.status === "done" ? "text" : "error-text";
  return { type, value: alreadyRanText(receipt) };
}

/** A call that the history lacks, with its result. */
function messagesFor(receipt: Receipt): SdkMessage[] {
  const call = { toolCallId: receipt.id, toolName: receipt.capability };
  return [
    { role: "assistant", content: [{ type: "tool-call", ...call, input: receipt.input ?? {} }] },
    { role: "tool", content: [{ type: "tool-result", ...call, output: outputOf(receipt) }] },
  ];
}

/** Tells the model what the store knows about a call whose result never reached the browser. */
function outputFor(call: UnfinishedCall, stored?: ShownCall): SdkOutput | undefined {
  const { toolName } = call;
  if (stored?.receipt) return outputOf(stored.receipt);
  if (call.isBeingAnswered || call.isDeclined) return undefined;
  const reason = stored?.request
    ? refusalAfter(stored.request).textForModel
    : "Its request expired.";
  const value = stored
    ? `${toolName} has not run. ${reason}`
    : `${toolName} has no result on record. Check whether it took effect before calling it again.`;
  return { type: "error-text", value };
}
