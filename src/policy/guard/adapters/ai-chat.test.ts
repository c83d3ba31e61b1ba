import { describe, expect, test } from "vitest";
import { buildStatement, guardChat, readChatCalls } from "../../index.ts";
import { conversation, SDKS, stateOf } from "../test-support/chat.ts";
import storedByFirstRelease from "../test-support/chat-0.1.json" with { type: "json" };
import { agentWith, maya, shop } from "../test-support/shop.ts";

describe.each(SDKS)("AI SDK %s", (_version, sdk) => {
  const toolPart = ({ messages }) => messages.at(-1).parts.find(sdk.ai.isToolUIPart);

  async function asked(call, options) {
    const it = conversation(sdk, options);
    const [card] = await it.say(call);
    return { ...it, card };
  }

  test("in one batch auto runs, ask asks, and never or over a limit asks nobody", async () => {
    const { say, execute } = conversation(sdk);
    expect(await say(["tag"], ["email"], ["delete"], ["refund", { amount: 4800 }])).toMatchObject([
      { receipt: { variant: "compact", receipt: { result: { status: "done" } } } },
      { approval: { request: { status: "waiting", capability: "email" } } },
      { blocked: { blocked: { capability: "delete" } } },
      { blocked: { blocked: { change: { kind: "move-limit" } } } },
    ]);
    expect(execute).toHaveBeenCalledOnce();
  });

  test("an approval runs the call once, however often its HTTP request is sent", async () => {
    const { card, approve, post, server, store, execute, toldModel } = await asked(["email"]);
    const outcome = { confirmation: { by: { id: maya.id } }, result: { status: "done" } };
    expect(await approve(card)).toMatchObject([{ receipt: { receipt: outcome } }]);

    await (await post(server.bodies.at(-1))).text();
    expect(toldModel()).toEqual(['email has already run, and its status is "done".']);
    expect(execute).toHaveBeenCalledOnce();
    expect(await store.list()).toMatchObject([outcome]);
  });

  test("copies of an approval that race run the call once", async () => {
    const { card, approve, post, server, execute } = await asked(["email"]);
    server.fault = "down";
    await approve(card);
    server.fault = undefined;
    await Promise.all([1, 2, 3, 4].map(async () => (await post(server.bodies.at(-1))).text()));
    expect(execute).toHaveBeenCalledOnce();
  });

  test("a decline is recorded with who declined, and can't be turned into an approval", async () => {
    const { card, decline, post, server, store, execute, toldModel } = await asked(["email"]);
    const declinedBy = { id: maya.id };
    expect(await decline(card)).toMatchObject([
      { approval: { request: { status: "declined", declinedBy } } },
    ]);
    expect(await store.list()).toMatchObject([{ reason: { code: "declined" }, declinedBy }]);

    const turned = server.bodies.at(-1).replace('"approved":false', '"approved":true');
    await (await post(turned)).text();
    expect(toldModel()).toEqual([expect.stringContaining("A person declined it.")]);
    expect(execute).not.toHaveBeenCalled();
  });

  test("a decline's note reaches the model, the card and the receipt", async () => {
    const { card, decline, say, store, toldModel } = await asked(["email"]);
    const declineNote = "Write to Sam instead.";
    expect(card.approval.allowDeclineNote).toBe(true);
    expect(await decline(card, declineNote)).toMatchObject([
      { approval: { request: { declineNote } } },
    ]);
    expect(toldModel()).toEqual([declineNote]);
    expect(await store.list()).toMatchObject([{ declineNote }]);
    await say();
    expect(toldModel()).toEqual([declineNote]);
  });

  test("a decline with too long a note still counts", async () => {
    const { card, decline } = await asked(["email"]);
    const [{ approval }] = await decline(card, "n".repeat(600));
    expect(approval.request).toMatchObject({ status: "declined", declineNote: "n".repeat(500) });
  });

  test("a person's choices reach the guard", async () => {
    const { say, server } = conversation(sdk);
    const { capabilities } = buildStatement(agentWith());
    const { id } = capabilities.find(({ toolId }) => toolId === "tag");
    server.caller = { choices: { [id]: "ask" } };
    expect((await say(["tag"])).map(stateOf)).toEqual(["waiting"]);
    server.caller = { choices: { [id]: "never" } };
    expect((await say(["tag"])).map(stateOf).at(-1)).toBe("blocked");
  });

  test.each([
    ["another input", ({ state }) => (toolPart(state).input.to = "eve"), "not for this call"],
    ["another call", ({ state }) => (toolPart(state).toolCallId = "x"), "not for this call"],
    ["an auto tool", ({ state }) => (toolPart(state).type = "tool-tag"), "not for this call"],
    ["another person", ({ server }) => (server.person = "user:eve"), "not for this call"],
    ["a later time", ({ server }) => (server.time += 600_000), "Nobody answered in time"],
  ])("an approval does not count for %s", async (_name, change, reason) => {
    const it = await asked(["email", { to: "ada" }]);
    change(it);
    expect((await it.approve(it.card))[0].blocked.blocked.reason.text).toContain(reason);
    expect(it.execute).not.toHaveBeenCalled();
  });

  test("after an approval for the purpose, the next call does not ask", async () => {
    const { card, approve, say, execute } = await asked(["email", { to: "ada" }]);
    await approve(card, 1);
    const [, { receipt }] = await say(["email", { to: "sam" }]);
    expect(receipt.receipt.confirmation.scope).toBe("purpose");
    expect(execute).toHaveBeenCalledTimes(2);
  });

  test.each([[true], [() => true]])(
    "a tool's own needsApproval asks for an auto call, and not for a never call",
    async (needsApproval) => {
      const { card, approve, say } = await asked(["tag"], { needsApproval });
      expect((await approve(card))[0].receipt.receipt.confirmation.by.id).toBe(maya.id);
      expect((await say(["delete"]))[1].blocked.blocked.reason.code).toBe("policy");
    },
  );

  test("an approval that fails its step-up runs nothing", async () => {
    const it = await asked(["refund", { amount: 5 }], { stepUp: () => false });
    expect((await it.approve(it.card))[0].blocked.blocked.reason.code).toBe("unapproved");
    expect(it.execute).not.toHaveBeenCalled();
  });

  test("an approval runs nothing while the store is down", async () => {
    const { card, approve, server, store, execute } = await asked(["email"], { onError() {} });
    server.store = { ...store, read: () => Promise.reject(new Error("It is down.")) };
    expect((await approve(card))[0].blocked.blocked.reason.text).toContain("It is down.");
    expect(execute).not.toHaveBeenCalled();
  });

  test("a card and a request that version 0.1 stored can still be answered", async () => {
    const agent = agentWith({
      rules: [{ id: "email", tool: "email", tier: "ask" }],
      capabilities: {},
    });
    const { store, state, cards, approve, execute } = conversation(sdk, { agent });
    await store.write(storedByFirstRelease.entries);
    state.messages = [structuredClone(storedByFirstRelease.message)];
    expect(cards().map(stateOf)).toEqual(["waiting"]);
    expect((await approve(cards()[0])).map(stateOf)).toEqual(["done"]);
    expect(execute.mock.calls.map(([input]) => input)).toEqual([{ to: "ada" }]);
  });

  describe("a provider that reuses call ids", () => {
    const callId = "pay_0";

    test("each call in a message gets its own card", async () => {
      const { sayInSteps, approve, server } = conversation(sdk, { callId });
      const cards = await sayInSteps([["tag", { amount: 5 }]], [["email", { amount: 900 }]]);
      expect(cards).toMatchObject([
        { receipt: { receipt: { input: { amount: 5 } } } },
        { approval: { request: { status: "waiting", input: { amount: 900 } } } },
      ]);

      server.steps = [[["tag", { amount: 5 }]], [["delete"]]];
      const after = await approve(cards[1]);
      expect(after.map(stateOf)).toEqual(["done", "done", "done", "blocked"]);
      const receipts = after.slice(0, 3).map(({ receipt }) => receipt.receipt);
      expect(receipts.map(({ input }) => input.amount)).toEqual([5, 900, 5]);
      expect(receipts[0].id).toBe(cards[0].receipt.receipt.id);
      expect(receipts[2].id).not.toBe(receipts[0].id);
    });

    test("the same call in a later turn asks again, and the earlier answer does not approve it", async () => {
      const { card, approve, say, post, server, execute } = await asked(["email"], { callId });
      await approve(card);
      const earlierAnswer = server.bodies.at(-1);
      const cards = await say(["email"]);
      expect(cards.map(stateOf)).toEqual(["done", "waiting"]);

      await (await post(earlierAnswer)).text();
      expect(execute).toHaveBeenCalledOnce();
      expect((await approve(cards[1])).map(stateOf)).toEqual(["done", "done"]);
      expect(execute).toHaveBeenCalledTimes(2);
    });

    test("two open cards for the same call are two requests", async () => {
      const { card, approve, decline, say, store } = await asked(["email"], { callId });
      await say(["email"]);
      const [second] = await approve(card);
      expect((await decline(second)).map(stateOf)).toEqual(["done", "declined"]);
      expect((await store.list()).map(({ result }) => result.status)).toEqual(["done", "refused"]);
    });
  });
});

test("guardChat needs a person, and model messages", async () => {
  const { guard } = shop();
  await expect(guardChat(guard, {}, { messages: [] })).rejects.toThrow("names no person");
  const messages = [{ role: "user", parts: [] }];
  await expect(guardChat(guard, {}, { messages, principal: maya.id })).rejects.toThrow(
    "convertToModelMessages",
  );
});

test("readChatCalls gives a person only their own calls, and takes only a short list", async () => {
  const { say, guard } = conversation(SDKS[0][1]);
  const [done, waiting] = await say(["tag"], ["email"]);
  const ids = [done.receipt.receipt.id, waiting.approval.request.id];
  expect(Object.keys(await readChatCalls(guard(), [...ids, "other"], maya.id))).toEqual(ids);
  expect(await readChatCalls(guard(), ids, "user:eve")).toEqual({});
  for (const bad of [undefined, "id", Array(101).fill("id")]) {
    await expect(readChatCalls(guard(), bad, maya.id)).rejects.toThrow("at most 100 ids");
  }
});
