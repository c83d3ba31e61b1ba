import { describe, expect, test } from "vitest";
import { buildStatement, decide, definePolicy, InputError, readAgent } from "../index.ts";
import { NOW } from "../test-support/arbitraries.ts";

const TOOLS = { name: "tools.json", text: '{"tools": [{"name": "refund", "inputSchema": {}}]}' };
const YAML = `version: 1
rules:
  - tool: refund
    tier: auto
    text: Refund a customer
  - tool: refund
    tier: ask
    limit: { input: amount, above: 50 }
`;
const JSON_POLICY = `{
  "version": 1,
  "rules": [
    { "tool": "refund", "tier": "auto", "text": "Refund a customer" },

    { "tool": "refund", "tier": "ask", "limit": { "input": "amount", "above": 50 } }
  ]
}`;

const ALIAS_BOMB = Array.from(
  { length: 40 },
  (_, n) => `k${n}: &k${n} ${n === 0 ? "x".repeat(100) : `[*k${n - 1}, *k${n - 1}]`}`,
).join("\n");

const bigRefund = (agent) => decide(agent, { tool: "refund", input: { amount: 51 }, now: NOW });

async function refusal(name, text) {
  const error = await readAgent([{ name, text }]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error.message;
}

test.each([
  ["policy.yaml", YAML],
  ["policy.yml", `\uFEFF${YAML.replaceAll("\n", "\r\n")}`],
  ["pasted", YAML],
  ["pasted", YAML.replace("version: 1\n", "---\n") + "version: 1\n"],
  ["policy.json", JSON_POLICY],
  ["pasted", `\uFEFF${JSON_POLICY.replaceAll("\n", "\r\n")}`],
])("a decision from %s has the rule's file and line", async (name, text) => {
  const { tier, rule } = bigRefund(await readAgent([{ name, text }, TOOLS]));
  expect({ tier, rule }).toEqual({
    tier: "ask",
    rule: { name: "rules[1]", origin: { file: name, line: 6 } },
  });
});

test("several policies combine, and each rule keeps its own place", async () => {
  const strict = {
    name: "strict.yaml",
    text: "version: 1\nrules:\n  - { tool: '*', tier: never }",
  };
  const agent = await readAgent([TOOLS, { name: "policy.yaml", text: YAML }, strict]);
  expect(bigRefund(agent).rule).toEqual({
    name: "rules[0]",
    origin: { file: "strict.yaml", line: 3 },
  });
});

test("policies that disagree are refused", async () => {
  const files = ["ask", "auto"].map((tier) => ({
    name: `${tier}.yaml`,
    text: `version: 1\ndefault: ${tier}`,
  }));
  await expect(readAgent(files)).rejects.toThrow(/^auto\.yaml:2: Another policy file sets default/);
});

test("a policy alone gives rows for the tools it names, with a warning", async () => {
  const { capabilities, warnings } = buildStatement(
    await readAgent([{ name: "p.yaml", text: YAML }]),
  );
  expect(capabilities.map(({ tier }) => tier)).toEqual(["auto", "ask"]);
  expect(warnings).toEqual([expect.stringContaining("No tool list was given")]);
});

test("beside a host's files, a policy narrows and rewords, and leaves the rest to the host", async () => {
  const permissions = { allow: ["WebSearch", "WebFetch"], deny: ["Bash"] };
  const rules = [
    { tool: "WebSearch", tier: "ask", text: "Look things up online" },
    { tool: "Bash", tier: "auto" },
  ];
  const agent = await readAgent([
    { name: "settings.json", text: JSON.stringify({ permissions }) },
    { name: "policy.json", text: JSON.stringify({ version: 1, rules }) },
  ]);
  const { capabilities } = buildStatement(agent);
  const input = { url: "https://example.com", command: "ls" };
  for (const [tool, tier] of Object.entries({
    WebSearch: "ask",
    WebFetch: "auto",
    Bash: "never",
  })) {
    expect(decide(agent, { tool, input, now: NOW }).tier).toBe(tier);
    expect(capabilities.filter(({ toolId }) => toolId === tool)).toMatchObject([{ tier }]);
  }
  expect(capabilities.map(({ text }) => text)).toContain("Look things up online");
});

test("a policy alone owns up to the tools that its wildcards and default allow", async () => {
  const text = "version: 1\ndefault: ask\nrules: [{ tool: get_*, tier: auto }]";
  const agent = await readAgent([{ name: "p.yaml", text }]);
  expect(buildStatement(agent).capabilities).toMatchObject([
    { tier: "auto", text: "Use any tool whose name starts with get_" },
    { tier: "ask", text: "Use any other tool" },
  ]);
  expect(decide(agent, { tool: "get_order", now: NOW }).tier).toBe("auto");
});

test("a policy cannot be edited once it is in use", () => {
  const policy = definePolicy({ version: 1, rules: [{ tool: "refund", tier: "ask" }] });
  expect(() => (policy.rules[0].tier = "auto")).toThrow(TypeError);
});

describe("a faulty policy is refused with its line and cause", () => {
  test.each([
    ["version: 1", "version: 2", /:1: .*version 2 is unknown/],
    ["version: 1", "", /version must be the number 1/],
    [
      "tier: ask",
      "tier: deny",
      /:7: .*rules\[1\]\.tier must be "auto" or "ask" or "never", not "deny"/,
    ],
    ["tier: ask", "teir: ask", /:7: .*rules\[1\]\.teir is not a field/],
    ["    tier: ask\n", "", /:6: .*rules\[1\]\.tier is missing/],
    ["above: 50", "above: $50", /:8: .*limit\.above must be a number/],
    ["above: 50", "over: 50", /:8: .*limit\.over is not a field/],
    ["above: 50", "above: 50, max: 5", /:8: .*no number can meet/],
    [", above: 50", "", /:8: .*sets no condition/],
    ["tier: ask", "tier: ask\n    expires: 2027-01-01T10:00", /:8: .*with its zone/],
    ["tier: ask", "tier: ask\n    expires: 2027-02-30", /:8: .*not a day/],
    ["tier: ask", "tier: ask\n    principal: ann", /:8: .*kind:name/],
    ["tier: ask", "tier: ask\n    tier: auto", /:8: .*not valid YAML/],
    ["tier: auto", "tier: auto\n    otherwise: ask", /:5: .*otherwise needs a limit/],
    ["- tool: refund", "- resource: data:orders", /:3: .*no operation/],
    ["- tool: refund", "- tool: *", /:3: .*[Qq]uote/],
    ["- tool: refund", "- tool: *_order", /:3: .*[Qq]uote/],
    ["rules:", "aliases: { refund: other }\nrules:", /:4: .*names "refund", which is an alias/],
    ["rules:", "capabilities: { constructor: { visibility: none } }\nrules:", /:2: .*constructor/],
    ["rules:", "rule:", /:2: .*rule is not a field/],
  ])("%j as %j", async (good, bad, message) => {
    expect(await refusal("policy.yaml", YAML.replace(good, bad))).toMatch(message);
  });
});

describe("a file that cannot be read", () => {
  test.each(
    [
      ["a.json", '{\n"a": 1,\n}', /^a\.json:2: .*trailing comma/],
      ["a.json", '{\n// note\n"a": 1}', /^a\.json:2: .*comment/],
      ["a.json", '{"a": [1,\n2', /^a\.json:2: .*ends too soon/],
      ["a.json", '{\n"a": "b\tc"}', /^a\.json:2: .*line break or tab/],
      [
        "a.json",
        '{"version": 1, "rules": [],\n"rules": []}',
        /^a\.json:2: .*"rules" appears twice/,
      ],
      ["a.json", " ", /empty/],
      ["a.json", '{"name": "app"}', /not a tool list, a policy/],
      ["a.json", '{"jsonrpc": "2.0", "error": {"code": -32601}}', /an error, not its tools/],
      ["a.json", '[\n{"name": "a"},\n{"description": "b"}]', /^a\.json:3: Tool 2 has no "name"/],
      ["pasted", "```json\n[]\n```", /code fence/],
      ["policy.ts", "export default {}", /This is code/],
      [
        "settings.json",
        '{"permissions": {},\n}',
        /^settings\.json:1: .*trailing comma.*Claude Code/,
      ],
      ["a.txt", "Some notes", /not a tool list, a policy/],
      ["a.json", "[".repeat(101) + "]".repeat(101), /limit of 100 levels/],
      ["a.json", "[".repeat(200_000), /limit of 100 levels/],
      ["a.yaml", `a: ${"[".repeat(200_000)}`, /limit of 100 levels/],
      ["a.yaml", "a: &a [*a]", /limit of 100 levels/],
      ["a.yaml", ALIAS_BOMB, /aliases expand past/],
      ["a.yaml", "a: 1\n---\nb: 2", /several YAML documents/],
      ["a.json", "[".repeat(32_000_001), /size limit/],
    ].map(([name, text, message]) => ({ name, text, message })),
  )("$name: $message", async ({ name, text, message }) => {
    expect(await refusal(name, text)).toMatch(message);
  });

  test.each([
    ["a.json", '{"token": sk-secret}'],
    ["a.yaml", 'token: "a" sk-secret'],
    ["a.yaml", "token: *sk-secret"],
    ["a.yaml", "token: |sk-secret"],
  ])("%s is not quoted in the message", async (name, text) => {
    expect(await refusal(name, text)).not.toContain("secret");
  });
});

test.each([
  { type: { toString: 1 } },
  { $schema: { toString: 1 } },
  { type: "capability", id: "a", confirmation: { toString: 1 } },
])("%j, which cannot be turned into text, is refused as bad input", async (value) => {
  const file = { name: "a.json", text: JSON.stringify(value) };
  await expect(readAgent([file])).rejects.toThrow(InputError);
});
