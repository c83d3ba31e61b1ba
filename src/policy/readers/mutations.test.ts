import * as fc from "fast-check";
import { expect, test } from "vitest";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import { buildContract } from "../contract/build.ts";
import { parseCases } from "../contract/case-rows.ts";
import { drift } from "../contract/drift.ts";
import { readContract } from "../contract/format.ts";
import { moreFreedom } from "../contract/freedom.ts";
import { toMarkdown } from "../contract/markdown.ts";
import { outline } from "../contract/outline.ts";
import { build, context } from "../contract/test-support/contract.ts";
import { buildStatement, InputError, readAgent } from "../index.ts";
import { SEED } from "../test-support/arbitraries.ts";

const schema = {
  type: "object",
  properties: {
    amount: { type: "number", default: 1 },
    to: { type: "array", items: { enum: ["a"] } },
  },
  required: ["amount"],
};
const refund = { name: "refund", description: "Refund a customer." };
const POLICY = {
  version: 1,
  default: "ask",
  locale: "en",
  rules: [
    {
      tool: "refund",
      tier: "auto",
      limit: { input: "amount", max: 50, currency: "USD" },
      limitText: "Small",
      otherwise: "ask",
    },
    {
      tool: ["re*"],
      tier: "ask",
      total: { max: 5, per: "day" },
      limit: [{ input: "to", matches: "*@a.example" }],
      risk: { money: "high" },
    },
    {
      resource: "file:keys/*",
      operation: "read",
      tier: "never",
      principal: "group:a",
      expires: "2030-01-01",
    },
  ],
  capabilities: { refund: { requires: ["pay"], secret: ["to"], visibility: { "*": "usable" } } },
  aliases: { old: "refund" },
  grants: [{ grant: "pay", purpose: "support" }],
  members: { "group:a": ["user:ann"] },
  delegations: [{ from: "user:ann", to: "agent:default", tool: "refund" }],
  samples: [{ request: "Help", steps: [{ tool: "refund", input: { amount: 5 } }] }],
};
const SKILL =
  "---\nname: notes\ndescription: Drafts notes.\nallowed-tools: Read, Bash(git log:*)\n---\n# Notes\nUse `refund`.\n## [More](more.md)\n<!-- upfront: refund -->\n";
const { agent, contract } = build({ policy: POLICY, skill: SKILL });

const companions = [
  { name: "shop.json", text: JSON.stringify([{ ...refund, inputSchema: schema }]) },
  {
    name: "base.yaml",
    text: "version: 1\nrules: [{ tool: refund, tier: ask, limit: { input: to, is: a } }]",
  },
];
const asAgent = async (file) => buildStatement(await readAgent([file, ...companions]));
const inContract = (parts) =>
  buildContract(
    { sources: [], agent, outlines: [], cases: [], ...parts },
    context,
    claudeCodeFormat,
  );

async function asCases(file) {
  const document = await parseCases(file);
  return document && inContract({ cases: [document] });
}

function asContract(file) {
  const stored = readContract(file, claudeCodeFormat);
  return [
    drift(stored, contract),
    toMarkdown(stored),
    moreFreedom(stored, contract, agent, context, claudeCodeFormat),
  ];
}

/** For each reader: a file's name, valid contents, and all that is done with such a file. */
const READERS = {
  "an MCP list": [
    "mcp.json",
    {
      tools: [
        {
          ...refund,
          title: "Refund",
          inputSchema: schema,
          annotations: { readOnlyHint: true },
          _meta: { ui: { visibility: ["model"] } },
        },
      ],
    },
  ],
  "OpenAI tools": [
    "openai.json",
    [
      { type: "function", function: { ...refund, parameters: schema } },
      {
        type: "namespace",
        name: "shop",
        tools: [{ type: "function", ...refund, parameters: schema }],
      },
      {
        type: "mcp",
        server_label: "crm",
        allowed_tools: ["find"],
        require_approval: { never: { tool_names: ["find"] } },
      },
    ],
  ],
  "Anthropic tools": [
    "anthropic.json",
    {
      mcp_servers: [{ type: "url", name: "crm" }],
      tools: [
        { ...refund, input_schema: schema },
        {
          type: "mcp_toolset",
          mcp_server_name: "crm",
          default_config: { enabled: false },
          configs: { find: { enabled: true } },
        },
      ],
    },
  ],
  "Gemini tools": [
    "gemini.json",
    {
      tools: [{ functionDeclarations: [{ ...refund, parameters: schema }] }],
      toolConfig: { functionCallingConfig: { allowedFunctionNames: ["refund"] } },
    },
  ],
  "a capability": [
    "one.json",
    {
      type: "capability",
      id: "refund",
      inputs: { amount: "number" },
      side_effects: ["pay"],
      risk: "high",
      requires: ["pay"],
      confirmation: "required",
    },
  ],
  "a JSON policy": ["policy.json", POLICY],
  "a YAML policy": [
    "policy.yaml",
    'version: 1\nrules:\n  - &a\n    tool: [refund, "get_*"]\n    tier: auto # small\n    limit: { input: amount, max: 50 }\n  - *a\n',
  ],
  settings: [
    ".claude/settings.json",
    {
      permissions: {
        defaultMode: "plan",
        allow: ["Bash(git *)", "WebFetch(domain:a.example)", "mcp__shop__refund"],
        deny: ["Read(*.env)", "Read(!sample.env)", "Agent(model:opus)"],
        additionalDirectories: ["../lib"],
        blockWritesOutsideWorkingDirectories: true,
      },
      sandbox: { enabled: true },
      hooks: { PreToolUse: [] },
    },
  ],
  "a skill": ["SKILL.md", SKILL],
  "a subagent": [
    ".claude/agents/a.md",
    "---\nname: a\ndescription: Reviews.\ntools:\n  - Read\n  - mcp__shop\ndisallowedTools: [Write]\npermissionMode: dontAsk\n---\n",
  ],
  "a server list": [".mcp.json", { mcpServers: { shop: { command: "node", args: ["a.js"] } } }],
  "a shield policy": ["capability-policy.json", { version: 1, enabled: true, mode: "block" }],
  "a skill's headings": ["SKILL.md", SKILL, (file) => inContract({ outlines: [outline(file)] })],
  "eval cases": [
    "cases.json",
    {
      version: 1,
      cases: [
        {
          id: 1,
          request: "Help",
          grants: ["pay"],
          steps: [{ tool: "refund", input: { amount: 5 }, expect: "ask" }],
        },
      ],
    },
    asCases,
  ],
  "a contract": ["capability-contract.json", JSON.parse(JSON.stringify(contract)), asContract],
};

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  -1.5,
  1e308,
  "",
  " ",
  "*",
  "__proto__",
  "constructor",
  "a\0\ud800",
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
];
const ODD_TEXTS = [
  "",
  '"',
  "'",
  "\n",
  "\t",
  ": ",
  "- ",
  "*",
  "&",
  "!",
  "(",
  ")",
  "[",
  "{",
  ",",
  "\\",
  "---\n",
  "\0",
  "%",
];

function pathsIn(value, path = []) {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [path, ...children.flatMap(([key, child]) => pathsIn(child, [...path, key]))];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, replacement) });
}

const textOf = (content) =>
  typeof content === "string" ? content : JSON.stringify(content, null, 1);

/** The file with a few characters cut or typed in, or with one value of another kind. */
function mutationsOf(content) {
  const text = textOf(content);
  const mistyped = fc
    .tuple(
      fc.nat(text.length),
      fc.constantFrom(0, 1, 5, text.length),
      fc.constantFrom(...ODD_TEXTS),
    )
    .map(([at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut));
  if (typeof content === "string") return mistyped;
  const reshaped = fc
    .tuple(fc.constantFrom(...pathsIn(content)), fc.constantFrom(...ODD_VALUES))
    .map(([path, value]) => JSON.stringify(replaced(content, path, value)) ?? "");
  return fc.oneof(mistyped, { arbitrary: reshaped, weight: 3 });
}

test.each(Object.entries(READERS))(
  "a mutated file gives the reader of %s a result or an InputError",
  async (_, [name, content, read = asAgent]) => {
    let results = 0;
    const property = fc.asyncProperty(mutationsOf(content), async (text) => {
      try {
        await read({ name, text });
        results++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    await fc.assert(property, {
      seed: SEED,
      numRuns: Number(process.env.UPFRONT_RUNS ?? 80),
      endOnFailure: true,
    });
    // The property would also be true of a reader that refused everything.
    expect(await read({ name, text: textOf(content) })).toBeDefined();
    expect(results).toBeGreaterThan(0);
  },
);
