import * as fc from "fast-check";
import { expect, test } from "vitest";
import { defineAgent } from "../core/agent.ts";
import { describe as rowsOf } from "../statement/describe.ts";
import { BlockedError, createGuard, project } from "../index.ts";
import { policyErrors } from "../statement/checks/policy-errors.ts";

const now = new Date("2026-09-02T10:00:00Z");
const NAMES = ["a.read", "a.write", "b.write"];
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
const rarely = (arbitrary) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: 4 });
const oneOf = fc.constantFrom;

const tier = oneOf("auto", "auto", "ask", "ask", "never");
const bound = oneOf(10, 20, 30);
const limit = fc
  .tuple(oneOf("max", "min", "above", "below"), bound)
  .map(([kind, value]) => ({ input: "amount", currency: "USD", [kind]: value }));
const expires = rarely(oneOf("2026-01-01T00:00:00Z", "2027-01-01T00:00:00Z"));
const risk = rarely(
  oneOf("low", "medium", "high", "critical", { money: "medium", reversible: false }),
);
const pattern = oneOf(...NAMES, "a.*", "*.write", "*");

const rule = fc.oneof(
  fc.record({ tool: pattern, tier, principal: rarely(oneOf("agent:x", "user:y")), expires, risk }),
  some({ tool: pattern, tier, limit, otherwise: tier }, ["tool", "tier", "limit"]),
);
const capability = fc.record({
  risk,
  requires: rarely(fc.constant(["key"])),
  visibility: rarely(oneOf("hidden", "listed", "inspectable", "usable")),
});
const delegation = fc.record({
  from: fc.constant("user:y"),
  to: fc.constant("agent:x"),
  tool: rarely(pattern),
  tier: oneOf("auto", "ask"),
  limit: rarely(limit),
  expires,
});
const policies = fc.record({
  version: fc.constant(1),
  default: tier,
  aliases: fc.constant({ old: "a.write" }),
  rules: fc.array(rule, { maxLength: 5 }),
  capabilities: fc.dictionary(oneOf(...NAMES), capability),
  grants: fc.array(fc.record({ grant: fc.constant("key"), expires }), { maxLength: 1 }),
  delegations: fc.array(delegation, { maxLength: 1 }),
});
const toolLists = fc.uniqueArray(
  fc.record({ name: oneOf(...NAMES), risk, approval: rarely(oneOf("auto", "ask", "never")) }),
  { selector: ({ name }) => name, minLength: 2 },
);
const calls = fc.record({
  tool: oneOf(...NAMES, "old", "invented"),
  amount: fc.oneof(bound, fc.integer({ min: -5, max: 40 }), rarely(oneOf("15", null, [5, 35]))),
  answer: oneOf("approve", "approve", "decline"),
});

/** Reads a row's limit as a person would, with no help from the rules. */
function covers({ limit: words = "" }, amount) {
  const comparisons = {
    "up to": (n) => amount <= n,
    to: (n) => amount <= n,
    under: (n) => amount < n,
    "at least": (n) => amount >= n,
    from: (n) => amount >= n,
    over: (n) => amount > n,
    exactly: (n) => amount === n,
  };
  const holds = (phrase) => {
    const [, lead, figure] = /^(.+) \$(\d+)$/.exec(phrase);
    return typeof amount === "number" && comparisons[lead](Number(figure));
  };
  return words
    .toLowerCase()
    .split(", ")
    .filter((part) => part !== "" && part !== "in other cases")
    .every((part) =>
      part.split(" or ").some((range) => range.split(/ and |(?<=\d) (?=to )/).every(holds)),
    );
}

async function attempt(agent, principal, { tool, amount, answer }) {
  let freedom = "auto";
  const guard = createGuard({
    agent,
    now: () => now,
    stepUp: () => true,
    onRequest({ id, status }) {
      if (status !== "waiting") return;
      freedom = "ask";
      return guard[answer](id, { by: { id: "user:y" } });
    },
  });
  let ran = false;
  await guard
    .run({ tool, principal, input: { amount } }, () => (ran = true))
    .catch((error) => {
      if (!(error instanceof BlockedError) || error.blocked.reason.code === "undecided")
        throw error;
    });
  if (freedom === "ask") expect(ran).toBe(answer === "approve");
  expect(await guard.receipts.list()).toMatchObject([{ decision: ran ? "allowed" : "refused" }]);
  return ran ? freedom : "never";
}

test("no call runs more freely than the statement or the projection says", async () => {
  const seen = { auto: 0, ask: 0, never: 0, limited: 0 };
  const property = fc.asyncProperty(
    toolLists,
    policies,
    oneOf("agent:x", "user:y"),
    fc.array(calls, { minLength: 8, maxLength: 8 }),
    async (tools, policy, principal, attempts) => {
      const agent = defineAgent(JSON.parse(JSON.stringify({ tools, policy })));
      fc.pre(policyErrors(agent).length === 0);
      const { rows } = rowsOf(agent, { now, principal });
      const surface = project(agent, { now, principal, goal: "any", proposed: NAMES });

      for (const call of attempts) {
        const freedom = await attempt(agent, principal, call);
        seen[freedom]++;
        if (freedom === "never") continue;

        const name = policy.aliases[call.tool] ?? call.tool;
        expect(surface).toContainEqual(expect.objectContaining({ name, visibility: "usable" }));
        const allowed = freedom === "auto" ? ["auto"] : ["auto", "ask"];
        // An amount that is no number falls under no limit, so only the tiers can speak for it.
        const isNumber = typeof call.amount === "number";
        const said = rows.filter(
          (row) => row.toolId === name && (!isNumber || covers(row, call.amount)),
        );
        expect(said.filter((row) => allowed.includes(row.tier))).not.toEqual([]);
        if (isNumber) expect(said.filter((row) => !allowed.includes(row.tier))).toEqual([]);
        if (isNumber && said.some((row) => row.limit)) seen.limited++;
      }
    },
  );
  await fc.assert(property, { seed: 20260902, numRuns: 600 });
  // The property would also hold of a guard that refused everything.
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100);
});
