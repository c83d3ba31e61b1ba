import { InputError } from "../../core/input-error.ts";
import type { Tool } from "../../core/model.ts";
import { basicTool, fieldsOf, recordOf, textsOf, type Entry } from "./entry.ts";

export function readMcpTool(entry: Entry): Tool {
  const { inputSchema, annotations, _meta } = fieldsOf(entry);
  const tool = basicTool(entry, inputSchema);
  tool.annotations = recordOf(annotations);
  tool.meta = recordOf(_meta);
  // MCP Apps: a tool for the server's own interface, which the model is never offered.
  if (textsOf(recordOf(tool.meta?.ui)?.visibility)?.includes("model") === false) tool.hidden = true;
  return tool;
}

/** What these functions use of the official client, old or new, so neither is a dependency. */
export interface McpToolSource {
  listTools(
    params?: { cursor?: string },
    options?: { cacheMode?: "refresh"; timeout?: number },
  ): Promise<{ tools: readonly unknown[]; nextCursor?: string }>;
}

/** Version 2 of the official client, whose `listTools` stops at 64 pages or at a repeated one. */
interface PagingClient {
  getProtocolEra(): unknown;
  getServerCapabilities(): { tools?: unknown } | undefined;
  request(request: object, options: object): ReturnType<McpToolSource["listTools"]>;
}

const pagesByItself = (client: object): client is PagingClient =>
  "getProtocolEra" in client && "request" in client;

const MAX_PAGES = 1000;

/** Every page of a live client's tools, fresh from the server. */
export async function listAllPages(client: McpToolSource, timeout?: number): Promise<unknown[]> {
  const capabilities = pagesByItself(client) && client.getServerCapabilities();
  if (capabilities && !capabilities.tools) return [];
  const pages: (readonly unknown[])[] = [];
  const cursors = new Set<string | undefined>();
  // An empty string is a cursor like any other.
  let cursor: string | undefined;
  do {
    if (cursors.has(cursor) || cursors.size === MAX_PAGES) {
      throw new InputError(
        `The server repeats a cursor or has over ${MAX_PAGES} pages of tools, so its list was not read. Fix its paging.`,
      );
    }
    cursors.add(cursor);
    const params = cursor === undefined ? undefined : { cursor };
    const page = await (pagesByItself(client)
      ? client.request({ method: "tools/list", params }, { timeout })
      : client.listTools(params, { cacheMode: "refresh", timeout }));
    pages.push(page.tools);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return pages.flat();
}

const LIST_CHANGED = "notifications/tools/list_changed";

export interface McpToolNotifier {
  setNotificationHandler(method: typeof LIST_CHANGED, handler: () => void): void;
  removeNotificationHandler(method: typeof LIST_CHANGED): void;
  getProtocolEra?(): string | undefined;
  listen?(filter: { toolsListChanged: true }): Promise<{ close(): Promise<void> }>;
}

/**
 * Calls back when a connected server says that its tools changed, and resolves to a function that
 * stops watching. A client has one handler for this notification, and this takes its place.
 */
export async function watchMcpTools(
  client: McpToolNotifier,
  onChange: () => void,
): Promise<() => Promise<void>> {
  client.setNotificationHandler(LIST_CHANGED, () => onChange());
  // Since the 2026-07-28 revision, a server notifies only those who subscribe.
  const subscription =
    client.getProtocolEra?.() === "modern"
      ? await client.listen?.({ toolsListChanged: true })
      : undefined;
  return async () => {
    client.removeNotificationHandler(LIST_CHANGED);
    await subscription?.close();
  };
}
