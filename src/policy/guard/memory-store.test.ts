import { expect, test } from "vitest";
import { createMemoryStore } from "../index.ts";
import { shop } from "./test-support/shop.ts";
import { testStore } from "./test-support/store-tests.ts";

testStore(createMemoryStore);

test("a store of receipts alone is not taken for a whole one", () => {
  const { save, saveIf, get, list } = createMemoryStore();
  const receipts = { save, saveIf, get, list };
  expect(() => shop({ store: receipts })).toThrow("pass it as `receipts`");
  expect(() => shop({ store: createMemoryStore(), receipts })).toThrow("pass one");
});

test("a receipt store without saveIf is refused, because it could undo a call twice", () => {
  const { save, get, list } = createMemoryStore();
  expect(() => shop({ receipts: { save, get, list } })).toThrow("has no `saveIf`");
});
