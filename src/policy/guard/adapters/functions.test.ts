import { expect, test, vi } from "vitest";
import { guardFunctions } from "../../index.ts";
import { blocked, shop } from "../test-support/shop.ts";

test("functions are guarded by their keys, those added later too", async () => {
  const source = { lookup: ({ id }) => `order ${id}` };
  const tools = guardFunctions(shop().guard, source);
  source.delete = vi.fn();
  expect(Object.keys(tools)).toEqual(["lookup", "delete"]);
  expect(await tools.lookup({ id: 7 })).toBe("order 7");
  await blocked(tools.delete({}));
  expect(source.delete).not.toHaveBeenCalled();
});

test("the caller is read at each call", async () => {
  const caller = { grants: ["billing", "credit"] };
  const tools = guardFunctions(shop().guard, Object.freeze({ credit: () => "ok" }), () => caller);
  expect(await tools.credit()).toBe("ok");
  caller.grants = [];
  await blocked(tools.credit());
});

test("what the rules could not see is refused", async () => {
  const { guard } = shop();
  await expect(guardFunctions(guard, { tag() {} }).tag(1, 2)).rejects.toThrow("got 2 arguments");
  expect(() => guardFunctions(guard, { billing: { refund() {} } })).toThrow("not a function");
});

test.each([
  ["gave a promise", async () => ({ principal: "user:eve" })],
  ["is not an object", "user:eve"],
  ["is not an object", () => undefined],
])("a caller that %s is refused, not taken for the default principal", async (fault, caller) => {
  const lookup = vi.fn();
  const tools = guardFunctions(shop().guard, { lookup }, caller);
  await expect(tools.lookup()).rejects.toThrow(`The caller ${fault}`);
  expect(lookup).not.toHaveBeenCalled();
});
