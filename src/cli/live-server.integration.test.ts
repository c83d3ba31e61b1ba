import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { CapabilityStatement } from "upfront-ui";
import { fromMcpClient, isStale, readAgent } from "upfront-ui/policy";
import { describe, expect, onTestFinished, test } from "vitest";
import { useCommand } from "./test-support/command.ts";
import { policy, tool, tools } from "./test-support/shop.ts";

const upfront = useCommand({ withPeers: true });
const script = join(import.meta.dirname, "fixtures/shop-server.mjs");
const live = ["--", process.execPath, script];

function shop(files = {}) {
  const cwd = upfront.folder({ "registered.json": { tools }, ...files });
  const env = { ...upfront.env(), SHOP_TOOLS: join(cwd, "registered.json") };
  return {
    run: (...args) => upfront.run(args, { cwd, env }),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    register: (list) => writeFileSync(env.SHOP_TOOLS, JSON.stringify({ tools: list })),
    async agent() {
      const client = new Client({ name: "test", version: "1.0.0" });
      await client.connect(
        new StdioClientTransport({ command: process.execPath, args: [script], env }),
      );
      const listed = await fromMcpClient(client).finally(() => client.close());
      const text = readFileSync(join(cwd, "policy.yaml"), "utf8");
      return readAgent([{ name: "policy.yaml", text }], { tools: listed });
    },
  };
}

test("live tools become a panel; a new tool turns it stale and the check red", async () => {
  const { run, read, register, agent } = shop({
    "policy.yaml": `${policy.replace("tier: ask", "tier: ask\n    otherwise: never")}default: ask\n`,
  });
  const statement = JSON.parse(
    run("statement", "policy.yaml", "--json", "--fingerprint", ...live).stdout,
  );
  const panel = async () => {
    const status = isStale(statement, await agent()) ? "stale" : "ready";
    const { capabilities, source } = statement;
    return renderToStaticMarkup(
      createElement(CapabilityStatement, { capabilities, source, status }),
    );
  };

  const ready = await panel();
  expect(ready).toContain("Refund a customer");
  expect(ready).toContain("Up to $2,000");
  expect(ready).not.toMatch(/out of date/i);
  expect(run("contract", "policy.yaml", ...live).status).toBe(0);
  expect(read("capability-contract.md")).toContain("| `tool:refund` | server |");
  register(tools.toReversed());
  expect(run("contract", "--check", ...live).status).toBe(0);

  register([...tools, tool("send_email", "Send an email.")]);
  expect(await panel()).toMatch(/out of date/i);
  const check = run("contract", "--check", ...live);
  expect(check.status).toBe(1);
  expect(check.stdout).toMatch(
    /tool:send_email is at capability-contract.tools.json:\d+, but is not/,
  );
  expect(check.stdout).toContain(
    "more freedom:\n  - tool:send_email is new. Asks first: Send an email.",
  );

  const offline = run("contract", "--check");
  expect(offline.status).toBe(0);
  expect(offline.stderr).toContain("To ask the server itself");
}, 90_000);

test("tools prints a list that the other commands read", () => {
  const { run } = shop();
  const input = run("tools", ...live).stdout;
  const { source } = JSON.parse(upfront.run(["statement", "-", "--json"], { input }).stdout);
  expect(source.toolCount).toBe(3);
});

test.each([
  ["does not exist", ["no-such-server"], "ENOENT"],
  ["exits", [process.execPath, "-e", 'console.error("No token set")'], "server: No token set"],
])("a server that %s is bad input", (_, command, cause) => {
  const { status, stderr } = upfront.run(["tools", "--", ...command]);
  expect(stderr).toContain(cause);
  expect(status).toBe(2);
});

const odd = (fault) =>
  upfront.run(["tools", "--", process.execPath, join(script, "../odd-server.mjs"), fault]);

test.each([
  ["long", 100],
  ["toolless", 0],
])("a %s server gives JSON with %i tools", (fault, count) => {
  expect(JSON.parse(odd(fault).stdout).tools).toHaveLength(count);
});

test.each([
  ["looping", "repeats a cursor"],
  ["malformed", "does not follow MCP"],
])("a %s list is refused", (fault, cause) => {
  expect(odd(fault)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("an HTTP server gets the header, which no message repeats", async () => {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "shop", version: "1.0.0" });
    server.registerTool("find_order", {}, () => ({ content: [] }));
    return server;
  });
  const http = createServer(async (request, response) => {
    const { method, headers } = request;
    if (headers.authorization !== "Bearer right") {
      return response.writeHead(400).end(`Bad token ${headers.authorization}`);
    }
    const body = method === "POST" ? await buffer(request) : undefined;
    const answer = await handler.fetch(new Request(url, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void http.close());
  const url = `http://127.0.0.1:${http.address().port}/mcp`;
  const list = (token) =>
    promisify(execFile)(
      process.execPath,
      [upfront.bin(), "tools", "--url", url, "--header", `Authorization: Bearer ${token}`],
      { env: { ...process.env, ...upfront.env() } },
    ).catch((error) => error);

  expect(JSON.parse((await list("right")).stdout).tools[0].name).toBe("find_order");
  const refused = await list("hunter2");
  expect(refused.code).toBe(2);
  expect(refused.stderr).toContain("HTTP 400");
  expect(refused.stderr).not.toContain("hunter2");
});

describe("without the optional client", () => {
  const bare = useCommand();
  test("the message says what to install", () => {
    const { status, stderr } = bare.run(["tools", ...live], { env: { NODE_PATH: "" } });
    expect(stderr).toContain("npm install --save-dev @modelcontextprotocol/client");
    expect(status).toBe(2);
  });
});
