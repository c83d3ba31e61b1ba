import { expect, test } from "vitest";
import { BUILT_INS } from "../../claude-code/built-ins.ts";
import { buildStatement, createGuard, decide, readAgent } from "../index.ts";
import { NOW } from "../test-support/arbitraries.ts";

async function beside(permissions, policy) {
  const agent = await readAgent([
    { name: "~/.claude/settings.json", text: JSON.stringify({ permissions }) },
    { name: "policy.json", text: JSON.stringify({ version: 1, ...policy }) },
  ]);
  const { rows, warnings } = buildStatement(agent);
  const tiers = (tool) => rows.filter(({ toolId }) => toolId === tool).map(({ tier }) => tier);
  return { agent, tiers, warnings };
}
const BYPASS = { defaultMode: "bypassPermissions" };
const folded = [...BUILT_INS].flatMap(([tool, { foldsInto }]) =>
  foldsInto ? [[tool, foldsInto]] : [],
);

test.each(folded)("%s gets its own row when the policy stops only %s", async (tool, lead) => {
  const { agent, tiers } = await beside(BYPASS, { rules: [{ tool: lead, tier: "never" }] });
  expect(decide(agent, { tool, now: NOW }).tier).toBe("auto");
  expect([tiers(lead), tiers(tool)]).toEqual([["never"], ["auto"]]);
});

test("tools that the policy treats alike still share a row", async () => {
  const { tiers } = await beside(BYPASS, { rules: [{ tool: ["Read", "Grep"], tier: "ask" }] });
  expect([tiers("Read"), tiers("Grep"), tiers("Glob")]).toEqual([["ask"], [], ["auto"]]);
});

test("what the policy lets through is not left to a never row for any other tool", async () => {
  const { tiers, warnings } = await beside(
    { defaultMode: "default" },
    { default: "never", rules: [{ tool: ["mcp__shop__refund", "Artifact"], tier: "ask" }] },
  );
  expect(["mcp__shop__refund", "Artifact", "*"].map(tiers)).toEqual([["ask"], ["ask"], ["never"]]);
  expect(warnings.join()).not.toContain("matches no tool");
});

test("a row that only the policy tightens comes with a warning that the host does not", async () => {
  const tightened = await beside(BYPASS, { rules: [{ tool: "WebSearch", tier: "never" }] });
  expect(tightened.warnings).toEqual([expect.stringContaining("Claude Code does not read it")]);
  const reworded = await beside(BYPASS, { capabilities: { WebSearch: { text: "Search online" } } });
  expect(reworded.warnings).toEqual([]);
});

const listOf = (server, ...names) => ({
  name: `${server}.json`,
  text: JSON.stringify({ tools: names.map((name) => ({ name, inputSchema: {} })) }),
});
const withLists = (policy, permissions = BYPASS) =>
  readAgent([
    listOf("shop", "refund", "pay_back", "find.order"),
    listOf("bank", "refund"),
    { name: "~/.claude/settings.json", text: JSON.stringify({ permissions }) },
    { name: "policy.json", text: JSON.stringify({ version: 1, ...policy }, null, 2) },
  ]);
const REFUND = ["refund", "mcp__shop__refund"];

test.each([
  ...[...REFUND, "ref*"].map((tool) => ({ rules: [{ tool, tier: "never" }] })),
  { rules: [{ resource: "tool:refund", tier: "never" }] },
  ...REFUND.map((tool) => ({ capabilities: { [tool]: { requires: ["money"] } } })),
])("%j holds under the host's name for the tool and its server's", async (policy) => {
  const agent = await withLists(policy);
  const { rows, warnings } = buildStatement(agent);
  const row = rows.find(({ toolId }) => toolId === "mcp__shop__refund");
  expect(row).toMatchObject({ tier: "never", rule: { origin: { file: "policy.json" } } });
  expect(row.rule.origin.line).toBe(4);
  for (const tool of REFUND) expect(decide(agent, { tool, now: NOW }).tier).toBe("never");
  expect(decide(agent, { tool: "find.order", now: NOW }).tier).toBe("auto");
  expect(warnings.join()).not.toContain("matches no tool");
});

test("aliases, implied grants and samples follow a tool that the host renames", async () => {
  const agent = await withLists({
    aliases: { pay_back: "find.order" },
    capabilities: { "find.order": { disposition: "optional_agent_tool", text: "Find an order" } },
    samples: [{ request: "Where is it?", steps: [{ tool: "find.order" }] }],
  });
  const tier = (grants) => decide(agent, { tool: "pay_back", now: NOW, grants }).tier;
  expect([tier([]), tier(["find.order"])]).toEqual(["never", "auto"]);
  expect(buildStatement(agent).samples[0].steps).toEqual([
    { text: "Find an order", tier: "never" },
  ]);
});

test.each(["shop", "bank"])(
  "a name that two servers share is held to the rules of %s",
  async (server) => {
    const agent = await withLists({}, { ...BYPASS, deny: [`mcp__${server}__refund`] });
    expect(decide(agent, { tool: "refund", now: NOW }).tier).toBe("never");
  },
);

test.each(["Task", "Agent"])(
  "a rule for %s holds under both of that tool's names",
  async (name) => {
    const { agent, tiers } = await beside(BYPASS, { rules: [{ tool: name, tier: "never" }] });
    expect(tiers("Agent")).toEqual(["never"]);
    for (const tool of ["Task", "Agent"])
      expect(decide(agent, { tool, now: NOW }).tier).toBe("never");
  },
);

test("the guard finds a renamed tool's details under its server's name for it", async () => {
  const agent = await withLists({
    rules: [{ resource: "data:vip", operation: "read", tier: "never" }],
  });
  const details = { "find.order": { uses: () => ({ operation: "read", resource: "data:vip" }) } };
  const call = createGuard({ agent, details }).run({ tool: "find.order", input: {} }, () => "ran");
  await expect(call).rejects.toMatchObject({ name: "BlockedError" });
});

test("a limit of the policy and one of the host are two sentences", async () => {
  const limit = { input: "amount", above: 5 };
  const agent = await withLists({ rules: [{ tool: "mcp__shop__refund", tier: "ask", limit }] });
  const limits = buildStatement(agent).rows.map((row) => row.limit);
  expect(limits).toContain("Amount over 5. Through “shop”");
});

test("a row that the policy makes ask no longer asks only sometimes", async () => {
  const { agent } = await beside({}, { rules: [{ tool: "Bash", tier: "ask" }] });
  const rows = buildStatement(agent).rows.filter(({ toolId }) => toolId === "Bash");
  expect([rows[0].tier, rows[0].limit]).toEqual(["ask", undefined]);
});
