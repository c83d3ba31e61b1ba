import { expect, test, vi } from "vitest";
import { createMemoryStore } from "../index.ts";
import { blocked, maya, settled, shop } from "./test-support/shop.ts";
import { testStore } from "./test-support/store-tests.ts";

testStore(createMemoryStore);

test("a store of receipts alone is not taken for a whole one", () => {
  const { save, saveIf, get, list } = createMemoryStore();
  const receipts = { save, saveIf, get, list };
  expect(() => shop({ store: receipts })).toThrow("pass it as `receipts`");
});

test("a receipt store without saveIf is refused, because it could undo a call twice", () => {
  const { save, get, list } = createMemoryStore();
  expect(() => shop({ receipts: { save, get, list } })).toThrow("has no `saveIf`");
});

test("requests that expired unanswered are deleted, whoever calls next", async () => {
  const store = createMemoryStore();
  const write = vi.spyOn(store, "write");
  const { guard, call, world } = shop({ store });
  const { request } = await blocked(call("email", { to: "ada" }));
  await blocked(call("email", { to: "sam" }));
  const keys = write.mock.calls.flat(2).map(({ key }) => key);
  expect(await store.read(keys)).toHaveLength(4);

  world.time = Date.parse(request.expiresAt);
  await blocked(call("email", {}, { principal: "user:bob" }));
  expect(await store.read(keys)).toEqual([]);
  expect(await guard.approve(request.id, { by: maya })).toBe(false);
  expect(await guard.requests()).toMatchObject([{ actor: { id: "user:bob" } }]);
});

test("waiting calls share one read, and end as expired when their requests are deleted", async () => {
  const store = createMemoryStore();
  const read = vi.spyOn(store, "read");
  const { guard, call, world } = shop({ store, onRequest() {} });
  const calls = [1, 2, 3].map((to) => blocked(call("email", { to })));
  await settled();
  world.time += 600_000;
  expect(await guard.requests()).toEqual([]);
  for (const error of await Promise.all(calls)) expect(error.blocked.reason.code).toBe("expired");
  expect(read.mock.calls[0][0]).toHaveLength(3);
});
