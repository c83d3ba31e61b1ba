import { describe, expect, test, vi } from "vitest";
import { readAgent } from "../index.ts";
import { createGuard, createMemoryStore } from "../index.ts";
import { agentWith, blocked, maya, policy, settled, shop } from "./test-support/shop.ts";

describe("deciding", () => {
  test("an auto call runs, and gives back its output", async () => {
    const { call, action } = shop();
    expect(await call("lookup", { id: 1 })).toBe("output");
    expect(action).toHaveBeenCalledExactlyOnceWith({ id: 1 });
  });

  test.each(["delete", "stray", "credit", "export", "unheard-of", "constructor"])(
    "%s does not run",
    async (tool) => {
      const { call, action } = shop();
      expect((await blocked(call(tool))).blocked.reason.code).toBe("policy");
      expect(action).not.toHaveBeenCalled();
    },
  );

  test("each call is decided under the policy of that moment", async () => {
    const { call, world } = shop();
    await call("lookup");
    world.agent = agentWith({ rules: [] });
    await blocked(call("lookup"));
  });

  test("a rule that changes while the receipt is being stored still stops the call", async () => {
    const store = createMemoryStore();
    const save = async (receipt) => {
      world.agent = agentWith({ rules: [{ tool: "tag", tier: "ask" }] });
      await store.save(receipt);
    };
    const { call, world, action } = shop({ receipts: { ...store, save } });
    await blocked(call("tag"));
    expect(action).not.toHaveBeenCalled();
    expect(await store.list()).toMatchObject([{ decision: "refused" }]);
  });

  test("rules about a resource are enforced for a tool that says what it uses", async () => {
    const uses = ({ file }) => ({ operation: "read", resource: `file:${file}` });
    const { call, world } = shop({ details: { lookup: { uses } } });
    const reading = { resource: "file:public/*", operation: "read", tier: "auto" };
    world.agent = agentWith({ rules: [...policy.rules, reading] });
    expect(await call("lookup", { file: "public/a" })).toBe("output");
    await blocked(call("lookup", { file: "private/a" }));
  });

  test("a delegate loses a tool when its delegator does", async () => {
    const { call, world } = shop();
    const delegations = [{ from: "user:maya", to: "agent:support" }];
    const rule = { principal: "user:maya", tool: "tag", tier: "auto" };
    world.agent = agentWith({ delegations, rules: [rule] });
    expect(await call("tag")).toBe("output");
    world.agent = agentWith({
      delegations,
      rules: [{ ...rule, principal: "agent:support" }],
    });
    await blocked(call("tag"));
  });
});

describe("when it cannot decide", () => {
  const fail = () => {
    throw new Error("It is down.");
  };
  const circular = {};
  circular.self = circular;

  test.each([
    ["the agent will not load", { agent: async () => fail() }, {}, /It is down/],
    ["the clock is wrong", { now: vi.fn(() => new Date()).mockReturnValueOnce(NaN) }, {}, /now/],
    ["the call can't be described", { details: { tag: { describe: fail } } }, {}, /It is down/],
    ["the input holds a function", {}, { a: [{ run() {} }] }, /input\.a\.0\.run is not JSON/],
    ["the input holds NaN", {}, { amount: NaN }, /input\.amount is not JSON/],
    ["the input holds itself", {}, circular, /refers to itself/],
  ])("%s: the call is refused, with a receipt", async (_name, options, input, message) => {
    const { call, action } = shop(options);
    const error = await blocked(call("tag", input));
    expect(error.message).toMatch(message);
    expect(error.receipt.reason.code).toBe("undecided");
    expect(action).not.toHaveBeenCalled();
  });

  test("a call that needs a step-up is refused when the app supplies none", async () => {
    const { call } = shop({ stepUp: undefined });
    expect((await blocked(call("refund", { amount: 1 }))).message).toContain("no `stepUp`");
  });

  test("bad options are refused at the start", () => {
    expect(() => createGuard({ policy })).toThrow(/no agent/);
    expect(() => shop({ purposeLifetimeMs: Infinity })).toThrow(/has to expire/);
  });
});

describe("a preview", () => {
  const details = { merge: { describe: () => ({ preview: { records: [{ name: "Ticket 7" }] } }) } };

  test("is shown before the call runs, and does not hold it up", async () => {
    const events = [];
    const onRequest = ({ control, status, preview }) =>
      events.push(`${control} ${status} ${preview.records[0].name}`);
    const { guard } = shop({ details, onRequest });
    await guard.run({ tool: "merge" }, () => events.push("ran"));
    expect(events).toEqual(["preview working Ticket 7", "ran", "preview approved Ticket 7"]);
  });

  test("waits for a person when previews are held", async () => {
    const { guard, call, action } = shop({ details, holdPreviews: true, onRequest() {} });
    const running = call("merge");
    await settled();
    expect(action).not.toHaveBeenCalled();
    await guard.approve((await guard.requests())[0].id, { by: maya });
    expect(await running).toBe("output");
  });
});

describe("a blocked call", () => {
  const changeFor = async (rules, tool, input, more) => {
    const { call, world } = shop();
    if (rules) world.agent = agentWith({ rules });
    return (await blocked(call(tool, input, more))).blocked.change;
  };

  test("says what is allowed instead, and how far the limit would have to move", async () => {
    const onBlocked = vi.fn();
    const error = await blocked(shop({ onBlocked }).call("refund", { amount: 4800 }));
    expect(error.blocked).toMatchObject({
      mode: "blocked",
      text: "Refund a customer",
      allowed: [{ tier: "ask", text: "Refund a customer", limit: "Up to $2,000" }],
      change: { kind: "move-limit", field: "amount", from: 2000, to: 4800, rule: { id: "refund" } },
    });
    expect(onBlocked).toHaveBeenCalledExactlyOnceWith(error.blocked);
  });

  test("moves one boundary that two rules state", async () => {
    const rules = [
      { tool: "tag", tier: "auto", limit: { input: "n", max: 5 } },
      { tool: "tag", tier: "ask", limit: { input: "n", above: 5, max: 9 }, otherwise: "never" },
      { tool: "tag", tier: "never", limit: { input: "n", above: 9 } },
    ];
    expect(await changeFor(rules, "tag", { n: 12 })).toMatchObject({ from: 9, to: 12 });
  });

  test("does not offer a move that would not help, or that would tell a secret", async () => {
    const bounded = (input) => ({ tool: "tag", tier: "auto", limit: { input, max: 5 } });
    const never = { id: "no", tool: "tag", tier: "never" };
    expect(await changeFor([bounded("n"), never], "tag", { n: 6 })).toMatchObject({
      kind: "add-exception",
      rule: { id: "no" },
    });
    expect(await changeFor([bounded("auth.token")], "tag", { auth: { token: 6 } })).toBeUndefined();
  });

  test("names only the grants that are missing, or the rule that is", async () => {
    expect(await changeFor(null, "credit", {}, { grants: ["billing"] })).toEqual({
      kind: "grant",
      grants: ["credit"],
    });
    expect(await changeFor(null, "stray")).toEqual({ kind: "add-rule", capability: "stray" });
  });

  test("of a hidden tool looks just like one of a tool that does not exist", async () => {
    const told = async (tool) => {
      const { message, blocked: notice, receipt } = await blocked(shop().call(tool));
      return JSON.stringify([message, notice, { ...receipt, id: "" }]).replaceAll(tool, "TOOL");
    };
    expect(await told("export")).toBe(await told("unheard-of"));
  });
});

test("a listener that throws is reported, and does not disturb the call", async () => {
  const [error, onError] = [new Error("Bad listener"), vi.fn()];
  const { call } = shop({ onReceipt: () => Promise.reject(error), onError });
  expect(await call("tag")).toBe("output");
  expect(onError).toHaveBeenCalledWith(error);
});

describe("rules on what a call uses", () => {
  const rules = [
    { tool: "get_*", tier: "auto" },
    { resource: "data:cards", operation: "read", tier: "never" },
  ];
  const run = (agent, uses) =>
    createGuard({ agent, details: { get_cards: { uses: () => uses } } }).run(
      { tool: "get_cards" },
      () => "ran",
    );

  test("hold for an agent that was read from a policy alone", async () => {
    const text = JSON.stringify({ version: 1, rules });
    const agent = await readAgent([{ name: "policy.json", text }]);
    const error = await blocked(run(agent, { operation: "read", resource: "data:cards" }));
    expect(error.blocked).toMatchObject({
      reason: { code: "policy" },
      actor: { id: "agent:default" },
    });
  });

  test("are not skipped when the operation is left out", async () => {
    const agent = agentWith({ rules }, [{ name: "get_cards" }]);
    const error = await blocked(run(agent, { resource: "data:cards" }));
    expect(error.blocked.reason.code).toBe("undecided");
  });
});

describe("the resource that a call uses", () => {
  const uses = () => ({ operation: "read", resource: "data:cards" });

  test("is read from an alias's own details", async () => {
    const { call } = shop({ details: { old_tag: { uses } } });
    expect((await blocked(call("old_tag"))).message).toContain("No rule allows this");
  });

  test.each(["uses", "describe"])("stops the call when %s gives a promise", async (key) => {
    const { call } = shop({ details: { tag: { [key]: async () => uses() } } });
    expect((await blocked(call("tag"))).message).toContain(`\`${key}\` gave a promise`);
  });
});
