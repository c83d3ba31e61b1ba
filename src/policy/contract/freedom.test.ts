import * as fc from "fast-check";
import { expect, test } from "vitest";
import { claudeCodeFormat } from "../../claude-code/contract-rules.ts";
import { decide } from "../statement/decide.ts";
import { readAgent } from "../index.ts";
import { STRICTNESS } from "../core/tiers.ts";
import { buildContract } from "./build.ts";
import { moreFreedom } from "./freedom.ts";
import { build, context } from "./test-support/contract.ts";

function compare(before, after) {
  const [old, fresh] = [build({ policy: before }), build({ policy: after })];
  const stored = JSON.parse(JSON.stringify(old.contract));
  return moreFreedom(stored, fresh.contract, fresh.agent, context, claudeCodeFormat);
}

const refund = (...rules) => ({
  rules: rules.map((rule) => ({ tool: "refund", tier: "ask", ...rule })),
});
const amount = (bounds) => ({ limit: { input: "amount", ...bounds } });
const needsPay = { capabilities: { refund: { requires: ["pay"] } } };
const lead = { principal: "group:leads" };

test.each([
  [
    "a looser tier",
    refund({}),
    refund({ tier: "auto" }),
    "tool:refund asked first, and now allows more. Does on its own",
  ],
  [
    "a higher limit",
    refund(amount({ max: 20 })),
    refund(amount({ max: 50 })),
    "refund with amount 50 now asks first. Before, it was never allowed.",
  ],
  [
    "a rule for every principal",
    refund({ ...amount({ max: 20 }), principal: "*" }),
    refund({ principal: "*" }),
    "refund with amount 21 now asks first",
  ],
  [
    "a wider approval",
    refund({}),
    refund({ approval: { scope: "this_capability" } }),
    "refund now asks once for a purpose. Before, it asked first.",
  ],
  [
    "a new alias",
    refund({}),
    { ...refund({}), aliases: { find: "refund" } },
    "find now asks first. Before, it was never allowed.",
  ],
  [
    "a dropped limit",
    refund(amount({ max: 20 })),
    refund({}),
    "refund with amount 21 now asks first",
  ],
  [
    "a longer list",
    refund(amount({ maxItems: 2 })),
    refund(amount({ maxItems: 3 })),
    "with amount of 3 items",
  ],
  [
    "a wider pattern",
    refund(amount({ matches: "a/b/*" })),
    refund(amount({ matches: "a/*" })),
    'with amount "a/other"',
  ],
  [
    "a grant that is given",
    needsPay,
    { ...needsPay, grants: ["pay"] },
    "tool:refund was never allowed",
  ],
  [
    "a limit behind a missing grant",
    { ...needsPay, ...refund({ tier: "auto", ...amount({ max: 1 }) }) },
    { ...needsPay, ...refund({ tier: "auto", ...amount({ max: 9 }) }) },
    "given pay now runs on its own",
  ],
  [
    "a rule for someone else",
    refund({}),
    refund({}, { ...lead, tool: "find", tier: "auto" }),
    "find as group:leads now runs on its own",
  ],
  [
    "a new member",
    refund(lead),
    { ...refund(lead), members: { "group:leads": ["user:kim"] } },
    "refund as user:kim now asks first",
  ],
  [
    "a later expiry",
    refund({ expires: "2026-10-01" }),
    refund({ expires: "2027-01-01" }),
    "refund from 2026-10-01 now asks first",
  ],
  [
    "a lower risk",
    refund({ risk: "critical" }),
    refund({}),
    "Before, it asked first with a step-up.",
  ],
  ["a looser default", {}, { default: "ask" }, "Whatever no rule matches is now ask"],
])("%s is more freedom, and its undoing is not", (_, before, after, words) => {
  expect(compare(before, after).join("\n")).toContain(words);
  expect(compare(after, before)).toEqual([]);
});

test("a grant that is no longer needed is named", () => {
  expect(compare({ ...needsPay, ...refund({}) }, refund({}))).toContain(
    "tool:refund no longer needs the grant pay.",
  );
});

test("new wording is no more freedom", () => {
  expect(compare(refund({}), refund({ text: "Pay a customer back" }))).toEqual([]);
});

test.each([
  [
    { rules: [{ tool: "Grep", tier: "never" }] },
    ["Grep now runs on its own. Before, it was never allowed."],
  ],
  [{ rules: [{ tool: "Grep", tier: "auto" }] }, []],
  [
    { default: "ask" },
    expect.arrayContaining([
      "Whatever no rule matches is now left to Claude Code, tools added later included. Before, it was ask.",
    ]),
  ],
])("beside a host, dropping the policy %j", async (policy, expected) => {
  const settings = { name: "settings.json", text: '{"permissions":{"defaultMode":"default"}}' };
  const file = { name: "policy.json", text: JSON.stringify({ version: 1, ...policy }) };
  const agents = [await readAgent([settings, file]), await readAgent([settings])];
  const [before, after] = agents.map(
    (agent) =>
      buildContract({ sources: [], agent, outlines: [], cases: [] }, context, claudeCodeFormat)
        .contract,
  );
  expect(moreFreedom(before, after, agents[1], context, claudeCodeFormat)).toEqual(expected);
});

test("it misses no call that became freer, and invents none", async () => {
  const bound = fc.integer({ min: 0, max: 5 });
  const rule = fc.record(
    {
      tier: fc.constantFrom("auto", "ask", "never"),
      purpose: fc.constantFrom("support", "sales"),
      limit: fc
        .tuple(fc.constantFrom("max", "min", "above", "below"), bound)
        .map(([key, value]) => ({ input: "amount", [key]: value })),
    },
    { requiredKeys: ["tier"] },
  );
  const policy = fc.array(rule, { maxLength: 3 }).map((rules) => refund(...rules));
  const calls = [undefined, ...Array.from({ length: 15 }, (_, half) => half / 2 - 1)].flatMap(
    (amount) =>
      [undefined, "support", "sales", "else"].map((purpose) => ({
        ...context,
        tool: "refund",
        purpose,
        input: { amount },
      })),
  );

  await fc.assert(
    fc.property(policy, policy, (before, after) => {
      const agents = [before, after].map((policy) => build({ policy }).agent);
      const isFreer = calls.some((call) => {
        const [was, is] = agents.map((agent) => STRICTNESS[decide(agent, call).tier]);
        return is < was;
      });
      const said = compare(before, after);
      // The statement's rows may overstate, but a sentence that names a call may not.
      if (isFreer) expect(said).not.toEqual([]);
      else expect(said.filter((sentence) => sentence.includes("Before, it"))).toEqual([]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

const total = (changes, more) =>
  refund({
    total: { input: "amount", max: 200, currency: "USD", per: "day", ...changes },
    ...more,
  });

test.each([
  ["is raised", total({ max: 500 }), "has a looser total: up to $500 in total per day"],
  [
    "starts again sooner",
    total({ per: "hour" }),
    "has a looser total: up to $200 in total per hour",
  ],
  ["is removed", refund({}), "has calls that no total counts"],
])("a total that %s is more freedom", (_, after, words) => {
  expect(compare(total(), after)).toEqual([
    `refund ${words}. Before, it was up to $200 in total per day.`,
  ]);
});

test("a total that is added, lowered or made to last longer is not", () => {
  expect(compare(refund({}), total())).toEqual([]);
  expect(compare(total(), total({ max: 100 }))).toEqual([]);
  expect(compare(total(), total({ per: "month" }))).toEqual([]);
});

test("a total for each purpose hides no raised limit", () => {
  const upTo = (max) => total({ per: "purpose" }, amount({ max }));
  expect(compare(upTo(20), upTo(50))).toEqual([expect.stringContaining("amount 50 now asks")]);
});
