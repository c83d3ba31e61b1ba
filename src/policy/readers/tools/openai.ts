import type { Tool } from "../../core/model.ts";
import { unlistedTools } from "./built-in.ts";
import {
  basicTool,
  child,
  fieldsOf,
  originOf,
  recordOf,
  refuse,
  textOf,
  textsOf,
  type Entry,
} from "./entry.ts";

/** A function or custom tool: nested in Chat Completions, flat in Responses and the Agents SDK. */
export function readOpenAiFunction(entry: Entry, type: "function" | "custom"): Tool {
  const definition = recordOf(fieldsOf(entry)[type]) ? child(entry, type) : entry;
  const { parameters, input_schema, inputSchema, needsApproval } = fieldsOf(definition);
  const tool = basicTool(definition, parameters ?? input_schema ?? inputSchema);
  // The Agents SDK wraps true and false in functions, so they look like any other.
  if (typeof needsApproval === "function") tool.approval = "sometimes";
  if (typeof needsApproval === "boolean") tool.approval = needsApproval ? "ask" : "auto";
  return tool;
}

const namesIn = (filter: unknown): string[] | undefined =>
  textsOf(filter) ?? textsOf(recordOf(filter)?.tool_names);

/** Whether a filter picks a tool. Only the server knows which of its tools are read-only. */
function picks(filter: unknown, name: string): boolean | "maybe" {
  if (!recordOf(filter) || namesIn(filter)?.includes(name) === false) return false;
  return typeof recordOf(filter)?.read_only === "boolean" ? "maybe" : namesIn(filter) !== undefined;
}

function approvalOf(setting: unknown, name: string): Tool["approval"] {
  // "never" means never ask.
  if (setting === "never") return "auto";
  const { always, never } = recordOf(setting) ?? {};
  const [asks, skips] = [picks(always, name), picks(never, name)];
  if (skips === false) return "ask";
  return skips === true && asks === false ? "auto" : "sometimes";
}

/** A remote MCP server. Its URL, headers and token are left behind, as they may contain secrets. */
export function readOpenAiHostedMcp(entry: Entry): Tool[] {
  const { server_label, allowed_tools, require_approval } = fieldsOf(entry);
  const server = textOf(server_label);
  if (!server) throw refuse(entry, 'has no "server_label"', "Give it one, as text.");

  const { always, never } = recordOf(require_approval) ?? {};
  const allowed = namesIn(allowed_tools);
  const names = new Set(allowed ?? [...(namesIn(always) ?? []), ...(namesIn(never) ?? [])]);
  const tools = [...names].map((name): Tool => ({ name, server, origin: originOf(entry) }));
  if (!allowed) tools.push(unlistedTools(entry, server, names.size > 0));
  return tools.map((tool) => {
    const approval = approvalOf(require_approval, tool.name);
    return { ...tool, approval, providerRun: approval !== "ask" };
  });
}
