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
  expect(limitOf(formOf({ tier: "auto", limit }).conditions[0], tool)).toEqual(limit);
});

it.each([
  [{ input: "amount", min: 1, max: 5 }],
  [{ input: "a", is: "x, y" }],
  [
    [
      { input: "a", max: 1 },
      { input: "b", isNot: 1 },
    ],
  ],
])("offers no form that would lose part of %j", (limit) =>
  expect(formOf({ tier: "auto", limit })).toBeUndefined(),
);

const typed = (value, unit = "", saved) =>
  limitOf({ input: "amount", test: "max", value, unit, saved }, tool);

it.each([
  ["50", "", { max: 50 }],
  ["$50", "", { max: 50, currency: "USD" }],
  [" 2,000 ", "", { max: 2000 }],
  ["$1,234.50", "per refund", { max: 1234.5, currency: "USD", unit: "per refund" }],
  ["2\u202f000 €", "", { max: 2000, currency: "EUR" }],
  ["1.234,50", "EUR", { max: 1234.5, currency: "EUR" }],
  ["€49,50", "", { max: 49.5, currency: "EUR" }],
  ["₹1,00,000", "", { max: 100000, currency: "INR" }],
  ["50 usd", "", { max: 50, currency: "USD" }],
  ["$50 CAD", "", { max: 50, currency: "CAD" }],
  ["$50", "AUD", { max: 50, currency: "AUD" }],
  [".5", "£", { max: 0.5, currency: "GBP" }],
  ["2", "cup", { max: 2, unit: "cup" }],
])("reads the amount %j with the unit %j", (value, unit, limit) => {
  expect(typed(value, unit)).toEqual({ input: "amount", ...limit });
});

it.each([
  ...["", "$", "2,", "2,0", "2,00", "2,0000", "49.", "0,500", "1-5"].map((it) => [
    it,
    /^Enter an amount/,
  ]),
  ["2.000", /two ways. Write 2000 or 2\./],
  ["2k", /“k” is not a currency/],
  ["$5 EUR", /two currencies/],
])("refuses the amount %j", (value, why) => {
  expect(typed(value)).toMatch(why);
});

it("takes dollars for a tool that counts in cents", () => {
  const saved = { input: "amount", max: 5000, currency: "USD", minorUnits: true };
  expect(typed("$19.99", "USD", saved)).toEqual({ ...saved, max: 1999 });
});

it("does not split a list of numbers at a thousands separator", () => {
  expect(limitOf({ input: "amount", test: "is", value: "500, 1,000" }, tool).is).toEqual([
    500, 1000,
  ]);
});
