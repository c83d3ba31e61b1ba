import { expect, test, vi } from "vitest";
import { createGuard, createMemoryStore, InputError, readAgent } from "../index.ts";
import { blocked } from "./test-support/shop.ts";

const total = "{ tool: pay, tier: auto, total: { input: amount, max: 100, per: month } }";
const onResource = (tier) => `{ resource: "data:cards", operation: read, tier: ${tier} }`;

function agentWithRules(...rules) {
  const text = ["version: 1", "default: auto", "rules:", ...rules.map((it) => `  - ${it}`)];
  return readAgent([
    {
      name: "tools.json",
      text: JSON.stringify({ tools: ["pay", "refund"].map((name) => ({ name, inputSchema: {} })) }),
    },
    { name: "policy.yaml", text: text.join("\n") },
  ]);
}

test("a total needs a store, which may be the memory store", async () => {
  const agent = await agentWithRules(total);
  const receipts = createMemoryStore();
  expect(() => createGuard({ agent })).toThrow(InputError);
  expect(() => createGuard({ agent, receipts })).toThrow(
    /^policy.yaml:4: rules\[0\] has a total.*createMemoryStore\(\)/,
  );

  const guard = createGuard({ agent, store: createMemoryStore(), receipts });
  const pay = (amount) => guard.run({ tool: "pay", input: { amount } }, () => "paid");
  expect(await pay(70)).toBe("paid");
  expect((await blocked(pay(70))).blocked.allowance.remaining).toBe(30);
  expect(await receipts.list()).toHaveLength(2);
});

test.each(["never", "ask"])("a %s rule on a resource needs a tool with `uses`", async (tier) => {
  const agent = await agentWithRules(onResource(tier));
  expect(() => createGuard({ agent })).toThrow(/^policy.yaml:4: .*restricts a resource.*`uses`/);
  const uses = () => ({ operation: "read", resource: "data:cards" });
  expect(() => createGuard({ agent, details: { pya: { uses } } })).toThrow("restricts a resource");
  await blocked(createGuard({ agent, details: { pay: { uses } } }).run({ tool: "pay" }, vi.fn()));
});

test("the error lists every rule to fix", async () => {
  const agent = await agentWithRules(total, onResource("auto"), "{ tool: refnud, tier: never }");
  expect(() => createGuard({ agent })).toThrow(
    /\npolicy.yaml:6: .*refnud.*\npolicy.yaml:4: .*total/,
  );
});

test("an agent from a function runs nothing while it has such a rule", async () => {
  const [sound, unsound] = [await agentWithRules(onResource("auto")), await agentWithRules(total)];
  let agent = sound;
  const [action, onError] = [vi.fn(), vi.fn()];
  const guard = createGuard({ agent: async () => agent, onError });
  const pay = () => guard.run({ tool: "pay", input: { amount: 1 } }, action);
  await pay();

  agent = unsound;
  for (const error of [await blocked(pay()), await blocked(pay())]) {
    expect(error.message).toContain("policy.yaml:4: rules[0] has a total");
  }
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(InputError));
  agent = sound;
  await pay();
  expect(action).toHaveBeenCalledTimes(2);
});
