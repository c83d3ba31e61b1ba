import { Attempt, type GuardParts } from "../attempt.ts";
import { partsOf } from "../guard.ts";
import type { Caller, Guard } from "../types.ts";
import { personIn, requestIdOf, yesIn, type SdkOptions } from "./ai-answers.ts";
import { asksByItself, callMaker, runThrough, type SdkTool } from "./ai-tool.ts";
import { wrapEach, type CallerSource } from "./wrap-each.ts";

/**
 * Guards a set of Vercel AI SDK tools, by their keys. Those added later are guarded too.
 * A stopped call reaches the model as a tool error that says why. For the policy to decide when
 * the SDK asks, use `guardChat`.
 */
export function guardAiTools<Tools extends Record<string, object>>(
  guard: Guard,
  tools: Tools,
  caller: CallerSource = {},
): Tools {
  const parts = partsOf(guard);
  return wrapEach(tools, (name, tool: SdkTool): SdkTool => {
    // A guard with `onRequest` asks there, and waits.
    if (tool.needsApproval && parts && !parts.settings.waitsForAnswers) {
      return answeredInSdk(parts, name, tool, caller);
    }
    const toCall = callMaker(name, tool, caller);
    return runThrough(name, tool, async (input, options, action) =>
      guard.run(await toCall(input, options), action),
    );
  });
}

/** When the tool has the SDK ask, the guard stores a request first, which a yes then answers. */
function answeredInSdk(
  parts: GuardParts,
  name: string,
  tool: SdkTool,
  caller: CallerSource,
): SdkTool {
  const { approvals, settings } = parts;
  const toCall = callMaker(name, tool, caller);
  /** Calls that were refused when the SDK asked about them. It is told when it runs them. */
  const refusals = new Map<string | undefined, unknown>();

  async function approveStored(id: string, call: Caller): Promise<boolean> {
    if (!(await approvals.requests.get(id))) return false;
    return approvals.approve(id, { by: personIn(call, settings) });
  }

  async function needsApproval(input: unknown, options: SdkOptions): Promise<boolean> {
    if (!(await asksByItself(tool, input, options))) return false;
    if (yesIn(options)) return true;
    try {
      const call = await toCall(input, options);
      await new Attempt(parts, call).ask(requestIdOf(call, options.toolCallId, name, input), false);
      return true;
    } catch (error) {
      refusals.set(options.toolCallId, error);
      return false;
    }
  }

  const guarded = runThrough(name, tool, async (input, options, action) => {
    const { toolCallId, messages } = options ?? {};
    const refusal = refusals.get(toolCallId);
    if (refusals.delete(toolCallId)) throw refusal;

    const call = await toCall(input, options);
    const id = yesIn({ toolCallId, messages }) && requestIdOf(call, toolCallId, name, input);
    const isApproved = id && (await approveStored(id, call).catch(settings.onError));
    return new Attempt(parts, call).run(action, isApproved ? id : undefined);
  });
  return { ...guarded, needsApproval };
}
