import { describe, expect, test, vi } from "vitest";
import { createMemoryStore } from "../index.ts";
import { agentWith, blocked, maya, shop } from "./test-support/shop.ts";

const full = () => Promise.reject(new Error("The disk is full."));
const onlyReceipt = async (guard) => {
  const receipts = await guard.receipts.list();
  expect(receipts).toHaveLength(1);
  return receipts[0];
};

describe("a receipt", () => {
  test("says who did what to what, why, when and with what result", async () => {
    const tag = {
      describe: ({ id }) => ({ text: "Tag as urgent", resource: `Ticket ${id}` }),
      outcome: (output) => ({ message: `Got ${output}` }),
      undo() {},
    };
    const { guard, call } = shop({ details: { tag }, nameOf: () => "Support agent" });
    await call("old_tag", { id: 7 }, { purpose: "triage" });
    expect(await onlyReceipt(guard)).toMatchObject({
      version: 1,
      actor: { id: "agent:support", name: "Support agent" },
      capability: "tag",
      text: "Tag as urgent",
      resource: "Ticket 7",
      purpose: "triage",
      input: { id: 7 },
      decision: "allowed",
      reason: { code: "policy", text: "A rule allows this.", rule: { id: "rules[0]" } },
      confirmation: null,
      timestamp: "2026-09-02T10:00:00.000Z",
      result: { status: "done", message: "Got output" },
      reversible: true,
    });
  });

  test("is in the store, with its outcome unknown, before the action runs", async () => {
    const { guard } = shop();
    const during = await guard.run({ tool: "tag" }, () => onlyReceipt(guard));
    expect(during.result).toEqual({ status: "unknown" });
  });

  test.each([
    ["throws", () => JSON.parse("")],
    ["is async", async () => "Support agent"],
  ])("has the id alone when nameOf %s", async (_, nameOf) => {
    const onError = vi.fn();
    const { guard, call } = shop({ nameOf, onError });
    await blocked(call("delete"));
    expect((await onlyReceipt(guard)).actor).toEqual({ id: "agent:support" });
    expect(onError).toHaveBeenCalledOnce();
  });

  test("is left by a refused call", async () => {
    const { guard, call } = shop();
    const { receipt } = await blocked(call("delete"));
    expect(receipt).toMatchObject({ decision: "refused", reason: { rule: { id: "no-deleting" } } });
    expect(await onlyReceipt(guard)).toEqual(receipt);
  });

  test.each([
    [new Error("No such ticket"), "failed"],
    [new DOMException("Too slow", "TimeoutError"), "unknown"],
  ])("after %s says %s, and the caller gets the error", async (error, status) => {
    const { guard } = shop();
    await expect(guard.run({ tool: "tag" }, () => Promise.reject(error))).rejects.toBe(error);
    expect((await onlyReceipt(guard)).result).toEqual({ status, message: error.message });
  });

  test("is not left by a read-only tool, unless it is refused", async () => {
    const { guard, call } = shop({
      details: { lookup: { readOnly: true }, stray: { readOnly: true } },
    });
    await call("lookup");
    await blocked(call("stray"));
    expect((await onlyReceipt(guard)).capability).toBe("stray");
  });
});

describe("a store that fails", () => {
  test("before the action stops the action", async () => {
    const { call, action } = shop({ receipts: { save: full, saveIf: full }, onError() {} });
    const error = await blocked(call("tag"));
    expect(error.message).toContain("could not be stored: The disk is full.");
    expect(error.receipt).toBeUndefined();
    expect(action).not.toHaveBeenCalled();
  });

  test("after the action is reported, and the caller is not led to try again", async () => {
    const store = createMemoryStore();
    const save = vi.fn(full).mockImplementationOnce(store.save);
    const onError = vi.fn();
    const { guard, call } = shop({ receipts: { ...store, save }, onError });
    expect(await call("tag")).toBe("output");
    expect(onError).toHaveBeenCalledOnce();
    expect((await onlyReceipt(guard)).result.status).toBe("unknown");
  });
});

describe("secrets", () => {
  test("reach the action, and no part of the receipt", async () => {
    const token = 'hun"ter 2';
    const details = { tag: { describe: ({ auth }) => ({ text: `Tag with ${auth.token}` }) } };
    const { guard } = shop({ details });
    const call = { tool: "old_tag", input: { auth: { user: "ada", token }, note: `Use ${token}` } };
    const echo = ({ auth }) => {
      throw new Error(`${JSON.stringify(auth)} at ?${new URLSearchParams(auth)}`);
    };
    await expect(guard.run(call, echo)).rejects.toThrow("ter 2");
    const receipt = await onlyReceipt(guard);
    expect(receipt.input).toEqual({ auth: { user: "ada" }, note: "Use [secret]" });
    expect(receipt.withheld).toEqual(["auth.token"]);
    expect(JSON.stringify(receipt)).not.toContain("hun");
  });

  test("are found in a schema, through lists, branches and references", async () => {
    const inputSchema = {
      properties: {
        pin: { anyOf: [{ type: "null" }, { format: "password" }] },
        cards: { items: { $ref: "#/$defs/card" } },
        keys: { additionalProperties: { writeOnly: true } },
      },
      $defs: {
        card: { allOf: [{ $ref: "#/$defs/card" }], properties: { n: { writeOnly: true } } },
      },
    };
    const { call, world } = shop();
    world.agent = agentWith({}, [{ name: "delete", inputSchema }]);
    const input = { pin: 1, cards: [{ n: 2, kind: "visa" }], keys: { a: 3 } };
    const { receipt } = await blocked(call("delete", input));
    expect(receipt.input).toEqual({ cards: [{ kind: "visa" }], keys: {} });
  });

  test("cannot be told apart when the agent will not load, so no input is kept", async () => {
    const { receipt } = await blocked(
      shop({ agent: full }).call("tag", { auth: { token: "abc" } }),
    );
    expect(receipt).not.toHaveProperty("input");
  });
});

describe("undo", () => {
  async function tagged(undo, options) {
    const details = { tag: { undo, outcome: () => ({ data: { tagId: 3 } }) } };
    const { guard, call } = shop({ details, ...options });
    await call("tag");
    return { guard, details, id: (await onlyReceipt(guard)).id };
  }

  test("happens once however often it is asked for, and is on record first", async () => {
    const undo = vi.fn(async () => (await onlyReceipt(guard)).result.status);
    const { guard, id } = await tagged(undo);
    await Promise.all([guard.undo(id, { by: maya }), guard.undo(id, { by: maya })]);
    await guard.undo(id, { by: maya });
    expect(undo.mock.settledResults).toEqual([{ type: "fulfilled", value: "undoing" }]);
    expect(await onlyReceipt(guard)).toMatchObject({
      result: { status: "undone" },
      undo: { by: maya },
    });
  });

  test("works from the stored receipt after a restart", async () => {
    const undo = vi.fn();
    const { guard, details, id } = await tagged(undo);
    await shop({ details, receipts: guard.receipts }).guard.undo(id, { by: maya });
    expect(undo.mock.calls[0][0].result.data).toEqual({ tagId: 3 });
  });

  test("that has run is not reported as failed when its outcome can't be stored", async () => {
    const onError = vi.fn();
    const store = createMemoryStore();
    const save = (receipt) => (receipt.result.status === "undone" ? full() : store.save(receipt));
    const { guard, id } = await tagged(vi.fn(), { receipts: { ...store, save }, onError });
    expect((await guard.undo(id, { by: maya })).result.status).toBe("undone");
    expect(onError).toHaveBeenCalledOnce();
    expect((await onlyReceipt(guard)).result.status).toBe("undoing");
  });

  test("that fails leaves the call done, and says why", async () => {
    const { guard, id } = await tagged(full);
    expect(await guard.undo(id, { by: maya })).toMatchObject({
      result: { status: "done" },
      undo: { error: "The disk is full." },
    });
  });

  test("is refused for a tool that has none, even one that is reversible by hand", async () => {
    const { guard, call, world } = shop();
    world.agent = agentWith({ capabilities: { tag: { risk: { reversible: true } } } });
    await call("tag");
    const { id, reversible, undoByHand } = await onlyReceipt(guard);
    expect([reversible, undoByHand]).toEqual([true, true]);
    await expect(guard.undo(id, { by: maya })).rejects.toThrow("has no undo");
    await expect(guard.undo("other", { by: maya })).rejects.toThrow("No receipt has the id other");
  });
});

test("a secret in the schema of an alias is left out", async () => {
  const { guard, world, call } = shop();
  const inputSchema = { properties: { pin: { format: "password" } } };
  world.agent = agentWith({}, [{ name: "tag" }, { name: "old_tag", inputSchema }]);
  await call("old_tag", { id: 7, pin: "98765" });
  const { input, withheld } = await onlyReceipt(guard);
  expect([input, withheld]).toEqual([{ id: 7 }, ["pin"]]);
});

test("a secret number is masked where another input repeats it", async () => {
  const { guard, call } = shop();
  await call("tag", { auth: { token: 4821 }, again: 4821, id: 48210 });
  expect((await onlyReceipt(guard)).input).toEqual({ auth: {}, again: "[secret]", id: 48210 });
});

test("an outcome that comes as a promise is reported, not lost in silence", async () => {
  const onError = vi.fn();
  const { call } = shop({ onError, details: { tag: { outcome: async () => ({ data: 7 }) } } });
  expect(await call("tag")).toBe("output");
  expect(onError.mock.lastCall[0].message).toContain("`outcome` gave a promise");
});

test.each([
  ["nothing says", {}, undefined, undefined],
  ["its risk says not", { undo() {} }, { reversible: false }, false],
  ["it has an undo", { undo() {} }, undefined, true],
  ["it only reads", { readOnly: true }, { reversible: false }, undefined],
])("whether a call can be undone, when %s", async (_, tag, risk, reversible) => {
  const { guard, world, call } = shop({ details: { tag } });
  world.agent = agentWith({ default: "ask", rules: [], capabilities: { tag: { risk } } });
  const { request, receipt } = await blocked(call("tag"));
  await guard.approve(request.id, { by: maya });
  await call("tag");
  const ran = (await guard.receipts.list()).at(-1);
  expect([request.reversible, ran.reversible]).toEqual([reversible, reversible]);
  expect(receipt.reversible).toBeUndefined();
});
