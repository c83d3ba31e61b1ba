import { partsOf } from "../guard.ts";
import type { Guard } from "../types.ts";
import { askThroughSdk } from "./ai-approval.ts";
import { callMaker, runThrough, type SdkTool } from "./ai-tool.ts";
import { wrapEach, type CallerSource } from "./wrap-each.ts";

/**
 * Guards Vercel AI SDK tools. Each key is a tool's name, and tools that are added later are guarded
 * too. A blocked call reaches the model as a tool error that says why. In a chat, use `guardChat`.
 */
export function guardAiTools<Tools extends Record<string, object>>(
  guard: Guard,
  tools: Tools,
  caller: CallerSource = {},
): Tools {
  const parts = partsOf(guard);
  return wrapEach(tools, (name, tool: SdkTool): SdkTool => {
    // A guard with `onRequest` asks there, and waits for the answer.
    if (tool.needsApproval && parts && !parts.settings.waitsForAnswers) {
      return askThroughSdk(parts, name, tool, caller);
    }
    const toCall = callMaker(name, tool, caller);
    return runThrough(name, tool, async (input, options, action) =>
      guard.run(await toCall(input, options), action),
    );
  });
}
