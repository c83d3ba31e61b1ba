import { describe, expect, test } from "vitest";
import { fromToolList } from "../../index.ts";

const schema = { type: "object", properties: { id: { type: "string" } } };
const named = { name: "get_order", description: "Look up an order" };
const approvals = (list) =>
  Object.fromEntries(fromToolList(list).map((it) => [it.name, it.approval]));

test.each([
  ["an MCP result", { tools: [{ ...named, inputSchema: schema, execution: {} }] }],
  [
    "a JSON-RPC response",
    { jsonrpc: "2.0", id: 1, result: { tools: [{ ...named, inputSchema: schema }] } },
  ],
  ["Chat Completions", [{ type: "function", function: { ...named, parameters: schema } }]],
  [
    "a Responses request",
    { model: "m", tools: [{ type: "function", ...named, parameters: schema }] },
  ],
  [
    "an OpenAI namespace",
    [
      {
        type: "namespace",
        name: "shop",
        tools: [{ type: "function", ...named, parameters: schema }],
      },
    ],
  ],
  ["legacy OpenAI functions", { functions: [{ ...named, parameters: schema }] }],
  ["Anthropic", [{ ...named, input_schema: schema }]],
  ["Anthropic with a type", [{ type: "custom", ...named, input_schema: schema }]],
  ["Gemini", [{ functionDeclarations: [{ ...named, parametersJsonSchema: schema }] }]],
  [
    "Gemini in snake case",
    { tools: { function_declarations: [{ ...named, parameters_json_schema: schema }] } },
  ],
  [
    "a request of Gemini's SDK",
    {
      model: "m",
      config: { tools: [{ functionDeclarations: [{ ...named, parameters: schema }] }] },
    },
  ],
  ["a lone tool", { ...named, inputSchema: schema }],
  ["a record of tools", { get_order: { description: named.description, inputSchema: schema } }],
])("reads %s", (_, list) => {
  expect(fromToolList(list)).toMatchObject([{ ...named, inputSchema: schema }]);
});

test("reads a self-describing capability", () => {
  const capability = {
    type: "capability",
    id: "room.book",
    inputs: { start: "datetime", guests: "string[]" },
    side_effects: ["sends_invitations"],
    risk: "medium",
    requires: ["rooms:write"],
    confirmation: "required",
  };
  const properties = {
    start: { format: "date-time" },
    guests: { type: "array", items: { type: "string" } },
  };
  expect(fromToolList(capability)).toMatchObject([
    {
      name: "room.book",
      inputSchema: { properties },
      risk: "medium",
      requires: ["rooms:write"],
      approval: "ask",
    },
  ]);
  expect(() => fromToolList({ ...capability, risk: "severe" })).toThrow(/unknown risk/);
});

test("hides an MCP tool that the model is not offered, and flags an unfinished list", () => {
  const ui = (visibility) => ({ name: "t", _meta: { ui: { visibility } } });
  const tools = fromToolList({ tools: [ui(["app"]), ui(["app", "model"])], nextCursor: "" });
  expect(tools.map(({ hidden }) => hidden)).toEqual([true, undefined]);
  expect(tools[0].warning).toMatch(/one page of a longer list/);
});

test("a built-in tool that the provider runs does not ask; one that the app runs is the app's", () => {
  const list = [
    { type: "web_search" },
    { googleSearch: {} },
    { type: "bash_20250124", name: "bash" },
  ];
  expect(approvals(list)).toEqual({ web_search: "auto", googleSearch: "auto", bash: undefined });
});

test.each([
  ["container_auto", true],
  ["container_reference", true],
  ["local", undefined],
])("a shell in the environment %s is the provider's to run: %s", (type, providerRun) => {
  expect(fromToolList([{ type: "shell", environment: { type } }])[0].providerRun).toBe(providerRun);
});

test("Gemini's allowedFunctionNames refuses the rest", () => {
  const tools = [{ functionDeclarations: [{ name: "a" }, { name: "b" }] }];
  const toolConfig = { functionCallingConfig: { mode: "ANY", allowedFunctionNames: ["a"] } };
  expect(approvals({ tools, toolConfig })).toEqual({ a: undefined, b: "never" });
});

describe("remote servers", () => {
  const hosted = (more) => [{ type: "mcp", server_label: "shop", ...more }];

  test.each([
    [undefined, { a: "ask", b: "ask" }],
    ["always", { a: "ask", b: "ask" }],
    ["never", { a: "auto", b: "auto" }],
    [{ never: { tool_names: ["a"] } }, { a: "auto", b: "ask" }],
    [{ never: { read_only: true } }, { a: "sometimes", b: "sometimes" }],
  ])("require_approval %j", (require_approval, expected) => {
    expect(approvals(hosted({ allowed_tools: ["a", "b"], require_approval }))).toEqual(expected);
  });

  test("unlisted tools share one row, and no secret is kept", () => {
    const secrets = {
      authorization: "secret",
      headers: { key: "secret" },
      server_url: "https://secret.test",
    };
    const tools = fromToolList(hosted(secrets));
    expect(tools).toMatchObject([{ name: "shop.*", approval: "ask", warning: expect.any(String) }]);
    expect(JSON.stringify(tools)).not.toContain("secret");
  });

  test("an Anthropic toolset is as its configs say", () => {
    const toolset = (more) => [{ type: "mcp_toolset", mcp_server_name: "shop", ...more }];
    expect(approvals(toolset({ configs: { a: { enabled: false } } }))).toEqual({
      a: "never",
      "shop.*": "auto",
    });
    const configs = [{ name: "a", enabled: true, permission_policy: { type: "always_ask" } }];
    expect(approvals(toolset({ default_config: { enabled: false }, configs }))).toEqual({
      a: "ask",
    });
  });

  test.each([
    [undefined, undefined, { "shop.*": "auto" }],
    [[{ name: "b" }], { allowed_tools: ["a"] }, { a: "auto", b: undefined }],
    [[], { enabled: false }, {}],
    [
      [{ type: "mcp_toolset", mcp_server_name: "shop", default_config: { enabled: false } }],
      {},
      {},
    ],
  ])(
    "an Anthropic server beside the tools %j, set to %j",
    (tools, tool_configuration, expected) => {
      const mcp_servers = [{ type: "url", name: "shop", tool_configuration }];
      expect(approvals({ tools, mcp_servers })).toStrictEqual(expected);
    },
  );
});

test.each([null, "text", {}, ["a"], Promise.resolve([])])("refuses %j", (value) => {
  expect(() => fromToolList(value)).toThrow(/not read/);
});
