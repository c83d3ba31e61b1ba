import { InputError } from "../../policy/core/input-error.ts";
import { isRecord } from "../../policy/core/collections.ts";
import { printError } from "../terminal.ts";
import { readState, loadPolicy } from "./state.ts";
import type { Invocation } from "./invocation.ts";
import { notify } from "./output.ts";
import { reportLines, reportOf } from "./report.ts";

/** Judges the host's event. It never prints an allow, which would skip the host's own prompts. */
export async function enforce(invocation: Invocation): Promise<0 | 2> {
  const policy = await loadPolicy(invocation);
  if (!policy.enabled && !invocation.flags.advisory) return pass(policy.warnings);

  const { event } = invocation;
  if (!isRecord(event) || typeof event.tool_name !== "string" || event.tool_name === "") {
    throw new InputError("Standard input is not a PreToolUse event: JSON with a tool_name.");
  }
  if ((event.hook_event_name ?? "PreToolUse") !== "PreToolUse") {
    throw new InputError("The shield was called for another event. List it under PreToolUse.");
  }

  const call = { tool: event.tool_name, input: event.tool_input };
  const state = await readState(invocation, policy, call);
  if (!state.breach) return pass(state.warnings);

  const lines = reportLines(reportOf(state));
  if (policy.mode === "advisory") {
    notify(["capability-shield (ADVISORY)", ...lines]);
    return 0;
  }
  printError(["capability-shield (BLOCKED)", ...lines]);
  return 2;
}

function pass(warnings: readonly string[]): 0 {
  if (warnings.length > 0) notify(["capability-shield (WARNING)", ...warnings]);
  return 0;
}
