import { expect, it } from "vitest";
import { setUp } from "./approval-request/test-support/request";

const euros = { preview: { money: { amount: 1900.5, currency: "EUR" } } };

it.each([
  [{ locale: "de-DE", timeZone: "Berlin" }, "1.900,50 €", /1\. Dez\. 2026, 0?9:40 UTC/],
  [{ locale: "de_DE", timeZone: "Asia/Tokyo" }, "€1,900.50", "Dec 1, 2026, 6:40 PM GMT+9"],
])("keeps the valid one of %j, and warns about the other", (props, amount, time) => {
  const { slot, warn } = setUp(euros, props);
  expect(slot("amount")).toHaveTextContent(amount);
  expect(slot("footer")).toHaveTextContent(time);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/: (locale|timeZone) is not valid/)]]);
});

it("keeps the locale's number format beside a currency that is not an ISO code", () => {
  const preview = { money: { amount: 1900.5, currency: "credits" } };
  const { slot } = setUp({ preview }, { locale: "de-DE" });
  expect(slot("amount")).toHaveTextContent("1.900,5 credits");
});
