import type { ApprovalRequestData } from "../../../../components/approval-request/data.ts";
import type { Party } from "../../../../components/shared/action.ts";
import { Attempt, type GuardParts } from "../attempt.ts";
import { BlockedError } from "../errors.ts";
import { randomId } from "../id.ts";
import type { Settings } from "../settings.ts";
import type { Caller } from "../types.ts";
import { answersIn, type SdkAnswer, type SdkCall } from "./ai-history.ts";
import { RequestLinks } from "./ai-requests.ts";
import { asksByItself, callMaker, runThrough, type SdkOptions, type SdkTool } from "./ai-tool.ts";
import { FOR_PURPOSE, type ShownCall } from "./chat-metadata.ts";
import type { CallerSource } from "./wrap-each.ts";

export interface AskingOptions {
  /** Every question is stored, so an approval with no stored request is refused. */
  storesEveryQuestion?: boolean;
  /** Called when the SDK is about to ask about a call. */
  onAsk?: (call: SdkCall, request: ApprovalRequestData) => void;
  /** Called before a call that the SDK did not ask about. The call waits for it. */
  onStart?: (toolName: string, receiptId: string) => Promise<void>;
  /** Called when a call has run or has been refused. */
  onEnd?: (call: SdkCall, ending: ShownCall, options: SdkOptions) => void;
}

/** Who an answer is from. The app says so, never the browser. */
export function personIn({ onBehalfOf, principal }: Caller, { nameOf }: Settings): Party {
  const id = onBehalfOf ?? principal;
  if (id && /^(user|person):./.test(id)) return { id, name: nameOf(id) };
  throw new TypeError(
    'The caller names no person, so anyone could answer. Pass the signed-in person as `onBehalfOf` or `principal`, such as "user:ann".',
  );
}

/**
 * Guards a tool whose approvals go through the SDK. One HTTP request stores the guard's request
 * and has the SDK ask. A later one brings the answer, and runs the tool.
 */
export function askThroughSdk(
  parts: GuardParts,
  name: string,
  tool: SdkTool,
  caller: CallerSource,
  { storesEveryQuestion = false, onAsk, onStart, onEnd }: AskingOptions = {},
): SdkTool {
  const { approvals, settings } = parts;
  const toCall = callMaker(name, tool, caller);
  /** Calls that were refused in `needsApproval`. The SDK can only be told in `execute`. */
  const refusals = new Map<string, unknown>();

  async function needsApproval(input: unknown, options: SdkOptions): Promise<boolean> {
    // SDK 6 calls this again after an approval, and treats false as a decline.
    if (approvalIn(options)) return true;
    const sdkCall = { toolCallId: options.toolCallId, toolName: name, input };
    const insists = await asksByItself(tool, input, options);
    refusals.delete(sdkCall.toolCallId);
    try {
      const call = await toCall(input, options);
      const request = await new Attempt(parts, call).ask(insists && storesEveryQuestion);
      if (!request) return insists && !storesEveryQuestion;
      await new RequestLinks(parts, call, sdkCall).setLatest(request);
      onAsk?.(sdkCall, request);
      return true;
    } catch (error) {
      refusals.set(sdkCall.toolCallId, error);
      return false;
    }
  }

  /** Approves the stored request that an answer is for, and returns the id to run under. */
  async function approve(call: Caller, answer: SdkAnswer): Promise<string | undefined> {
    let id: string | undefined;
    try {
      id = await new RequestLinks(parts, call, answer).find(answer.approvalId);
      if (id) {
        const wider = answer.reason === FOR_PURPOSE ? await approvals.requests.get(id) : undefined;
        const scope = wider?.request.scopes.at(-1);
        await approvals.approve(id, { by: personIn(call, settings), scope });
      }
    } catch (error) {
      settings.onError(error);
    }
    // No request has a new id, so the guard refuses the call and records that.
    return id ?? (storesEveryQuestion ? randomId() : undefined);
  }

  const guarded = runThrough(name, tool, async (input, options, action) => {
    // An app may call `execute` itself, without options.
    const { toolCallId } = options ?? {};
    const answer = approvalIn(options);
    const sdkCall = { toolCallId, toolName: name, input, approvalId: answer?.approvalId };
    const call = await toCall(input, options);
    const attempt = new Attempt(parts, call);
    let blocked: ShownCall["blocked"];
    try {
      const refusal = refusals.get(toolCallId);
      if (refusals.delete(toolCallId)) throw refusal;
      if (!answer) await onStart?.(name, attempt.receiptId);
      const requestId = answer && (await approve(call, { ...answer, input }));
      return await attempt.run(action, requestId);
    } catch (error) {
      if (error instanceof BlockedError && !attempt.outcome) ({ blocked } = error);
      throw error;
    } finally {
      onEnd?.(sdkCall, { receipt: attempt.outcome, blocked }, options);
    }
  });
  return { ...guarded, needsApproval };
}

function approvalIn({ toolCallId, messages = [] }: Partial<SdkOptions> = {}):
  SdkAnswer | undefined {
  return answersIn(messages).find((answer) => answer.approved && answer.toolCallId === toolCallId);
}
