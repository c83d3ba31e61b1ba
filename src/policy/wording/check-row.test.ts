import { describe, expect, it } from "vitest";
import { checkRow } from "./check-row.ts";

describe("checkRow", () => {
  it.each([
    "Refund a customer",
    "  look up an order. ",
    "Permanently delete an email",
    "Water the plants",
    "Summarise a contract's liability clauses",
    "Request access",
    "返金する",
  ])("accepts %j", (text) => {
    expect(checkRow(text)).toBeUndefined();
  });

  it.each([
    ["Refunds a customer", "Refund a customer"],
    ["Refunding customers", "Refund customers"],
    ["The agent can refund customers", "Refund customers"],
    ["It will never delete your files", "Delete your files"],
  ])("rewrites %j to lead with a verb", (text, better) => {
    expect(checkRow(text)).toEqual({
      problem: "It does not begin with a verb.",
      suggestion: `Try "${better}".`,
    });
  });

  it.each([
    ["AI can make mistakes", "disclaimer"],
    ["You are responsible for all actions", "disclaimer"],
    ["Delete files at your own risk", "disclaimer"],
    ["Order cancellation", "verb"],
    ["Use the frob tool", "names the tool"],
    ["Calendar", "verb"],
    [" ", "empty"],
  ])("gives general advice for %j, which names no action", (text, problem) => {
    expect(checkRow(text)).toEqual({
      problem: expect.stringContaining(problem),
      suggestion: expect.stringContaining("verb first"),
    });
  });
});
