import { jsonSchema, tool } from "ai";
import { expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { fromAiSdk } from "../../index.ts";

const make = (more) => tool({ inputSchema: z.object({}), execute: async () => "done", ...more });
const approvals = (...args) => fromAiSdk(...args).map(({ approval }) => approval);

test.each([
  ["Zod 4", z.object({ amount: z.number(), when: z.date() })],
  ["Zod 3", z3.object({ amount: z3.number() })],
  ["JSON Schema", jsonSchema({ type: "object", properties: { amount: { type: "number" } } })],
  ["a lazy schema", () => jsonSchema({ type: "object", properties: { amount: {} } })],
])("reads a tool's inputs from %s", (_, inputSchema) => {
  expect(
    fromAiSdk({ refund: make({ description: "Refund an order", inputSchema }) }),
  ).toMatchObject([
    { name: "refund", description: "Refund an order", inputSchema: { properties: { amount: {} } } },
  ]);
});

test("needsApproval is a yes, a no or a sometimes, and left out it is a no", () => {
  const tools = {
    a: make({ needsApproval: true }),
    b: make(),
    c: make({ needsApproval: () => true }),
  };
  expect(approvals(tools)).toEqual(["ask", "auto", "sometimes"]);
});

test.each([
  [{ a: "approved" }, "auto"],
  [{ a: "not-applicable" }, "auto"],
  [{ a: "user-approval" }, "ask"],
  [{ a: { type: "denied", reason: "no" } }, "never"],
  [{ a: () => "denied" }, "sometimes"],
  [() => "denied", "sometimes"],
  [{ other: "approved" }, "ask"],
])("toolApproval %j over needsApproval gives %s", (toolApproval, expected) => {
  expect(approvals({ a: make({ needsApproval: true }) }, { toolApproval })).toEqual([expected]);
});

test("a tool that the provider runs ignores approval settings", () => {
  const search = { type: "provider", id: "openai.web_search", args: {}, isProviderExecuted: true };
  expect(fromAiSdk({ search }, { toolApproval: { search: "denied" } })).toMatchObject([
    { name: "search", description: "Search the web", approval: "auto", providerRun: true },
  ]);
});

test("an unknown status is refused", () => {
  expect(() => fromAiSdk({ a: make() }, { toolApproval: { a: "allow" } })).toThrow(
    /unknown status for "a"/,
  );
});
