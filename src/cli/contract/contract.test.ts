import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { useCommand } from "../test-support/command.ts";
import { policy, shop } from "../test-support/shop.ts";

const upfront = useCommand();
const JSON_FILE = "capability-contract.json";
const MARKDOWN = "capability-contract.md";

const sources = {
  ...shop,
  "policy.yaml": `${policy}aliases: { get_order: find_order }\n`,
  "skill/SKILL.md": "---\nname: shop\n---\n# Support\nSee [the tone](tone.md).\n",
  "skill/tone.md": "# Tone\n",
  "skill/references/refunds.md": "# Refunds\nUse `refund`.\n",
  "evals/money.yaml": `version: 1
cases:
  - id: small
    request: Refund $5
    steps: [{ tool: refund, input: { amount: 5 }, expect: ask }]
`,
};

function project(files = {}) {
  const cwd = upfront.folder({ ...sources, ...files });
  const path = (name) => join(cwd, name);
  const run = (...args) => upfront.run(["contract", ...args], { cwd });
  const read = (name) => readFileSync(path(name), "utf8");
  const edit = (name, from, to) => writeFileSync(path(name), read(name).replace(from, to));
  return {
    cwd,
    path,
    run,
    read,
    edit,
    written: run("tools.json", "policy.yaml", "skill", "evals"),
  };
}

test("writes both files under a do-not-edit header, and finds its sources again", () => {
  const { cwd, run, read, written } = project();
  expect(written.status).toBe(0);
  const before = [read(MARKDOWN), read(JSON_FILE)];
  for (const text of before) expect(text.slice(0, 40)).toContain("DO NOT EDIT");
  expect(JSON.parse(before[1]).rows.map(({ sourceAnchor }) => sourceAnchor)).toEqual([
    "tools.json:3",
    "tools.json:13",
    "tools.json:20",
    "skill/SKILL.md:4",
    "skill/references/refunds.md:1",
    "skill/tone.md:1",
    "evals/money.yaml:3",
  ]);

  expect(run().status).toBe(0);
  expect(run(JSON_FILE, "tools.json", "policy.yaml", "skill", "evals").status).toBe(0);
  expect([read(MARKDOWN), read(JSON_FILE)]).toEqual(before);
  const elsewhere = upfront.run(["contract", "--check", "--json", "--dir", cwd], {
    cwd: dirname(cwd),
  });
  expect(JSON.parse(elsewhere.stdout)).toMatchObject({ ok: true, counts: { rows: 7, aliases: 1 } });
});

test("a checkout with CRLF and padded tables is not drift", () => {
  const { run, edit } = project();
  edit(MARKDOWN, / \|/g, "   |");
  for (const name of [...Object.keys(sources), JSON_FILE, MARKDOWN]) edit(name, /\n/g, "\r\n");
  expect(run("--check").status).toBe(0);
});

test.each([
  [
    "a raised limit",
    ({ edit }) => edit("policy.yaml", "2000", "5000"),
    "more freedom:\n  - refund with amount 5000 now asks first",
  ],
  [
    "a moved heading",
    ({ edit }) => edit("skill/tone.md", "#", "\n#"),
    "skill:skill/tone.md#tone has a stale anchor",
  ],
  [
    "a new reference",
    ({ path }) => writeFileSync(path("skill/references/new.md"), "# New"),
    "skill:skill/references/new.md#new is at",
  ],
  ["a deleted source", ({ path }) => rmSync(path("tools.json")), "tool:refund has a stale anchor"],
  [
    "a case that the rules contradict",
    ({ edit }) => edit("evals/money.yaml", "ask", "auto"),
    "evals/money.yaml:5: eval:small expects auto",
  ],
  [
    "a hand-edited count",
    ({ edit }) => edit(JSON_FILE, '"rows": 7', '"rows": 8'),
    "Wrong count of rows",
  ],
  [
    "hand-edited Markdown",
    ({ edit }) => edit(MARKDOWN, "$2,000", "$200"),
    "`tool:refund` is not as generated",
  ],
  ["deleted Markdown", ({ path }) => rmSync(path(MARKDOWN)), `${MARKDOWN} is missing`],
])("--check fails on %s, and writes nothing", (_, change, message) => {
  const shop = project();
  change(shop);
  const before = shop.read(JSON_FILE);
  const { status, stdout } = shop.run("--check");
  expect(stdout).toContain(message);
  expect(status).toBe(1);
  expect(shop.read(JSON_FILE)).toBe(before);
});

test("a duplicate id in the sources stops the writing", () => {
  const { written, path } = project({ "evals/more.yaml": sources["evals/money.yaml"] });
  expect(written.stderr).toContain(
    "eval:small is a duplicate id, at evals/money.yaml:3 and at evals/more.yaml:3",
  );
  expect(written.status).toBe(2);
  expect(existsSync(path(JSON_FILE))).toBe(false);
});

test("a file of that name which a person wrote is kept", () => {
  const { written, read } = project({ [MARKDOWN]: "# My notes" });
  expect(written.status).toBe(2);
  expect(read(MARKDOWN)).toBe("# My notes");
});

test("an unknown version is bad input", () => {
  const { run, edit } = project();
  edit(JSON_FILE, '"version": 1', '"version": 2');
  expect(run("--check")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("has version 2"),
  });
});

test("a skill's allowed-tools leave the policy and the cases on the tools that they name", () => {
  const { written, run, read } = project({
    "skill/SKILL.md": "---\nname: shop\nallowed-tools: Read\n---\n# Support\n",
  });
  expect(written.stderr).not.toContain("matches no tool");
  expect([written.status, run("--check").status]).toEqual([0, 0]);
  expect(read(MARKDOWN)).toMatch(/tool:mcp__tools__refund.*Up to \$2,000/);
});

test("tools that share a row keep a row each, and a changed condition flags its wording", () => {
  const { run, read, edit } = project({
    "policy.yaml": `version: 1
rules:
  - tool: [refund, find_order]
    tier: ask
    text: Settle an order
    limit: { input: amount, max: 50 }
    limitText: Small amounts
`,
  });
  expect(JSON.parse(read(JSON_FILE)).counts.capabilities).toBe(3);
  edit("policy.yaml", "max: 50", "max: 5000");
  const notice =
    'tool:refund has a new condition under the reviewed limit "Small amounts". It was "Amount up to 50", and is "Amount up to 5,000".';
  expect(run("--check")).toMatchObject({ status: 1, stdout: expect.stringContaining(notice) });
  expect(run().stderr).toContain(notice);
});
