import { isRecord } from "../../core/collections.ts";

/** One of the SDK's model messages. */
export interface SdkMessage {
  role: string;
  content: unknown;
}

/** A tool call in the history. The browser sent it, so nothing in it is trusted. */
export interface SdkCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
  /** The id that the SDK gave to its question about this call, if it asked. */
  approvalId?: string;
}

/** A person's answer as the browser reports it, with the call that it claims to be for. */
export interface SdkAnswer extends SdkCall {
  approvalId: string;
  approved: boolean;
  reason?: string;
}

/** What the model is told about a call. */
export interface SdkOutput {
  type: "text" | "error-text";
  value: string;
}

/** A call for which the history has no result, or only the browser's word that it was declined. */
export interface UnfinishedCall extends SdkCall {
  isDeclined: boolean;
  /** Its answer is in the last message, so the SDK is about to act on it. */
  isBeingAnswered: boolean;
}

type Part = Record<string, unknown>;

function partsIn(message: unknown, type?: string): Part[] {
  const content: unknown[] =
    isRecord(message) && Array.isArray(message.content) ? message.content : [];
  return content.filter(isRecord).filter((part) => type === undefined || part.type === type);
}

function callsIn(message: unknown): SdkCall[] {
  const questions = partsIn(message, "tool-approval-request");
  return partsIn(message, "tool-call")
    .filter(({ providerExecuted }) => !providerExecuted)
    .map(({ toolCallId, toolName, input }) => {
      const question = questions.find((part) => part.toolCallId === toolCallId);
      const approvalId = question && String(question.approvalId);
      return { toolCallId: String(toolCallId), toolName: String(toolName), input, approvalId };
    });
}

/** The answers that the SDK is about to act on: those in the last message that have no result. */
export function answersIn(messages: readonly unknown[]): SdkAnswer[] {
  const responses = partsIn(messages.at(-1), "tool-approval-response");
  if (responses.length === 0) return [];
  const finished = new Set(finalResultsIn(messages.at(-1)).map((part) => part.toolCallId));
  const calls = new Map(messages.flatMap(callsIn).map((call) => [call.approvalId, call]));

  return responses.flatMap((response) => {
    const approvalId = String(response.approvalId);
    const call = calls.get(approvalId);
    if (!call || finished.has(call.toolCallId)) return [];
    const reason = typeof response.reason === "string" ? response.reason : undefined;
    return { ...call, approvalId, approved: Boolean(response.approved), reason };
  });
}

/** SDK 7 adds such a result to a decline itself, before the server has seen the decline. */
function isDenial({ output }: Part): boolean {
  return isRecord(output) && output.type === "execution-denied";
}

function finalResultsIn(message: unknown): Part[] {
  return partsIn(message, "tool-result").filter((part) => !isDenial(part));
}

/**
 * The SDK rejects a history in which a call has no result, and would reject every later message
 * too. This returns the history with the result that `outputFor` gives to each such call.
 */
export async function withMissingResults(
  messages: readonly SdkMessage[],
  outputFor: (call: UnfinishedCall) => Promise<SdkOutput | undefined>,
): Promise<SdkMessage[]> {
  const answered = new Set(answersIn(messages).map(({ approvalId }) => approvalId));

  async function complete([message, ...replies]: Exchange): Promise<SdkMessage[]> {
    const finished = new Set(replies.flatMap(finalResultsIn).map((part) => part.toolCallId));
    const denials = replies.flatMap((reply) => partsIn(reply, "tool-result")).filter(isDenial);
    const results: Part[] = [];
    for (const call of callsIn(message).filter(({ toolCallId }) => !finished.has(toolCallId))) {
      const { toolCallId, toolName, approvalId } = call;
      const output = await outputFor({
        ...call,
        isDeclined: denials.some((part) => part.toolCallId === toolCallId),
        isBeingAnswered: approvalId !== undefined && answered.has(approvalId),
      });
      if (output) results.push({ type: "tool-result", toolCallId, toolName, output });
    }
    if (results.length === 0) return [message, ...replies];

    const isReplaced = (part: Part): boolean =>
      isDenial(part) && results.some(({ toolCallId }) => toolCallId === part.toolCallId);
    const kept = replies.flatMap((reply) => partsIn(reply)).filter((part) => !isReplaced(part));
    return [message, { ...replies.at(-1), role: "tool", content: [...kept, ...results] }];
  }

  return (await Promise.all(exchangesIn(messages).map(complete))).flat();
}

/** A message, and the tool messages that reply to it. */
type Exchange = [message: SdkMessage, ...replies: SdkMessage[]];

function exchangesIn(messages: readonly SdkMessage[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const current = exchanges.at(-1);
    if (current && message.role === "tool") current.push(message);
    else if (current?.length === 1 && isLateQuestion(current[0], message)) {
      current[0] = { ...message, content: [...partsIn(current[0]), ...partsIn(message)] };
    } else exchanges.push([message]);
  }
  return exchanges;
}

/**
 * A question that is answered late moves to the end, where it may follow a plain reply. The two
 * are joined, because some providers reject two assistant messages in a row.
 */
function isLateQuestion(previous: SdkMessage, message: SdkMessage): boolean {
  const isAssistant = previous.role === "assistant" && Array.isArray(previous.content);
  const isPlainReply = isAssistant && partsIn(previous, "tool-call").length === 0;
  return isPlainReply && partsIn(message, "tool-approval-request").length > 0;
}
