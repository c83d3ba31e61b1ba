import { expect, test, vi } from "vitest";
import { buildStatement, createMemoryStore, decide } from "../index.ts";
import { agentWith, blocked, maya, shop, START } from "./test-support/shop.ts";

const HOUR = 3_600_000;
const daily = { input: "amount", max: 200, currency: "USD", per: "day" };
const upTo50 = { input: "amount", max: 50, currency: "USD" };
const agentOf = (total, more) =>
  agentWith(
    {
      capabilities: {},
      aliases: {},
      rules: [{ tool: "refund", tier: "auto", text: "Refund a customer", total, ...more }],
    },
    [{ name: "refund" }],
  );

function withTotal(total, more, options) {
  const it = shop({ store: createMemoryStore(), ...options });
  it.world.agent = agentOf(total, more);
  return { ...it, refund: (amount, caller) => it.call("refund", { amount }, caller) };
}
const remainingAfter = async (call) => (await blocked(call)).blocked.allowance.remaining;

test("of fifty calls at once, only those that fit run", async () => {
  const { refund, action } = withTotal(daily, { limit: upTo50 });
  await Promise.allSettled(Array.from({ length: 50 }, () => refund(45)));
  expect(action).toHaveBeenCalledTimes(4);
  expect((await blocked(refund(21))).blocked).toMatchObject({
    reason: { code: "policy", text: "It would go over its limit: up to $200 in total per day." },
    allowance: { remaining: 20, max: 200, currency: "USD", resetsAt: "2026-09-03T00:00:00.000Z" },
  });
  expect(await refund(20)).toBe("output");
});

test.each([
  ["hour", "2026-09-02T10:59:59Z", "2026-09-02T11:00:00.000Z"],
  ["day", "2026-12-31T23:00:00Z", "2027-01-01T00:00:00.000Z"],
  ["month", "2027-01-31T05:00:00Z", "2027-02-01T00:00:00.000Z"],
])("a count per %s, used at %s, starts again at %s", async (per, now, resetsAt) => {
  const { refund, world } = withTotal({ max: 1, per });
  world.time = Date.parse(now);
  await refund();
  world.time = Date.parse(resetsAt) - 1;
  expect((await blocked(refund())).blocked.allowance).toEqual({ remaining: 0, max: 1, resetsAt });
  world.time++;
  expect(await refund()).toBe("output");
});

test("each purpose has its own total, which time does not renew, and no purpose has none", async () => {
  const { refund, world } = withTotal({ ...daily, per: "purpose" });
  await refund(200, { purpose: "a" });
  await refund(200, { purpose: "b" });
  world.time += 2000 * HOUR;
  expect(await remainingAfter(refund(1, { purpose: "a" }))).toBe(0);
  expect(await remainingAfter(refund(1, { purpose: "A " }))).toBe(0);
  for (const purpose of [undefined, " "]) {
    expect((await blocked(refund(1, { purpose }))).message).toContain("no purpose");
  }
});

test.each([[undefined], [null], ["5"], [-5], [[]], [[5, "5"]], [{ value: 5 }]])(
  "the amount %j is refused",
  async (amount) => {
    expect((await blocked(withTotal(daily).refund(amount))).message).toContain("no clear amount");
  },
);

test("amounts add up as decimals, through lists, and are shown in whole units", async () => {
  const { refund } = withTotal({ ...daily, max: 0.6 });
  await refund([0.1, 0.2]);
  expect(await remainingAfter(refund(0.31))).toBe(0.3);
  expect(await refund(0.3)).toBe("output");
  expect(await remainingAfter(withTotal({ ...daily, minorUnits: true }).refund(201))).toBe(2);
});

test("a rule for everyone gives each person a total, shared by all their agents", async () => {
  const { refund } = withTotal(daily);
  const as = (principal, from) => ({ principal, delegations: [{ from, to: principal }] });
  await refund(150, as("agent:a", "user:maya"));
  expect(await remainingAfter(refund(60, as("agent:b", "person:maya")))).toBe(50);
  expect(await refund(200, as("agent:a", "user:sam"))).toBe("output");
});

test("a rule for an agent gives it one total, whoever it works for", async () => {
  const { call, world } = shop({ store: createMemoryStore() });
  const rules = [
    { tool: "tag", tier: "auto" },
    { tool: "tag", tier: "auto", principal: "agent:support", total: { max: 1, per: "day" } },
  ];
  world.agent = agentWith({ rules });
  const tagFor = (from) => call("tag", {}, { delegations: [{ from, to: "agent:support" }] });
  await tagFor("user:maya");
  expect(await remainingAfter(tagFor("user:sam"))).toBe(0);
});

test("raising the total keeps the count", async () => {
  const { refund, world } = withTotal(daily);
  await refund(200);
  world.agent = agentOf({ ...daily, max: 250 });
  expect(await remainingAfter(refund(60))).toBe(50);
});

test("a call that threw keeps its quota, and one that is undone gives it back once", async () => {
  const undo = vi.fn().mockRejectedValueOnce(new Error("Try later"));
  const { guard, refund, action } = withTotal(daily, {}, { details: { refund: { undo } } });
  action.mockRejectedValueOnce(new Error("Bad gateway"));
  await expect(refund(30)).rejects.toThrow("Bad gateway");
  await refund(100);
  const { id } = (await guard.receipts.list()).at(-1);
  const lefts = [];
  for (let tries = 0; tries < 3; tries++) {
    await guard.undo(id, { by: maya });
    lefts.push(await remainingAfter(refund(200)));
  }
  expect(lefts).toEqual([70, 170, 170]);
});

test("a call that is cancelled after it reserved quota gives it back", async () => {
  const [memory, controller] = [createMemoryStore(), new AbortController()];
  const write = (entries) => (controller.abort(), memory.write(entries));
  const { refund } = withTotal(daily, {}, { store: { ...memory, write } });
  expect((await blocked(refund(200, { signal: controller.signal }))).message).toContain("cancel");
  expect(await refund(200)).toBe("output");
});

test("nobody is asked about a call that can't fit, and no approval lifts a total", async () => {
  const { guard, refund } = withTotal(daily, { tier: "ask" });
  expect((await blocked(refund(201))).request).toBeUndefined();
  for (const amount of [150, 60]) {
    await guard.approve((await blocked(refund(amount))).request.id, { by: maya });
  }
  await refund(150);
  expect(await remainingAfter(refund(60))).toBe(50);
});

test("with otherwise: ask, a call past the total asks, and is not counted", async () => {
  const { guard, refund } = withTotal(daily, { otherwise: "ask" });
  await refund(150);
  await guard.approve((await blocked(refund(60))).request.id, { by: maya });
  expect([await refund(60), await refund(50)]).toEqual(["output", "output"]);
});

test("no move of a limit is offered that the total would still refuse", async () => {
  const { refund } = withTotal(daily, { limit: upTo50 });
  expect((await blocked(refund(200))).blocked.change.kind).toBe("move-limit");
  expect((await blocked(refund(201))).blocked.change.kind).toBe("add-rule");
});

test("a read-only tool is counted too", async () => {
  const details = { refund: { readOnly: true } };
  const { refund } = withTotal({ max: 1, per: "day" }, {}, { details });
  await refund();
  expect(await remainingAfter(refund())).toBe(0);
});

test("decide takes a total as unused", () => {
  const of = (amount) => decide(agentOf(daily), { tool: "refund", input: { amount }, now: START });
  expect([of(200), of(201)]).toMatchObject([{ tier: "auto" }, { tier: "never", cause: "total" }]);
});

test.each([
  [
    { ...daily, per: "purpose", purposeLabel: "ticket" },
    {},
    ["auto: Up to $200 in total per ticket"],
  ],
  [{ max: 5, per: "hour" }, { tier: "ask" }, ["ask: Up to 5 times per hour"]],
  [{ max: 1, per: "purpose" }, {}, ["auto: Once per task"]],
  [daily, { limit: upTo50 }, ["auto: Up to $50, up to $200 in total per day", "never: Over $50"]],
  [
    daily,
    { otherwise: "ask" },
    ["auto: Up to $200 in total per day", "ask: Over $200 in total per day"],
  ],
])("the rows of %j with %j", (total, more, rows) => {
  const { capabilities, warnings } = buildStatement(agentOf(total, more));
  expect(capabilities.map(({ tier, limit }) => `${tier}: ${limit}`)).toEqual(rows);
  expect(warnings).toEqual([]);
});

test("a row that also stands for uncounted calls does not claim the total", () => {
  const rules = [{ tool: "refund", tier: "ask", limit: upTo50, total: daily }];
  const { rows } = buildStatement(agentWith({ default: "ask", rules }));
  expect(rows.filter(({ toolId }) => toolId === "refund").map(({ limit }) => limit)).toEqual([
    undefined,
  ]);
});

test.each([
  [{ ...daily, per: "week" }, {}, "total.per must be"],
  [{ ...daily, max: -1 }, {}, "total.max must not be negative"],
  [{ ...daily, input: undefined }, {}, "no input to add up"],
  [{ max: 1.5, per: "day" }, {}, "must be a whole number"],
  [daily, { tier: "never" }, "is on a never rule"],
])("the total %j with %j is refused", (total, more, message) => {
  expect(() => agentOf(total, more)).toThrow(message);
});
