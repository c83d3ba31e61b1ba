import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { InMemoryTransport, Server } from "@modelcontextprotocol/server";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { defineAgent } from "../../core/agent.ts";
import { createGuard, fromMcpClient, guardMcpClient } from "../../index.ts";
import { blocked, maya } from "../test-support/shop.ts";

const client = new Client({ name: "test", version: "1.0.0" });
const policy = {
  version: 1,
  default: "auto",
  rules: [
    { tool: "shop.delete", tier: "never" },
    { tool: ["shop.refund", "shop.late"], tier: "ask" },
  ],
};
const names = ["history", "refund", "delete", "broken", "silent", "unlock"];
const agentOf = (tools) =>
  defineAgent({ tools: tools.map((name) => ({ name: `shop.${name}` })), policy });

let agent = agentOf(names);
const guard = createGuard({ agent: () => agent });
const mcp = guardMcpClient(guard, client, {}, { prefix: "shop." });
const history = async () =>
  (await client.callTool({ name: "history", arguments: {} })).content[0].text;
const lastReceipt = async () => (await guard.receipts.list()).at(-1);

beforeAll(() => {
  const server = fileURLToPath(new URL("../test-support/mcp-server.ts", import.meta.url));
  return client.connect(new StdioClientTransport({ command: process.execPath, args: [server] }));
});
beforeEach(() => void (agent = agentOf(names)));
afterAll(() => client.close());

test("a never tool is not listed, and a call of it does not reach the server", async () => {
  const { tools } = await mcp.listTools();
  expect(tools.map(({ name }) => name)).toEqual(names.filter((name) => name !== "delete"));
  await blocked(mcp.callTool({ name: "delete", arguments: {} }));
  expect(await history()).not.toContain("delete");
});

test("an ask tool reaches the server once approved, and its listed secret no receipt", async () => {
  await mcp.listTools();
  const refund = () => mcp.callTool({ name: "refund", arguments: { amount: 5, pin: "4471" } });
  const { request } = await blocked(refund());
  expect(await history()).not.toContain("refund");
  await guard.approve(request.id, { by: maya });
  expect((await refund()).content).toEqual([{ type: "text", text: "ok" }]);
  expect((await lastReceipt()).input).toEqual({ amount: 5 });
});

test("an error result comes back as it is, and is recorded as failed", async () => {
  expect((await mcp.callTool({ name: "broken", arguments: {} })).isError).toBe(true);
  expect((await lastReceipt()).result).toEqual({ status: "failed", message: "No such order" });
});

test("a call that gets no answer is recorded as unknown", async () => {
  const call = mcp.callTool({ name: "silent", arguments: {} }, { timeout: 20 });
  await expect(call).rejects.toMatchObject({ code: "REQUEST_TIMEOUT" });
  expect((await lastReceipt()).result.status).toBe("unknown");
});

test("a call whose output breaks its schema is recorded as unknown", async () => {
  const toolDefinition = {
    name: "history",
    inputSchema: { type: "object" },
    outputSchema: { type: "object", required: ["total"] },
  };
  const call = mcp.callTool({ name: "history", arguments: {} }, { toolDefinition });
  await expect(call).rejects.toThrow("output schema");
  expect((await lastReceipt()).result.status).toBe("unknown");
});

test("a tool that the server adds is refused until the agent has it, then follows its rule", async () => {
  await mcp.callTool({ name: "unlock", arguments: {} });
  const late = () => blocked(mcp.callTool({ name: "late", arguments: {} }));
  expect((await late()).message).toContain("no such tool");
  agent = agentOf((await client.listTools()).tools.map(({ name }) => name));
  expect((await late()).request.capability).toBe("shop.late");
  expect(await history()).not.toContain("late");
});

test("a list of more pages than the client will walk is read whole", async () => {
  const server = new Server({ name: "long", version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", ({ params }) => {
    const page = Number(params?.cursor ?? 0);
    const tools = [{ name: `tool${page}`, inputSchema: { type: "object" } }];
    return { tools, nextCursor: page < 69 ? String(page + 1) : undefined };
  });
  const [near, far] = InMemoryTransport.createLinkedPair();
  const long = new Client({ name: "test", version: "1.0.0" });
  await Promise.all([server.connect(far), long.connect(near)]);
  const tools = await fromMcpClient(long);
  const rules = [{ tool: "tool68", tier: "never" }];
  const own = createGuard({ agent: defineAgent({ tools, policy: { ...policy, rules } }) });

  const listed = (await guardMcpClient(own, long).listTools()).tools.map(({ name }) => name);
  await long.close();
  expect(listed).toHaveLength(69);
  expect(listed.slice(-2)).toEqual(["tool67", "tool69"]);
});

const failure = (name, more) => Object.assign(new Error("It went wrong."), { name }, more);

test.each([
  ["a 502 from version 1 of the client", failure("Error", { code: 502 }), "unknown"],
  ["a 401 from version 1", failure("Error", { code: 401 }), "failed"],
  ["a closed connection in version 1", failure("McpError", { code: -32000 }), "unknown"],
  ["a protocol error", failure("McpError", { code: -32602 }), "failed"],
  ["an error that says nothing more", failure("Error"), "unknown"],
])("%s is thrown as it is, and recorded by what it proves", async (_name, error, status) => {
  const failing = guardMcpClient(guard, { callTool: () => Promise.reject(error) });
  await expect(failing.callTool({ name: "shop.history" })).rejects.toBe(error);
  expect((await lastReceipt()).result).toEqual({ status, message: "It went wrong." });
});
