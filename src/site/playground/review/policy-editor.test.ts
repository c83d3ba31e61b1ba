import { describe, expect, it } from "vitest";
import { useCommand } from "../../../cli/test-support/command.ts";
import { readFiles } from "../files/read-files.ts";
import { fromHash, toHash } from "../link.ts";
import { panelProps } from "../panel-props.ts";
import { acceptAll, dropped, edited, entriesOf, leftIn, policyOf } from "../test-support/edits.ts";
import { rulesOf, withPolicy, withRules } from "../test-support/edits.ts";
import { draftOf, listOf, TOOLS } from "../test-support/files.ts";
import { canJoin } from "./shared-row.tsx";
import { tierNote } from "./status.ts";

const command = useCommand();
const cap = { input: "amount", max: 50, currency: "USD" };
const total = { ...cap, max: 500, per: "day" };

const tiersOf = async (draft) =>
  (await entriesOf(draft))
    .flatMap(({ subjects }) => subjects.flatMap(({ rows }) => rows))
    .map(({ toolId, tier }) => `${toolId} ${tier}`);

it("moves no other row when the first rule is made", async () => {
  const draft = await edited(draftOf({ "mail.json": listOf() }), ["refund", "setTier", 0, "never"]);
  expect(await tiersOf(draft)).toEqual([
    "read_email ask",
    "send_email ask",
    "refund never",
    "zork ask",
  ]);
  expect(await leftIn(draft)).toHaveLength(4);
});

it.each([
  ["a bare list", {}],
  ["a host's settings", { "settings.json": '{"permissions":{"allow":["mcp__mail"]}}' }],
  ["a policy in JSON", { "p.json": '{"version":1,"rules":[{"tool":"*","tier":"auto"}]}' }],
])("gives files of which upfront statement prints the preview, from %s", async (_, more) => {
  const draft = await edited(
    draftOf({ "mail.json": listOf(), ...more }),
    ["zork", "setText", 0, 'Start: a "game" #1'],
    ["refund", "setTier", 0, "auto"],
    ["refund", "setLimits", 0, [cap], "ask"],
    ["send_email", "setTier", 0, "never"],
    ...acceptAll,
  );
  const files = Object.fromEntries(draft.files.map(({ name, text }) => [name, text]));
  const { stdout } = command.run(["statement", ...Object.keys(files), "--json"], {
    cwd: command.folder(files),
  });
  const printed = JSON.parse(stdout);
  const reading = await readFiles(draft);
  const panel = panelProps(draft, reading);
  expect(printed.capabilities).toEqual(panel.capabilities);
  expect(printed.source.toolCount).toBe(panel.source.toolCount);
  expect(printed.warnings).toEqual(reading.statement.warnings);
  expect(stdout).toMatch(/Over \$50[^]*Start: a \\"game\\" #1/);
  expect(await leftIn(draft)).toEqual([]);
});

it("keeps the comments and fields that it does not edit", async () => {
  const policy = `# Ours
version: 1
rules:
  # Agreed with finance
  - tool: refund
    tier: ask # for now
    expires: 2099-01-01
    total: { input: amount, max: 500, currency: USD, per: day }
grants: [ billing ]
`;
  const draft = await edited(withPolicy(policy), ["refund", "setTier", 0, "auto"]);
  expect(policyOf(draft)).toBe(policy.replace("ask", "auto"));
});

it.each([
  ["a list", "- { id: mail, tool: [read_email, send_email], tier: ask }"],
  ["an anchor", "- &a { tool: send_email, tier: ask }\n- { <<: *a, tool: read_email }"],
  ["a pattern", "- { tool: '*_email', tier: ask }"],
])("edits one tool of two that share a rule through %s", async (_, rules) => {
  const draft = await edited(withPolicy(`version: 1\nrules:\n${rules}`), [
    "send_email",
    "setTier",
    0,
    "never",
  ]);
  expect((await tiersOf(draft)).slice(0, 2)).toEqual(["read_email ask", "send_email never"]);
});

it.each([
  "- { tool: 're*', tier: auto, limit: { input: amount, max: 5 } }",
  "- { tool: '*', tier: auto }\n- { tool: refund, tier: never, limit: { input: amount, above: 5 } }",
  "- { tool: [refund, zork], tier: ask }",
  "  []",
])("changes no tier by accepting, under %s", async (rules) => {
  const before = withPolicy(`version: 1\nrules:\n${rules}`);
  const after = await edited(before, ...acceptAll);
  expect(await tiersOf(after)).toEqual(await tiersOf(before));
  expect(await leftIn(after)).toEqual([]);
});

describe("a change of tier", () => {
  const worded = { limitText: "Small refunds", otherwiseLimitText: "Large refunds" };
  const capped = { tool: "refund", tier: "auto", limit: cap, total, otherwise: "ask", ...worded };
  const through = (draft, ...tiers) =>
    edited(draft, ...tiers.map((tier) => ["refund", "setTier", 0, tier]));

  it("keeps a cap stricter than its tier, and gives Never no limit", async () => {
    expect(rulesOf(await through(withRules(capped), "ask"))).toEqual([
      { ...capped, tier: "ask", otherwise: "never" },
    ]);
    expect(rulesOf(await through(withRules(capped), "never"))).toEqual([
      { tool: "refund", tier: "never" },
    ]);
  });

  it.each([
    [capped, ["ask", "never", "auto"]],
    [{ tool: "refund", tier: "ask", limit: cap, total }, ["never", "ask"]],
    [{ tool: "refund", tier: "ask", total, purpose: "returns" }, ["never", "auto", "ask"]],
  ])("restores %j after %j", async (rule, tiers) => {
    expect(rulesOf(await through(withRules(rule), ...tiers))).toEqual([rule]);
  });

  it("restores the limit after Never was accepted and shared as a link", async () => {
    const never = await edited(await through(withRules(capped), "never"), ["refund", "accept"]);
    expect(rulesOf(await through(await fromHash(await toHash(never)), "auto"))).toMatchObject([
      capped,
    ]);
  });

  it("does not bring back a limit that was edited since", async () => {
    const lower = { ...cap, max: 5 };
    const asking = await through(withRules(capped), "ask");
    const draft = await edited(asking, ["refund", "setLimits", 0, [lower], "never"]);
    expect(rulesOf(await through(draft, "never", "ask"))[0].limit).toEqual(lower);
  });
});

it("removes a limit's words with the limit", async () => {
  const words = { limitText: "Small", otherwiseLimitText: "Large" };
  const before = withRules({
    tool: "refund",
    tier: "auto",
    limit: cap,
    otherwise: "ask",
    ...words,
  });
  expect(rulesOf(await edited(before, ["refund", "setLimits", 0, []]))).toEqual([
    { tool: "refund", tier: "auto" },
  ]);
});

describe("a row with several tools", () => {
  const shared = () =>
    edited(
      draftOf({ "mail.json": listOf() }),
      ["zork", "accept"],
      ["send_email", "setText", 0, "Use email"],
      ["send_email", "addTools", ["read_email", "zork"]],
      ["zork", "setTier", 0, "auto"],
    );

  it("is one rule, one entry and one row, which is edited and accepted as a whole", async () => {
    const draft = await shared();
    const tool = ["send_email", "read_email", "zork"];
    expect(rulesOf(draft)).toEqual([
      { tool, tier: "auto", text: "Use email" },
      { tool: "refund", tier: "ask" },
    ]);
    const { capabilities, source } = (await readFiles(draft)).statement;
    expect(capabilities.map(({ toolIds }) => toolIds?.length)).toEqual([3, undefined]);
    expect(source.toolCount).toBe(4);
    expect(await leftIn(draft)).toEqual(["send_email", "refund"]);
    expect(await leftIn(await edited(draft, ["send_email", "accept"]))).toEqual(["refund"]);
  });

  it("gives a separated tool the same tier, and asks for a review of its wording", async () => {
    const draft = await edited(await shared(), ...acceptAll, ["read_email", "separateTool"]);
    expect(rulesOf(draft).slice(0, 2)).toEqual([
      { tool: ["send_email", "zork"], tier: "auto", text: "Use email" },
      { tool: "read_email", tier: "auto" },
    ]);
    expect(await leftIn(draft)).toEqual(["read_email"]);
  });

  it("offers no tool that would lose a limit, or that lacks the limit's input", async () => {
    const entries = await entriesOf(
      withRules(
        { tool: "refund", tier: "ask", limit: cap },
        { tool: "zork", tier: "ask", risk: "high" },
      ),
    );
    const offered = (entry) => entries.filter((it) => canJoin(it, entry)).map(({ key }) => key);
    expect(offered(entries[0])).toEqual(["send_email"]);
    expect(offered(entries[2])).toEqual([]);
  });
});

it.each([
  ["a bare list", {}],
  ["a host's settings", { "settings.json": '{"permissions":{"allow":["mcp__mail"]}}' }],
])("clears all that the policy says of a removed tool, under %s", async (_, more) => {
  const policy = `version: 1
rules:
  - { tool: [ read_email, zork ], tier: ask }
  - { tool: zork, tier: never }
  - { tool: "z*", tier: never }
capabilities:
  zork: { text: Start a game }
  cards: { text: See card numbers, noTool: true }
`;
  const full = draftOf({ "mail.json": listOf(), ...more, "p.yaml": policy });
  const before = await dropped(
    await edited(full, ["zork", "accept"]),
    "mail.json",
    listOf(TOOLS.slice(0, 3)),
  );
  expect((await readFiles(before)).review.removedTools).toEqual(["zork"]);
  const after = await edited(before, ["zork", "forgetTool"]);
  expect(policyOf(after)).toBe(`version: 1
rules:
  - { tool: read_email, tier: ask }
  - { tool: "z*", tier: never }
capabilities:
  cards: { text: See card numbers, noTool: true }
`);
});

it("names the rule that overrules a chosen tier", async () => {
  const draft = await edited(withPolicy("version: 1\nrules:\n- { tool: '*', tier: never }"), [
    "read_email",
    "setTier",
    0,
    "auto",
  ]);
  const [entry] = (await readFiles(draft)).review.entries;
  expect(tierNote(entry, "auto")).toBe(
    "The tier stays Never. A rule forbids this. See rules[0] at p.yaml:3.",
  );
});

it.each(["\r\n", "\r"])("edits a policy whose lines end in %j", async (ending) => {
  const policy = ["# Ours", "version: 1", "rules:", "  - tool: refund", "    tier: ask"].join(
    ending,
  );
  const draft = await edited(withPolicy(policy), ["refund", "setTier", 0, "auto"]);
  expect(await tiersOf(draft)).toContain("refund auto");
});
