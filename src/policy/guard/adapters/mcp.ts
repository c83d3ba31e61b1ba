import { listAllPages, type McpToolSource } from "../../readers/tools/mcp.ts";
import { messageOf } from "../../core/input-error.ts";
import { NoAnswer } from "../errors.ts";
import type { Guard } from "../types.ts";
import { callerFrom, type CallerSource } from "./wrap-each.ts";

/** As much of an MCP client as the guard touches, so that its package is not a dependency. */
export interface McpClient {
  callTool(params: { name: string; arguments?: unknown }, ...rest: never[]): Promise<object>;
  listTools(...rest: never[]): Promise<{ tools: { name: string; inputSchema?: unknown }[] }>;
}

interface ToolList {
  tools: { name: string; inputSchema?: unknown }[];
}

interface McpResult {
  isError?: boolean;
  content?: { text?: string }[];
}

/** Version 1 of the client gives these codes to a closed connection and to a timeout. */
const UNANSWERED_CODES = [-32000, -32001];

/** The client throws protocol errors of its own too, about the output of a call that has run. */
const BAD_OUTPUT = /structured content/i;

class ErrorResult extends Error {
  readonly result: McpResult;

  constructor(result: McpResult) {
    super(result.content?.flatMap((part) => part.text ?? []).join("\n"));
    this.result = result;
  }
}

/**
 * Guards an MCP client. `callTool` is decided by name each time, so it covers tools that the
 * server adds later, and `listTools` leaves out what the caller cannot use. Nothing else of the
 * client is passed on: its `request` would be a way round.
 */
export function guardMcpClient<Client extends McpClient>(
  guard: Guard,
  client: Client,
  caller: CallerSource = {},
  { prefix = "" }: { prefix?: string } = {},
): Pick<Client, "callTool" | "listTools"> {
  const schemas = new Map<string, unknown>();

  const guarded: McpClient = {
    async listTools(...rest) {
      const list = await listTools(client, rest);
      const who = callerFrom(caller);
      for (const { name, inputSchema } of list.tools) schemas.set(name, inputSchema);
      const usable = await Promise.all(
        list.tools.map(({ name }) => guard.canUse(prefix + name, who)),
      );
      return { ...list, tools: list.tools.filter((_tool, index) => usable[index]) };
    },

    async callTool({ ...params }, ...rest) {
      const call = {
        ...callerFrom(caller),
        tool: prefix + params.name,
        input: params.arguments,
        inputSchema: schemas.get(params.name),
        signal: (rest.at(-1) as { signal?: AbortSignal } | undefined)?.signal,
      };
      try {
        return await guard.run(call, async (input) => {
          const result: McpResult = await client
            .callTool({ ...params, arguments: input }, ...rest)
            .catch(markIfUnanswered);
          if (result.isError) throw new ErrorResult(result);
          return result;
        });
      } catch (error) {
        // The receipt says failed, and the caller still gets the result as the server sent it.
        if (error instanceof ErrorResult) return error.result;
        throw error;
      }
    },
  };
  return guarded;
}

/** With no cursor, version 2 of the client walks the pages itself, and gives up after 64. */
async function listTools(client: McpClient, rest: never[]): Promise<ToolList> {
  try {
    return await client.listTools(...rest);
  } catch (error) {
    if ((error as { code?: unknown })?.code !== "LIST_PAGINATION_EXCEEDED") throw error;
    const [, options] = rest as ({ timeout?: number } | undefined)[];
    const tools = await listAllPages(client as McpToolSource, options?.timeout);
    return { tools } as ToolList;
  }
}

/** Only a protocol error is the server's own word that the call failed. */
function markIfUnanswered(error: { code?: unknown }): never {
  const isRefusal = typeof error?.code === "number" && !UNANSWERED_CODES.includes(error.code);
  if (isRefusal && !BAD_OUTPUT.test(messageOf(error))) throw error;
  throw new NoAnswer(messageOf(error), { cause: error });
}
