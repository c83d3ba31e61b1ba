import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import { drift } from "./drift.ts";
import { readContract } from "./format.ts";
import { toMarkdown } from "./markdown.ts";
import { outline } from "./outline.ts";
import { build } from "./test-support/contract.ts";
import { validate } from "./validate.ts";

const policy = {
  rules: [{ tool: "find", tier: "auto" }],
  capabilities: { refund: { requires: ["pay"] }, checkout: { disposition: "control_plane_owned" } },
  aliases: { lookup: "find" },
};

describe("a contract edited by hand", () => {
  test.each([
    ["a duplicate id", ({ rows }) => rows.push(rows[0]), "tool:refund is a duplicate id"],
    ["a wrong total", ({ counts }) => counts.aliases++, "Wrong count of aliases"],
    [
      "a wrong group count",
      ({ groups }) => groups[0].counts.rows++,
      "Wrong count of rows in group tools",
    ],
    [
      "an unknown disposition",
      ({ rows }) => (rows[1].primaryDisposition = "maybe"),
      'tool:find has the unknown disposition "maybe"',
    ],
    [
      "a stale anchor",
      ({ rows }) => (rows[1].sourceAnchor = "tools.json:9"),
      "tool:find has a stale anchor",
    ],
    [
      "a missing alias",
      ({ aliases }) => aliases.pop(),
      /Alias lookup .* is missing from the contract/,
    ],
    [
      "an alias with no fold",
      ({ aliases }) => delete aliases[0].foldedInto,
      /Alias lookup .* is missing the row/,
    ],
    ["a doubled alias", ({ aliases }) => aliases.push(aliases[0]), /Alias lookup .* appears twice/],
    [
      "an unknown alias",
      ({ aliases }) => aliases.push({ ...aliases[0], name: "x" }),
      "Alias x is unknown",
    ],
    [
      "an unknown fold",
      ({ aliases }) => (aliases[0].foldedInto = "tool:x"),
      /Alias lookup .* unknown row tool:x/,
    ],
    [
      "an alias classified on its own",
      ({ aliases }) => (aliases[0].primaryDisposition = "always_agent_tool"),
      /Alias lookup .* has a disposition of its own/,
    ],
  ])("fails on %s, naming it", (_, edit, message) => {
    const { contract } = build({ policy });
    const stored = structuredClone(contract);
    const faults = () => [...validate(stored), ...drift(stored, contract)].join("\n");
    expect(faults()).toBe("");
    edit(stored);
    expect(faults()).toMatch(message);
  });
});

test("a tool whose input changes has drifted, though its row reads the same", () => {
  const withInput = (type) => build({ tools: [{ name: "find", inputSchema: { type } }] }).contract;
  expect(drift(withInput("object"), withInput("array"))).toEqual([
    "tool:find changed its definition, at tools.json:1.",
  ]);
});

test("an alias of nothing is a problem, even when a tool has the alias's name", () => {
  expect(build({ policy: { aliases: { find: "fnid" } } }).problems).toEqual([
    "Alias find (tools.json:2) points to the unknown row tool:fnid.",
  ]);
});

test("headings take their disposition from a marker, their tools, or their parent", () => {
  const skill = `---
description: |
  # not a heading
---
Guide
=====
## Pay *back*
Call \`refund({ amount })\` after \`lookup\`.
### Details
\`\`\`sh
# not a heading
\`\`\`
## Buy
<!-- upfront: checkout -->
Not \`find\`.
## Details
`;
  const rows = build({ policy, skill }).contract.rows.filter(({ kind }) => kind === "heading");
  expect(
    rows.map((row) => [row.id, row.sourceAnchor, row.primaryDisposition, ...row.requiredGrants]),
  ).toEqual([
    ["skill:SKILL.md#guide", "SKILL.md:5", "always_agent_tool"],
    ["skill:SKILL.md#pay-back", "SKILL.md:7", "optional_agent_tool", "pay"],
    ["skill:SKILL.md#details", "SKILL.md:9", "optional_agent_tool", "pay"],
    ["skill:SKILL.md#buy", "SKILL.md:13", "control_plane_owned"],
    ["skill:SKILL.md#details:2", "SKILL.md:16", "always_agent_tool"],
  ]);
});

test("a pasted heading keeps its id", () => {
  const { rows } = build({ tools: [], skill: "#\u00a0Cafe\u0301 orders" }).contract;
  expect(rows.map(({ id }) => id)).toEqual(["skill:SKILL.md#caf\u00e9-orders"]);
});

test.each([
  [{ tools: [], policy: {} }, "The sources give no rows"],
  [{ skill: "# A\n<!-- upfront: refnud -->" }, 'SKILL.md:2: skill:SKILL.md#a is marked "refnud"'],
  [
    { cases: [{ id: "a", request: "", steps: [{ tool: "refnud", expect: "never" }] }] },
    'eval:a calls "refnud"',
  ],
  [{ cases: [{ id: "a", request: "" }] }, "eval:a has no steps and no disposition"],
  [
    {
      cases: [
        { id: "a", request: "", disposition: "always_agent_tool", steps: [{ tool: "refund" }] },
      ],
    },
    "its steps make it optional_agent_tool",
  ],
])("a slip in a source is a problem: %j", (sources, message) => {
  expect(build({ policy, ...sources }).problems).toEqual([expect.stringContaining(message)]);
});

test("a misspelt field of a step is refused", () => {
  const cases = [{ id: "a", request: "", steps: [{ tool: "find", expects: "never" }] }];
  expect(() => build({ cases })).toThrow("cases.0.steps.0.expects is not a known field");
});

test("text stays text in Markdown", () => {
  const hostile =
    "<img src=x onerror=a()> | \\| [a](https://a.example) `b` **c** _d_ ~~e~~ &amp; www.a.example";
  const { contract } = build({
    tools: [`${hostile}\n# heading`],
    cases: [{ id: "`a|b", request: hostile, disposition: "always_agent_tool" }],
  });
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const html = markdown.render(toMarkdown(contract));
  expect(html).toContain(`<td>${markdown.utils.escapeHtml(hostile)}</td>`);
  expect(html).toContain(`<td>tool:${markdown.utils.escapeHtml(hostile)} # heading</td>`);
  expect(html).not.toMatch(/<(img|a|em|strong|s)\b/);
});

test("a case's misspelt principal is refused with its place", () => {
  const cases = [{ id: "a", request: "Refund me", principal: "ann", steps: [{ tool: "refund" }] }];
  expect(() => build({ cases })).toThrow(/^evals.json:1: .*cases.0.principal must be kind:name/);
});

test.each([
  ["tools: Read", true],
  ["permissionMode: bypassPermissions", true],
  ["model: haiku", false],
])("frontmatter with %s holds rules: %s", (field, hasRules) => {
  expect(outline({ name: "a.md", text: `---\n${field}\n---\n` })).toMatchObject({ hasRules });
});

test("a contract with a merge conflict says how to get a new one", () => {
  expect(() =>
    readContract({ name: "contract.json", text: "{\n<<<<<<< HEAD\n}" }, claudeCodeFormat),
  ).toThrow(/^contract.json:2: .*merge conflict.*delete it and run `upfront contract/);
});
