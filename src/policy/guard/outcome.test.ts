import { createMCPClient } from "@ai-sdk/mcp";
import { expect, test } from "vitest";
import { guardAiTools, guardChat, guardFunctions } from "../index.ts";
import { maya, shop } from "./test-support/shop.ts";

/** The tools of a real `@ai-sdk/mcp` client, whose server answers each call with `reply`. */
async function mcpTools(reply) {
  const results = {
    initialize: {
      protocolVersion: "2025-11-25",
      capabilities: { tools: {} },
      serverInfo: { name: "shop", version: "1" },
    },
    "tools/list": { tools: [{ name: "tag", inputSchema: { type: "object" } }] },
  };
  async function fetch(_url, { body }) {
    const { id, method } = JSON.parse(body ?? "{}");
    if (id === undefined) return new Response(null, { status: body ? 202 : 405 });
    if (method === "tools/call" && reply.status) return new Response("", reply);
    const known = results[method]
      ? { result: results[method] }
      : { error: { code: -32601, message: "Unknown" } };
    return Response.json({ jsonrpc: "2.0", id, ...(method === "tools/call" ? reply : known) });
  }
  const client = await createMCPClient({
    transport: { type: "http", url: "http://shop.test/", fetch },
  });
  return client.tools();
}

const adapters = {
  guardAiTools,
  guardChat: async (guard, tools) => {
    const delegations = [{ from: maya.id, to: "agent:support" }];
    return (await guardChat(guard, tools, { messages: [], onBehalfOf: maya.id, delegations }))
      .tools;
  },
};
const content = [{ type: "text", text: "No such order" }];

test.each(
  Object.keys(adapters).flatMap((adapter) => [
    [adapter, "a result", { result: { content } }, { status: "done" }],
    [
      adapter,
      "isError",
      { result: { content, isError: true } },
      { status: "failed", message: "No such order" },
    ],
    [
      adapter,
      "a protocol error",
      { error: { code: -32602, message: "Bad input" } },
      { status: "failed" },
    ],
    [adapter, "a 502", { status: 502 }, { status: "unknown" }],
  ]),
)("%s records %s from @ai-sdk/mcp", async (adapter, _name, reply, expected) => {
  const { guard } = shop();
  const tools = await adapters[adapter](guard, await mcpTools(reply));
  const output = await tools.tag.execute({}, { toolCallId: "1", messages: [] }).catch(() => {});
  expect(output?.content).toEqual(reply.result?.content);
  expect(await guard.receipts.list()).toMatchObject([{ result: expected }]);
});

test.each([
  ["an ordinary error", new Error("No such order"), "failed"],
  ["text", "No such order", "failed"],
  ["a 404", { status: 404 }, "failed"],
  ["a gateway's 504", { statusCode: 504 }, "unknown"],
  ["a timeout", new DOMException("", "TimeoutError"), "unknown"],
  [
    "a reset connection",
    new TypeError("fetch failed", { cause: { code: "ECONNRESET" } }),
    "unknown",
  ],
  [
    "a refused connection",
    new TypeError("fetch failed", { cause: { code: "ECONNREFUSED" } }),
    "failed",
  ],
])("a function that throws %s is recorded by what that proves", async (_name, error, status) => {
  const { guard } = shop();
  await expect(guardFunctions(guard, { tag: () => Promise.reject(error) }).tag()).rejects.toBe(
    error,
  );
  expect(await guard.receipts.list()).toMatchObject([{ result: { status } }]);
});
