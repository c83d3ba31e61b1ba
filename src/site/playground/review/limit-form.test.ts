import { expect, it } from "vitest";
import { formOf, inputsOf, limitOf } from "./limit-form.ts";

const properties = {
  amount: { type: "number" },
  urgent: { type: "boolean" },
  message: { type: "object", properties: { to: { type: "array", items: { type: "string" } } } },
};
const tool = { name: "pay", inputSchema: { properties } };

it("lists nested inputs", () => {
  expect(inputsOf(tool.inputSchema)).toEqual(["amount", "urgent", "message.to"]);
});

it.each([
  { input: "amount", max: 5000, currency: "USD", minorUnits: true, unit: "per refund" },
  { input: "amount", is: [1, 2] },
  { input: "urgent", is: [false] },
  { input: "message.to", maxItems: 3, optional: true },
  { input: "message.to", matches: ["*@shop.example", "*@help.example"] },
])("gives back the limit that it was given: %j", (limit) => {
  expect(limitOf(formOf({ tier: "auto", limit }), tool, limit)).toEqual(limit);
});

it.each([
  [{ input: "amount", min: 1, max: 5 }],
  [{ input: "a", is: "x, y" }],
  [
    [
      { input: "a", max: 1 },
      { input: "b", max: 1 },
    ],
  ],
])("offers no form that would lose part of %j", (limit) =>
  expect(formOf({ tier: "auto", limit })).toBeUndefined(),
);
