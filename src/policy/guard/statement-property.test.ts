import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  BlockedError,
  buildStatement,
  createGuard,
  defineAgent,
  InputError,
  project,
} from "../index.ts";
import {
  ALIASES,
  calls,
  inputOf,
  isInDollars,
  NAMES,
  toolLists,
  writtenPolicies,
} from "../test-support/written-policies.ts";

const now = new Date("2026-09-02T10:00:00Z");
const LEVEL = { auto: 0, ask: 1, never: 2 };

const RANGE_WORDS = {
  "up to": (amount, n) => amount <= n,
  to: (amount, n) => amount <= n,
  under: (amount, n) => amount < n,
  "at least": (amount, n) => amount >= n,
  from: (amount, n) => amount >= n,
  over: (amount, n) => amount > n,
  exactly: (amount, n) => amount === n,
};

/** Reads one phrase of a limit as a person would: true, false, "unclear" or "otherwise". */
function read(phrase, call) {
  if (/^in (other cases|every case except)/.test(phrase)) return "otherwise";
  if (phrase.includes("$")) {
    if (!isInDollars(call)) return "unclear";
    return [...phrase.matchAll(/([a-z ]+?) \$(\d+)(?: and)? ?/g)].every(([, lead, figure]) =>
      RANGE_WORDS[lead](call.amount, Number(figure)),
    );
  }
  const isNegated = / not /.test(phrase);
  if (phrase.startsWith("when address")) {
    const inside = new Set(call.to.map((address) => address.endsWith("@acme.com")));
    return inside.size > 1 ? "unclear" : inside.has(true) !== isNegated;
  }
  if (phrase.startsWith("when path")) {
    const { text, isSecret } = call.path;
    return isSecret && !text.startsWith("secrets/") ? "unclear" : isSecret !== isNegated;
  }
  if (/^when ref is( not)? main$/.test(phrase)) return (call.ref === "main") !== isNegated;
  throw new Error(`Unreadable limit: ${phrase}`);
}

/** How each of a tool's rows reads for a call. A row that several tools share may have several conditions. */
function readRows(rows, name, call) {
  return rows
    .filter(({ toolId, toolIds = [toolId] }) => toolIds.includes(name))
    .map((row) => {
      const cases = (row.condition ?? row.limit ?? "").toLowerCase().split("; ");
      const readings = cases.map((words) =>
        words
          .split(", ")
          .filter(Boolean)
          .map((it) => read(it, call)),
      );
      return {
        ...row,
        surely: readings.every((all) => all.every((it) => it === true)),
        clearly: readings.some((all) => all.every((it) => it === true || it === "otherwise")),
        isForOtherCases: readings.every((all) => all.includes("otherwise")),
        possibly: readings.some((all) => !all.includes(false)),
      };
    });
}

/** Starts a guard whose person approves everything. It reports the tier that each call really got. */
function start(agent, principal) {
  let wasAsked;
  const guard = createGuard({
    agent,
    now: () => now,
    stepUp: () => true,
    canAnswer: () => true,
    onRequest({ id, status }) {
      if (status !== "waiting") return;
      wasAsked = true;
      return guard.approve(id, { by: { id: "user:z" } });
    },
  });
  return async (call, choices) => {
    wasAsked = false;
    try {
      await guard.run({ tool: call.tool, principal, choices, input: inputOf(call) }, () => {});
      return wasAsked ? "ask" : "auto";
    } catch (error) {
      if (error instanceof BlockedError && error.blocked.reason.code === "policy") return "never";
      throw error;
    }
  };
}

function expectRowsKept(rows, tier) {
  if (tier === "auto")
    expect(rows.filter((it) => it.tier === "auto" && it.clearly)).not.toEqual([]);
  if (tier === "ask")
    expect(rows.filter((it) => it.tier !== "never" && it.possibly)).not.toEqual([]);
  expect(rows.filter((it) => it.surely && LEVEL[it.tier] > LEVEL[tier])).toEqual([]);
}

function expectRulesKept(rules, name, call, tier) {
  const general = rules.filter(
    (it) => it.tool.names.includes(name) && !it.principal && !it.expires,
  );
  for (const rule of general.filter(({ limit }) => limit?.isMet(call) ?? true)) {
    expect(LEVEL[tier]).toBeGreaterThanOrEqual(LEVEL[rule.tier]);
  }
  // "Ask up to $20", where nothing else speaks of the amount, does not mean that $5,000 is free.
  const [only, another] = rules.filter(
    (it) => it.tool.names.includes(name) && it.limit?.written.input === "amount",
  );
  const isCap = only?.tier === "ask" && !only.otherwise && !another && only.limit.written.max;
  if (isCap && call.amount === 5000) expect(tier).not.toBe("auto");
}

test("a guard that starts runs no call more freely than its rows, its rules or a choice", async () => {
  const seen = {
    auto: 0,
    ask: 0,
    never: 0,
    limited: 0,
    merged: 0,
    tightened: 0,
    spared: 0,
    notStarted: 0,
  };
  const property = fc.asyncProperty(
    toolLists,
    writtenPolicies,
    fc.constantFrom("agent:x", "user:y"),
    fc.record({ at: fc.nat(), chosen: fc.constantFrom("auto", "ask", "never", "never") }),
    fc.array(calls, { minLength: 6, maxLength: 6 }),
    async (tools, { policy, rules }, principal, { at, chosen }, attempts) => {
      const agent = defineAgent({ tools, policy });
      let attempt;
      try {
        attempt = start(agent, principal);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return void seen.notStarted++;
      }
      const before = buildStatement(agent, { now, principal });
      const row = before.capabilities[at % before.capabilities.length];
      const choices = row ? { [row.id]: chosen } : {};
      const after = buildStatement(agent, { now, principal, choices });
      const moved =
        row && LEVEL[chosen] > LEVEL[row.tier] ? { tier: chosen, policyTier: row.tier } : {};
      expect(after.capabilities).toEqual(
        before.capabilities.map((it) => (it === row ? { ...it, ...moved } : it)),
      );
      expect(after.fingerprint).toBe(before.fingerprint);
      const surface = project(agent, { now, principal, choices, goal: "any", proposed: NAMES });

      for (const call of attempts) {
        const name = ALIASES[call.tool] ?? call.tool;
        const [tier, tierWithChoice] = [await attempt(call), await attempt(call, choices)];
        const rows = readRows(before.capabilities, name, call);
        expectRowsKept(rows, tier);
        expectRowsKept(readRows(after.capabilities, name, call), tierWithChoice);
        expectRulesKept(rules, name, call, tier);

        expect(LEVEL[tierWithChoice]).toBeGreaterThanOrEqual(LEVEL[tier]);
        const own = rows.find(({ id }) => id === row?.id);
        const isElsewhere = rows.some((it) => it !== own && it.surely && it.tier === tier);
        if (!own?.possibly || (isElsewhere && own.isForOtherCases))
          expect(tierWithChoice).toBe(tier);
        if (tierWithChoice !== "never") {
          expect(surface).toContainEqual(expect.objectContaining({ name, visibility: "usable" }));
        }

        seen[tier]++;
        if (tier !== "never" && rows.some(({ limit }) => limit)) seen.limited++;
        if (tierWithChoice !== tier) seen[own.toolIds ? "merged" : "tightened"]++;
        else if (own && moved.tier && LEVEL[chosen] > LEVEL[tier]) seen.spared++;
      }
    },
  );
  await fc.assert(property, { seed: 20260902, numRuns: Number(process.env.UPFRONT_RUNS ?? 400) });
  // The property would also be true of a guard that refused everything, or that never started.
  for (const [kind, count] of Object.entries(seen)) expect(count, kind).toBeGreaterThan(10);
});
