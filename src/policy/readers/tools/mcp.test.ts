import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { McpServer, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildStatement, defineAgent, fromMcpClient, isStale, watchMcpTools } from "../../index.ts";

const info = { name: "shop", version: "1.0.0" };
const done = async () => ({ content: [] });

async function connect(server, options) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  serveStdio(() => server, { transport: far });
  const client = new Client(info, options);
  await client.connect(near);
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ["legacy", undefined],
  ["modern", { versionNegotiation: { mode: "auto" } }],
])("adding a tool to a live %s server makes its statement stale", async (era, options) => {
  const server = new McpServer(info);
  server.registerTool("get_order", { description: "Look up an order" }, done);
  const client = await connect(server, options);
  expect(client.getProtocolEra()).toBe(era);

  const currentAgent = async () => defineAgent({ tools: await fromMcpClient(client) });
  const statement = buildStatement(await currentAgent());
  expect(statement.capabilities).toMatchObject([{ toolId: "get_order", tier: "ask" }]);
  expect(isStale(statement, await currentAgent())).toBe(false);

  const onChange = vi.fn();
  const stop = await watchMcpTools(client, onChange);
  server.registerTool("refund", { description: "Refund an order" }, done);
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), 10_000);
  expect(isStale(statement, await currentAgent())).toBe(true);
  await stop();
});

const PAGES = {
  first: { tools: [{ name: "a", inputSchema: { type: "object" } }], nextCursor: "" },
  "": { tools: [{ name: "b", inputSchema: { type: "object" } }] },
};

test("reads every page, through the official client or one that gives a page at a time", async () => {
  const server = new Server(info, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", ({ params }) => PAGES[params?.cursor ?? "first"]);
  const onePageAtATime = { listTools: async (params) => PAGES[params?.cursor ?? "first"] };

  for (const client of [await connect(server), onePageAtATime]) {
    expect((await fromMcpClient(client)).map(({ name }) => name)).toEqual(["a", "b"]);
  }
});

test("reads 1,000 pages, and refuses one more", async () => {
  const withPages = (count) => ({
    listTools: async ({ cursor = "1" } = {}) => ({
      tools: [{ name: `t${cursor}`, inputSchema: { type: "object" } }],
      nextCursor: +cursor < count ? `${+cursor + 1}` : undefined,
    }),
  });
  expect(await fromMcpClient(withPages(1000))).toHaveLength(1000);
  await expect(fromMcpClient(withPages(1001))).rejects.toThrow(/over 1000 pages/);
});

test("a server that repeats its cursor is refused", async () => {
  await expect(fromMcpClient({ listTools: async () => PAGES.first })).rejects.toThrow(
    /repeats a cursor/,
  );
});
