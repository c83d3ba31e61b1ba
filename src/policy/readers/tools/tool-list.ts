import type { Document } from "../../core/document.ts";
import { InputError } from "../../core/input-error.ts";
import { isRecord } from "../../core/collections.ts";
import type { Tool } from "../../core/model.ts";
import { readAiSdkTools } from "./ai-sdk.ts";
import { readAnthropicServers, readAnthropicToolset } from "./anthropic.ts";
import { builtInTool } from "./built-in.ts";
import { readCapability } from "./capability.ts";
import {
  basicTool,
  child,
  entryOf,
  fieldsOf,
  itemsOf,
  originOf,
  recordOf,
  refuse,
  textOf,
  type Entry,
} from "./entry.ts";
import { isGeminiTool, narrowToAllowed, readGeminiTool } from "./gemini.ts";
import { listAllPages, readMcpTool, type McpToolSource } from "./mcp.ts";
import { readOpenAiFunction, readOpenAiHostedMcp } from "./openai.ts";

/** Each item says by its shape which format it is in, so lists may mix them. */
function readItem(entry: Entry, isManagedAgent = false): Tool[] {
  if (!isRecord(entry.value)) {
    const problem = typeof entry.value === "string" ? "is only a name" : "is not an object";
    throw refuse(
      entry,
      problem,
      "A tool list contains definitions, each with a name and an input schema.",
    );
  }
  const fields = entry.value;
  const type = textOf(fields.type) ?? (isRecord(fields.function) ? "function" : undefined);

  if (type === "capability") return [readCapability(entry)];
  if (type === "function" || type === "custom") return [readOpenAiFunction(entry, type)];
  if (type === "mcp") return readOpenAiHostedMcp(entry);
  if (type === "hosted_tool" && recordOf(fields.providerData)?.type)
    return readItem(child(entry, "providerData"));
  if (type === "namespace") {
    const server = textOf(fields.name);
    return readItems(child(entry, "tools")).map((tool) => ({ ...tool, server }));
  }
  if (type && /^(computer|browser)_toolset/.test(type)) return [builtInTool(entry, type)];
  if (type?.includes("toolset")) return readAnthropicToolset(entry, isManagedAgent);
  if (fields.inputSchema) return [readMcpTool(entry)];
  const schema = fields.input_schema ?? fields.parameters ?? fields.parametersJsonSchema;
  if (schema) return [basicTool(entry, schema)];
  if (type) return [builtInTool(entry, type)];
  return isGeminiTool(fields) ? readGeminiTool(entry) : [readMcpTool(entry)];
}

function readItems(list: Entry): Tool[] {
  const items = itemsOf(list);
  const isManagedAgent = items.some((it) => textOf(fieldsOf(it).type)?.startsWith("agent_toolset"));
  return items.flatMap((item) => readItem(item, isManagedAgent));
}

function isLoneTool(fields: Record<string, unknown>): boolean {
  const hasSchema = (fields.inputSchema ?? fields.input_schema ?? fields.parameters) !== undefined;
  return (
    (hasSchema && typeof fields.name === "string") ||
    ["capability", "function", "mcp", "namespace", "mcp_toolset"].includes(
      textOf(fields.type) ?? "",
    ) ||
    isGeminiTool(fields)
  );
}

function isToolRecord(fields: Record<string, unknown>): boolean {
  const tools = Object.values(fields).map(recordOf);
  return tools.length > 0 && tools.every((tool) => tool?.inputSchema ?? tool?.parameters);
}

/** Finds the tools in a list, a request, a response or a lone definition. */
function readTools(entry: Entry): Tool[] | undefined {
  if (Array.isArray(entry.value)) return readItems(entry);
  const fields = fieldsOf(entry);
  if (isLoneTool(fields)) return readItem(entry);
  if (isToolRecord(fields)) return readAiSdkTools(entry);
  if (recordOf(fields.result)?.tools) return readTools(child(entry, "result"));
  // Gemini's SDK takes a request's tools under `config`.
  if (!fields.tools && recordOf(fields.config)?.tools) return readTools(child(entry, "config"));

  if (fields.jsonrpc && fields.error) {
    throw new InputError(
      "The server answered with an error, not its tools. Ask it for tools/list again.",
      originOf(entry),
    );
  }

  const key = ["tools", "functions"].find((name) => typeof fields[name] === "object");
  const list = child(entry, key ?? "capabilities");
  const remote = readAnthropicServers(entry);
  if (!key && !Array.isArray(list.value)) return remote.length > 0 ? remote : undefined;
  const tools = readTools(list);
  if (tools?.[0] && typeof fields.nextCursor === "string") {
    tools[0].warning =
      "This is one page of a longer list, so the agent has tools that are not shown. Fetch every page.";
  }
  return tools && narrowToAllowed(tools.concat(remote), fields);
}

/** The tools in a parsed file, or `undefined` if it is not a tool list. */
export function readToolList(document: Document): Tool[] | undefined {
  return readTools({ value: document.value, path: [], locate: document.originOf });
}

/**
 * Reads an MCP `tools/list` result; an OpenAI, Anthropic or Gemini tool list, or a request that
 * contains one; or self-describing capabilities.
 */
export function fromToolList(list: unknown): Tool[] {
  const tools = readTools(entryOf(list));
  if (tools) return tools;
  throw new InputError(
    "This is not a tool list, so it was not read. Pass an array of tool definitions, or an object with one under tools.",
  );
}

/** Asks a connected MCP client for all of its server's tools. */
export async function fromMcpClient(client: McpToolSource): Promise<Tool[]> {
  return itemsOf(entryOf(await listAllPages(client))).map(readMcpTool);
}
