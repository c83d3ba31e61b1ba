import { load } from "js-yaml";
import { expect, it } from "vitest";
import { useCommand } from "../../../cli/test-support/command.ts";
import { mergeFiles } from "../files/merge-files.ts";
import { readFiles } from "../files/read-files.ts";
import { panelProps } from "../panel-props.ts";
import { draftOf, listOf, TOOLS } from "../test-support/files.ts";
import { PolicyEditor } from "./policy-editor.ts";
import { isLeft, tierNote } from "./standing.ts";

const command = useCommand();
const cap = { input: "amount", max: 50, currency: "USD" };

/** Each edit is a tool's name, a method of the editor and that method's other arguments. */
async function edited(draft, ...edits) {
  for (const [name, method, ...rest] of edits) {
    const { review } = await readFiles(draft);
    const editor = new PolicyEditor(draft, review);
    editor[method](
      review.entries.find(({ key }) => key.endsWith(name)),
      ...rest,
    );
    draft = { ...draft, ...editor.changes() };
  }
  return draft;
}

const withPolicy = (policy, name = "p.yaml") => draftOf({ "mail.json": listOf(), [name]: policy });
const acceptAll = TOOLS.map(({ name }) => [name, "accept"]);
const policyOf = ({ files }) => files.at(-1).text;
const tiersOf = async (draft) =>
  (await readFiles(draft)).statement.rows.map(({ toolId, tier }) => `${toolId} ${tier}`);
const leftIn = async (draft) =>
  (await readFiles(draft)).review.entries.filter(isLeft).map(({ key }) => key);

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
    ["zork", "setWords", 0, 'Start: a "game" #1'],
    ["refund", "setTier", 0, "auto"],
    ["refund", "setLimit", 0, cap, "ask"],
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
  ["a list", "- { id: mail, tool: [read_email, send_email], tier: ask, text: Use email }"],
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

it("keeps a cap a cap when the tier changes", async () => {
  const capped = await edited(withPolicy("version: 1\nrules: [{ tool: refund, tier: auto }]"), [
    "refund",
    "setLimit",
    0,
    cap,
    "ask",
  ]);
  const ruleAt = async (tier) =>
    load(policyOf(await edited(capped, ["refund", "setTier", 0, tier]))).rules[0];
  expect(await ruleAt("ask")).toEqual({
    tool: "refund",
    tier: "ask",
    limit: cap,
    otherwise: "never",
  });
  expect(await ruleAt("never")).toEqual({ tool: "refund", tier: "never" });
});

it("makes a tool with a total never", async () => {
  const rule = { tool: "refund", tier: "ask", limit: cap, total: { ...cap, per: "day" } };
  const before = withPolicy(`version: 1\nrules: [${JSON.stringify(rule)}]`);
  const after = await edited(before, ["refund", "setTier", 0, "never"]);
  expect(load(policyOf(after)).rules).toEqual([{ tool: "refund", tier: "never" }]);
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
    "It stays Never. A rule forbids this. See rules[0] at p.yaml:3.",
  );
});

const newer = listOf([
  TOOLS[0],
  { ...TOOLS[1], description: "Send an email to everyone" },
  { ...TOOLS[2], inputSchema: { type: "object", properties: { account: { type: "string" } } } },
  { name: "archive", description: "Archive an email", inputSchema: {} },
]);

it("asks again only for what is new or changed, from the policy file alone", async () => {
  const reviewed = await edited(draftOf({ "mail.json": listOf() }), ...acceptAll);
  const elsewhere = draftOf({ "mail.json": newer, "p.yaml": policyOf(reviewed) });
  expect(await leftIn(elsewhere)).toEqual(["send_email", "refund", "archive"]);
  expect(await leftIn(await edited(elsewhere, ["refund", "accept"]))).toEqual([
    "send_email",
    "archive",
  ]);
});

it("does the same for a policy with no stamps, when a newer list replaces the older", async () => {
  const rules = TOOLS.map(({ name }) => ({ tool: name, tier: "ask", text: "Do it" }));
  const before = withPolicy(JSON.stringify({ version: 1, rules }), "p.json");
  const { changes, report } = await mergeFiles(before, [{ text: newer }]);
  const after = { ...before, ...changes };
  expect(report).toBe("Replaced mail.json: 1 new, 2 changed, 1 gone.");
  expect(await leftIn(after)).toEqual(["send_email", "refund", "archive"]);
  expect(await leftIn(await edited(after, ["refund", "accept"]))).toEqual([
    "send_email",
    "archive",
  ]);
});

it.each(["\r\n", "\r"])("edits a policy whose lines end in %j", async (ending) => {
  const policy = ["# Ours", "version: 1", "rules:", "  - tool: refund", "    tier: ask"].join(
    ending,
  );
  const draft = await edited(withPolicy(policy), ["refund", "setTier", 0, "auto"]);
  expect(await tiersOf(draft)).toContain("refund auto");
});
