import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decide, defineAgent, describe } from "../index.ts";
import {
  agentArbitrary,
  callArbitrary,
  NOW,
  ruleArbitrary,
  SEED,
  wholeCallArbitrary,
} from "../test-support/arbitraries.ts";
import { STRICTNESS } from "./tiers.ts";

const RUNS = { seed: SEED, numRuns: Number(process.env.UPFRONT_RUNS ?? 600) };
const some = (call) => fc.array(call, { minLength: 6, maxLength: 6 });
const level = ({ tier }) => STRICTNESS[tier];

function rowsFor(agent, { tool, principal }, context = {}) {
  const name = tool === "old_refund" ? "refund" : tool;
  const { rows } = describe(agent, { principal, now: NOW, ...context });
  return rows.filter(({ toolId, toolIds = [toolId] }) => toolIds.includes(name));
}

const RANGE_WORDS = {
  "up to": (a, b) => a <= b,
  to: (a, b) => a <= b,
  under: (a, b) => a < b,
  over: (a, b) => a > b,
  "at least": (a, b) => a >= b,
  from: (a, b) => a >= b,
  exactly: (a, b) => a === b,
};

/** Reads one phrase of a limit as a person would, knowing nothing of the rule behind it. */
function phraseHolds(phrase, { input: { amount, region }, purpose }) {
  if (phrase === "in other cases") return undefined;
  if (phrase.startsWith("amount ")) {
    return [...phrase.matchAll(/(up to|to|under|over|at least|from|exactly) ([\d,]+)/g)].every(
      ([, word, digits]) => RANGE_WORDS[word](amount, Number(digits.replaceAll(",", ""))),
    );
  }
  const value = phrase.split(" ").at(-1);
  const negated = / not /.test(phrase);
  if (/^(when not )?for \w+$/.test(phrase)) return (purpose === value) !== negated;
  if (/^when region is( not)? \w+$/.test(phrase)) return (region === value) !== negated;
  if (/^when region .*starts? with \w+$/.test(phrase)) return region.startsWith(value) !== negated;
  throw new Error(`Unreadable limit: ${phrase}`);
}

/** True, false, or undefined for a row that speaks of "other cases". */
function covers({ limit }, call) {
  const truths = (limit?.toLowerCase().split(", ") ?? []).map((it) => phraseHolds(it, call));
  return truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;
}

test("no call, however malformed, is decided more freely than its tool's loosest row", async () => {
  await fc.assert(
    fc.property(agentArbitrary, some(callArbitrary), (agent, calls) => {
      for (const call of calls) {
        const loosest = Math.min(STRICTNESS.never, ...rowsFor(agent, call).map(level));
        expect(level(decide(agent, call))).toBeGreaterThanOrEqual(loosest);
      }
    }),
    RUNS,
  );
});

test("the words of the rows hold for every call", async () => {
  const tiers = new Set();
  await fc.assert(
    fc.property(agentArbitrary, some(wholeCallArbitrary), fc.boolean(), (agent, calls, isTold) => {
      for (const call of calls) {
        const decision = decide(agent, call);
        const rows = rowsFor(agent, call, isTold ? { purpose: call.purpose } : {});
        if (rows.some(({ limit }) => limit)) tiers.add(decision.tier);

        // What is allowed has a row that owns up to it.
        const admitting = rows.filter(
          (it) => covers(it, call) !== false && level(it) <= level(decision),
        );
        expect(decision.tier === "never" || admitting.length > 0).toBe(true);
        // A row that says ask or never keeps its word.
        for (const row of rows.filter((it) => covers(it, call))) {
          expect(level(decision)).toBeGreaterThanOrEqual(level(row));
        }
      }
    }),
    RUNS,
  );
  expect([...tiers].sort()).toEqual(["ask", "auto", "never"]);
});

test("adding a deny never widens a decision or a statement", async () => {
  await fc.assert(
    fc.property(
      agentArbitrary,
      ruleArbitrary,
      fc.nat(7),
      some(callArbitrary),
      (before, rule, at, calls) => {
        const deny = { ...rule, tier: "never", otherwise: undefined };
        const rules = before.policy.rules.toSpliced(at, 0, deny);
        const after = defineAgent({ tools: before.tools, policy: { ...before.policy, rules } });
        const loosest = (agent, call) =>
          Math.min(STRICTNESS.never, ...rowsFor(agent, call).map(level));
        for (const call of calls) {
          expect(level(decide(after, call))).toBeGreaterThanOrEqual(level(decide(before, call)));
          expect(loosest(after, call)).toBeGreaterThanOrEqual(loosest(before, call));
        }
      },
    ),
    RUNS,
  );
});

test("the order of rules changes no tier and no control", async () => {
  await fc.assert(
    fc.property(agentArbitrary, some(callArbitrary), (agent, calls) => {
      const policy = { ...agent.policy, rules: agent.policy.rules.toReversed() };
      const reversed = defineAgent({ tools: agent.tools, policy });
      for (const call of calls) {
        const [a, b] = [decide(agent, call), decide(reversed, call)];
        expect([b.tier, b.control]).toEqual([a.tier, a.control]);
      }
    }),
    RUNS,
  );
});

test("a delegate never gets more than its delegator", async () => {
  await fc.assert(
    fc.property(agentArbitrary, some(callArbitrary), (agent, calls) => {
      for (const { from, to } of agent.policy.delegations) {
        for (const call of calls) {
          const delegate = decide(agent, { ...call, principal: to, onBehalfOf: from });
          const delegator = decide(agent, { ...call, principal: from });
          expect(level(delegate)).toBeGreaterThanOrEqual(level(delegator));
        }
      }
    }),
    RUNS,
  );
});

test("a call waits for a person exactly when its tier is ask", async () => {
  const controls = { auto: ["run", "preview"], ask: ["confirm", "step-up"], never: [undefined] };
  await fc.assert(
    fc.property(agentArbitrary, some(callArbitrary), (agent, calls) => {
      for (const call of calls) {
        const { tier, control } = decide(agent, call);
        expect(controls[tier]).toContain(control);
      }
    }),
    RUNS,
  );
});
