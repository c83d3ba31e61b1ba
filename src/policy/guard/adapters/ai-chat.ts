import { Attempt } from "../attempt.ts";
import { BlockedError } from "../errors.ts";
import { partsOf } from "../guard.ts";
import type { Caller, Guard } from "../types.ts";
import {
  answersIn,
  personIn,
  requestIdOf,
  yesIn,
  type SdkAnswer,
  type SdkOptions,
} from "./ai-answers.ts";
import { FOR_PURPOSE, type ChatMetadata, type ShownCall } from "./ai-patterns.ts";
import { asksByItself, callMaker, runThrough, type SdkTool } from "./ai-tool.ts";
import { wrapEach } from "./wrap-each.ts";

/** The caller must name the signed-in person, as `onBehalfOf` or else as `principal`. */
export interface ChatOptions extends Caller {
  /** The model messages that go to the SDK. A person's answers are read from them. */
  messages: readonly { role: string; content: unknown }[];
}

export interface GuardedChat<Tools> {
  /** For `streamText` or `generateText`. The policy sets the `needsApproval` of each. */
  tools: Tools;
  /** For the UI message stream. It sends the browser what `patternsOf` reads. */
  messageMetadata: (event: { part: { type: string } }) => ChatMetadata | undefined;
}

/** The parts of the SDK's stream after which there is something new to show. */
const TELLING_PARTS = ["start", "tool-approval-request", "tool-result", "tool-error"];

/**
 * Guards Vercel AI SDK tools for one HTTP request, and asks through the SDK's own approvals. The
 * browser's history only says which stored request a person answers: it can't make one.
 */
export async function guardChat<Tools extends Record<string, object>>(
  guard: Guard,
  tools: Tools,
  { messages, ...caller }: ChatOptions,
): Promise<GuardedChat<Tools>> {
  const given = partsOf(guard);
  if (!given) {
    throw new TypeError("This is not a guard. Pass what createGuard returns, not a copy of it.");
  }
  const { settings, approvals, totals } = given;
  // An answer comes in a later HTTP request, so no call waits for one.
  const parts = { settings: { ...settings, waitsForAnswers: false }, approvals, totals };
  const by = personIn(caller, settings);
  if (!Array.isArray(messages) || messages.some((message) => message?.content === undefined)) {
    throw new TypeError(
      "guardChat got no model messages, so it would miss answers. Pass `messages: await convertToModelMessages(uiMessages)`.",
    );
  }

  const shown = new Map<string, ShownCall>();
  const show = (toolCallId: string, news: Partial<ShownCall>): void =>
    void shown.set(toolCallId, { ...shown.get(toolCallId), ...news });

  async function showStored(toolCallId: string, requestId: string): Promise<void> {
    const tracked = await approvals.requests.get(requestId);
    if (!tracked) return;
    show(toolCallId, { request: tracked.request });
    // An answer that is sent again is refused, and what the person needs to see is the first outcome.
    const receipt = tracked.isSpent ? await settings.receipts.get(tracked.receiptId) : undefined;
    if (receipt?.decision === "allowed") show(toolCallId, { receipt });
  }

  async function approve(requestId: string, { reason }: SdkAnswer): Promise<void> {
    const tracked = reason === FOR_PURPOSE ? await approvals.requests.get(requestId) : undefined;
    await approvals.approve(requestId, { by, scope: tracked?.request.scopes.at(-1) });
  }

  // The SDK calls no function of a tool for a decline, so those are recorded here.
  for (const { approved, toolCallId, toolName, input } of answersIn(messages)) {
    if (approved) continue;
    const requestId = requestIdOf(caller, toolCallId, toolName, input);
    await approvals.decline(requestId, { by });
    await showStored(String(toolCallId), requestId);
  }

  function guardTool(name: string, tool: SdkTool): SdkTool {
    const toCall = callMaker(name, tool, caller);
    /** Calls that were refused when the SDK asked about them. It is told when it runs them. */
    const refused = new Map<string, unknown>();

    const guarded = runThrough(name, tool, async (input, options, action) => {
      const { toolCallId } = options;
      const yes = yesIn(options);
      const requestId = yes && requestIdOf(caller, toolCallId, name, input);
      const attempt = new Attempt(parts, await toCall(input, options));
      try {
        if (refused.has(toolCallId)) throw refused.get(toolCallId);
        if (yes && requestId) await approve(requestId, yes).catch(settings.onError);
        return await attempt.run(action, requestId);
      } catch (error) {
        if (error instanceof BlockedError) show(toolCallId, { blocked: error.blocked });
        throw error;
      } finally {
        if (attempt.outcome) show(toolCallId, { receipt: attempt.outcome });
        else if (requestId) await showStored(toolCallId, requestId).catch(settings.onError);
      }
    });

    async function needsApproval(input: unknown, options: SdkOptions): Promise<boolean> {
      // Version 6 asks again after a yes, and takes false for a no.
      if (yesIn(options)) return true;
      const { toolCallId } = options;
      const insists = await asksByItself(tool, input, options);
      refused.delete(toolCallId);
      try {
        const attempt = new Attempt(parts, await toCall(input, options));
        const request = await attempt.ask(requestIdOf(caller, toolCallId, name, input), insists);
        shown.set(toolCallId, { request });
        return request !== undefined;
      } catch (error) {
        refused.set(toolCallId, error);
        return false;
      }
    }
    return { ...guarded, needsApproval };
  }

  return {
    tools: wrapEach(tools, guardTool),
    messageMetadata: ({ part }) =>
      shown.size > 0 && TELLING_PARTS.includes(part.type)
        ? { upfront: Object.fromEntries(shown) }
        : undefined,
  };
}
