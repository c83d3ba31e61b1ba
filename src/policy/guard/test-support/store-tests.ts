import { expect, test, vi } from "vitest";
import { receipt } from "./receipt.ts";
import { agentWith, blocked, maya, shop } from "./shop.ts";

/** What every store must do for the guards that share it. `emptyStore` gives a new one. */
export function testStore(emptyStore) {
  async function twoShops(options, secondOptions = options) {
    const store = await emptyStore();
    return [shop({ store, ...options }), shop({ store, ...secondOptions }), store];
  }

  test("an approval given on another guard is spent once", async () => {
    const [a, b] = await twoShops();
    const { request } = await blocked(a.call("email", { to: "ada" }));
    expect(await b.guard.requests()).toMatchObject([{ id: request.id, status: "waiting" }]);
    const presses = [a, b].map(({ guard }) => guard.approve(request.id, { by: maya }));
    expect((await Promise.all(presses)).sort()).toEqual([false, true]);

    await Promise.allSettled([a, b, a, b, a, b].map(({ call }) => call("email", { to: "ada" })));
    expect(a.action.mock.calls.length + b.action.mock.calls.length).toBe(1);
    expect(await a.guard.requests()).toMatchObject([{ status: "waiting" }]);
  });

  test.each([
    ["approve", { confirmation: { by: maya }, result: { status: "done" } }],
    ["decline", { declinedBy: maya, reason: { code: "declined" } }],
  ])("a waiting call is on record, and hears another guard %s it", async (answer, outcome) => {
    const onRequest = vi.fn();
    const [a, b, store] = await twoShops({ onRequest }, {});
    const ended = Promise.allSettled([a.call("email")]);
    const [{ id }] = await vi.waitUntil(() => onRequest.mock.lastCall, 20_000);
    expect(await store.list()).toMatchObject([{ reason: { code: "unapproved" } }]);
    expect(await b.guard[answer](id, { by: maya })).toBe(true);
    await ended;
    expect(await store.list()).toMatchObject([outcome]);
  });

  test("an approval for a purpose holds on every guard, until one revokes it", async () => {
    const [a, b] = await twoShops();
    const email = ({ call }, to) => call("email", { to }, { purpose: "sale" });
    const { request } = await blocked(email(a, "ada"));
    await a.guard.approve(request.id, { by: maya, scope: request.scopes[1] });
    expect(await email(b, "sam")).toBe("output");
    expect(await b.guard.revoke(request.id)).toBe(true);
    await blocked(email(a, "ada"));
  });

  test("a request runs out on every guard", async () => {
    const [a, b] = await twoShops();
    const { request } = await blocked(a.call("email"));
    b.world.time = Date.parse(request.expiresAt);
    expect(await b.guard.requests()).toEqual([]);
    expect(await a.guard.approve(request.id, { by: maya })).toBe(false);
  });

  test("a call reads none of its caller's unanswered requests", async () => {
    const store = await emptyStore();
    const [read, find] = [vi.spyOn(store, "read"), vi.spyOn(store, "find")];
    const { call } = shop({ store });
    for (let to = 0; to < 5; to++) await blocked(call("email", { to }));
    const results = [...read.mock.settledResults, ...find.mock.settledResults];
    expect(results.flatMap(({ value }) => value)).toEqual([]);
    expect(await store.find()).toHaveLength(5);
  });

  test("guards share a total, and run an undo once", async () => {
    const undo = vi.fn();
    const [a, b, store] = await twoShops({ details: { tag: { undo } } });
    const rules = [{ tool: "tag", tier: "auto", total: { max: 3, per: "day" } }];
    a.world.agent = b.world.agent = agentWith({ rules });
    const race = () => Promise.allSettled([a, b, a, b, a, b].map(({ call }) => call("tag")));
    const runs = () => a.action.mock.calls.length + b.action.mock.calls.length;
    await race();
    expect(runs()).toBe(3);

    const { id } = (await store.list()).find(({ result }) => result.status === "done");
    await Promise.all([a, b].map(({ guard }) => guard.undo(id, { by: maya })));
    await race();
    expect([undo.mock.calls.length, runs()]).toEqual([1, 4]);
  });

  test("no secret reaches the store", async () => {
    const [a, , store] = await twoShops({ secretKey: "k".repeat(32) });
    a.world.agent = agentWith({ rules: [{ tool: "tag", tier: "ask" }] });
    await blocked(a.call("tag", { id: "ticket-7", auth: { token: "hunter2" } }));
    const stored = JSON.stringify([await store.find(), await store.list()]);
    expect([stored.includes("ticket-7"), stored.includes("hunter2")]).toEqual([true, false]);
  });

  test("receipts come by page and by person, newest first, whatever arrives in between", async () => {
    const store = await emptyStore();
    for (const id of "abcde") {
      await store.save(receipt(id, id === "c" ? {} : { onBehalfOf: [maya] }));
    }
    const ids = ({ receipts }) => receipts.map(({ id }) => id).join("");
    const first = await store.page({ person: "person:maya", limit: 2 });
    await store.save(receipt("f", { onBehalfOf: [maya] }));
    const last = await store.page({ person: maya.id, limit: 2, cursor: first.next });
    expect([ids(first), ids(last), last.next]).toEqual(["ed", "ba", undefined]);
    expect(ids(await store.page({ person: "agent:support" }))).toBe("c");
    expect(ids(await store.page({ person: "" }))).toBe("");
    expect(ids(await store.page())).toBe("fedcba");
    await expect(store.page({ limit: 0 })).rejects.toThrow("limit is 0");
  });

  test("any text comes back as it went in", async () => {
    const store = await emptyStore();
    const text = `'); -- "\\ {,} \0 \ud800 💶 NULL`;
    const entry = { key: "a", revision: 1, group: "g", value: { text } };
    await store.save(receipt("a", { text }));
    await store.write([entry]);
    expect([await store.get("a"), await store.find("g")]).toEqual([
      receipt("a", { text }),
      [entry],
    ]);
  });

  test("a write with one stale entry changes none", async () => {
    const store = await emptyStore();
    await store.write([{ key: "b", revision: 1, value: 1 }]);
    const both = ["a", "b"].map((key) => ({ key, revision: 1, value: 2 }));
    expect(await store.write(both)).toBe(false);
    expect(await store.read(["a", "b"])).toEqual([{ key: "b", revision: 1, value: 1 }]);
  });
}
