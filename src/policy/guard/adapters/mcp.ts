import { listAllPages, type McpToolSource } from "../../readers/tools/mcp.ts";
import { McpClientFailure } from "../outcome.ts";
import type { Guard } from "../types.ts";
import { callerFrom, type CallerSource } from "./wrap-each.ts";

/** The parts of an MCP client that the guard uses, so that its package is not a dependency. */
export interface McpClient {
  callTool(params: { name: string; arguments?: unknown }, ...rest: never[]): Promise<object>;
  listTools(...rest: never[]): Promise<{ tools: { name: string; inputSchema?: unknown }[] }>;
}

interface ToolList {
  tools: { name: string; inputSchema?: unknown }[];
}

/**
 * Guards an MCP client. `callTool` decides each call by its tool's name, so it also covers tools
 * that the server adds later. `listTools` leaves out the tools that the caller can't use. The result
 * has none of the client's other methods, because `request` would bypass the guard.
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
      return guard.run(call, (input) =>
        client.callTool({ ...params, arguments: input }, ...rest).catch((cause: unknown) => {
          throw new McpClientFailure("The MCP client threw an error.", { cause });
        }),
      );
    },
  };
  return guarded;
}

/** Without a cursor, version 2 of the client fetches every page itself, and throws after 64 pages. */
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
