import { afterEach, describe, expect, test, vi } from "vitest";
import { createMemoryStore, watchChatCalls } from "../../index.ts";
import { deferred } from "../deferred.ts";
import { conversation, SDKS, stateOf } from "../test-support/chat.ts";

afterEach(() => vi.useRealTimers());

describe.each(SDKS)("AI SDK %s", (_version, sdk) => {
  async function asked(options) {
    const it = conversation(sdk, options);
    const [card] = await it.say(["email"]);
    return { ...it, card };
  }

  /** The person approves, the connection has this fault, and the page is reloaded. */
  async function approvedAndReloaded(fault) {
    const it = await asked();
    it.server.fault = fault;
    expect((await it.approve(it.card)).map(stateOf)).toEqual(["waiting, failed"]);
    it.server.fault = undefined;
    it.reload();
    return it;
  }

  describe("answers out of order", () => {
    test("an older card's approval runs its call once, and the conversation goes on", async () => {
      const { say, approve, execute, toldModel, roles } = await asked();
      const [card] = await say();
      expect(stateOf(card)).toBe("waiting");
      expect((await approve(card)).map(stateOf)).toEqual(["done"]);
      expect(toldModel()).toEqual(["output"]);
      // Some providers reject two assistant messages in a row.
      expect(roles()).toEqual(["user", "user", "assistant", "tool"]);
      expect((await say(["tag"])).map(stateOf)).toEqual(["done", "done"]);
      expect(execute).toHaveBeenCalledTimes(2);
    });

    test("an older card can be answered while a newer one stays open", async () => {
      const { say, approve, decline, execute, toldModel } = await asked();
      const [older] = await say(["email", { to: "sam" }]);
      const cards = await decline(older);
      expect(cards.map(stateOf)).toEqual(["waiting", "declined"]);
      expect(toldModel()[0]).toBe("email has not run. A person has to approve it first.");
      expect((await approve(cards[0])).map(stateOf)).toEqual(["declined", "done"]);
      expect(execute.mock.calls.map(([input]) => input)).toEqual([{ to: "sam" }]);
    });

    test("answers to one step's cards are sent together", async () => {
      const { say, approve, decline } = conversation(sdk);
      const cards = await approve((await say(["email"], ["email", { to: "sam" }]))[0]);
      expect(cards.map(stateOf)).toEqual(["waiting, queued", "waiting"]);
      expect((await decline(cards[1])).map(stateOf)).toEqual(["done", "declined"]);
    });

    test("a card does not wait for one that was answered elsewhere", async () => {
      const { say, approve, guard, refresh } = conversation(sdk);
      const [, other] = await say(["email"], ["email", { to: "sam" }]);
      await guard().decline(other.approval.request.id, { by: { id: "user:maya" } });
      expect((await approve((await refresh())[0])).map(stateOf)).toEqual(["declined", "done"]);
    });
  });

  describe("a card's state comes from the store", () => {
    test("it says Running only once the store does", async () => {
      const { card, cards, execute, refresh, idle } = await asked();
      const output = deferred();
      execute.mockReturnValue(output.promise);
      await card.approval.onApprove({ kind: "action" });
      await vi.waitUntil(() => execute.mock.calls.length > 0, { interval: 1 });
      expect(cards().map(stateOf)).toEqual(["waiting, sending"]);
      expect((await refresh()).map(stateOf)).toEqual(["working"]);
      output.resolve("output");
      expect((await idle()).map(stateOf)).toEqual(["done"]);
    });

    test("after a lost reply it shows the receipt, and the model is told the call ran", async () => {
      const { refresh, say, execute, toldModel } = await approvedAndReloaded("cut");
      expect((await refresh()).map(stateOf)).toEqual(["done"]);
      await say();
      expect(toldModel()).toEqual(['email has already run, and its status is "done".']);
      expect(execute).toHaveBeenCalledOnce();
    });

    test.each(["approve", "decline"])(
      "with no watcher, %s after a lost reply shows the receipt too",
      async (answer) => {
        const it = await approvedAndReloaded("cut");
        expect((await it[answer](it.cards()[0])).map(stateOf)).toEqual(["done"]);
        expect(it.toldModel()).toEqual(['email has already run, and its status is "done".']);
        expect(it.execute).toHaveBeenCalledOnce();
      },
    );

    test("an approval that never arrived runs nothing until it is given again", async () => {
      const { refresh, say, approve, execute, toldModel } = await approvedAndReloaded("down");
      expect((await refresh()).map(stateOf)).toEqual(["waiting, failed"]);
      const [card] = await say();
      expect(toldModel()).toEqual(["email has not run. A person has to approve it first."]);
      expect(execute).not.toHaveBeenCalled();
      expect((await approve(card)).map(stateOf)).toEqual(["done"]);
      expect(execute).toHaveBeenCalledOnce();
    });

    test.each([
      ["has timed out", (server) => (server.time += 600_000)],
      ["is no longer stored", (server) => (server.store = createMemoryStore())],
    ])("a request that %s is expired, and the conversation goes on", async (_name, change) => {
      const { server, refresh, say } = await asked();
      change(server);
      expect((await refresh())[0].approval.onApprove).toBeUndefined();
      expect((await say(["tag"])).map(stateOf)).toEqual(["expired", "done"]);
    });

    test("the watcher retries until the server is back, and stops once nothing is open", async () => {
      const { chat, cards, server } = await approvedAndReloaded("cut");
      const read = vi.fn(chat().read);
      vi.useFakeTimers();
      server.fault = "down";
      watchChatCalls({ ...chat(), read });
      await vi.advanceTimersByTimeAsync(1000);
      expect(cards().map(stateOf)).toEqual(["waiting, failed"]);
      server.fault = undefined;
      await vi.runAllTimersAsync();
      expect(cards().map(stateOf)).toEqual(["done"]);
      expect(read).toHaveBeenCalledTimes(3);
    });
  });

  describe("a lost reply to a message", () => {
    const RAN = 'tag has already run, and its status is "done".';

    async function lost() {
      const it = conversation(sdk);
      it.server.fault = "cut";
      expect(await it.say(["tag", { n: 1 }], ["tag", { n: 2 }], ["delete"])).toEqual([]);
      it.server.fault = undefined;
      it.reload();
      return it;
    }

    test("each call that ran gets one card, and the model learns of it", async () => {
      const { refresh, say, toldModel } = await lost();
      await refresh();
      const inputs = (await refresh()).map(({ receipt }) => receipt.receipt.input);
      expect(inputs).toEqual([{ n: 1 }, { n: 2 }]);
      await say();
      expect(toldModel()).toEqual([RAN, RAN]);
    });

    test("sending it again goes on after the calls that ran", async () => {
      const { retry, refresh, toldModel, roles } = await lost();
      await retry();
      expect(toldModel()).toEqual([RAN, RAN]);
      expect(roles().at(-1)).toBe("tool");
      expect((await refresh()).map(stateOf)).toEqual(["done", "done"]);
    });

    test("the same words in a new message run again, and a whole reply gains no card", async () => {
      const { say, refresh } = conversation(sdk);
      await say(["tag"]);
      await say(["tag"]);
      expect((await refresh()).map(stateOf)).toEqual(["done", "done"]);
    });

    test("another person can't read its calls", async () => {
      const { server, refresh } = await lost();
      server.person = "user:sam";
      expect(await refresh()).toEqual([]);
    });
  });

  describe("undo", () => {
    const details = { tag: { undo() {} } };

    test("it changes the receipt in the message, and says so when it can't reach the server", async () => {
      const { say, cards, server } = conversation(sdk, { details });
      const [{ receipt }] = await say(["tag"]);
      server.fault = "down";
      await receipt.onUndo(receipt.receipt.id);
      expect(cards()[0].receipt.receipt).toMatchObject({
        result: { status: "done" },
        undo: { error: "Failed to fetch" },
      });
      expect(cards()[0].receipt.labels.undoFailed).toBe("Undo could not be confirmed");
      server.fault = undefined;
      await receipt.onUndo(receipt.receipt.id);
      expect(cards().map(stateOf)).toEqual(["undone"]);
    });

    test("one from another tab shows too", async () => {
      const { say, chat, refresh } = conversation(sdk, { details });
      await chat().undo((await say(["tag"]))[0].receipt.receipt.id);
      expect((await refresh()).map(stateOf)).toEqual(["undone"]);
    });
  });
});
