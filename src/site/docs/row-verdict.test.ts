import { expect, it } from "vitest";
import { findRowProblem } from "./row-verdict.ts";

it.each([
  ["orders.get_by_id", "", "looks like a tool's name"],
  ["Manage saved replies", "", "does not say what the tool does"],
  ["You are responsible for all refunds issued", "", "is a disclaimer"],
  ["Refund a customer", "Use at your own risk", "The limit is a disclaimer"],
  ["Help with everyday tasks", "", "“everyday” is too vague"],
  ["Keep your data safe", "", "“safe” is too vague"],
  ["Refund processing", "", "does not begin with a verb"],
  ["Query the orders endpoint", "", '"endpoint" is jargon'],
  ["Refund a customer", "Within reasonable limits", "“reasonable” is too vague"],
  ["Refund, sometimes asking", "", "“sometimes” is too vague"],
  ["Will not delete accounts", "", "does not begin with a verb"],
  [" ", "", "is empty"],
])("rejects the page's Don't: %s %s", (text, limit, reason) => {
  expect(findRowProblem(text, limit)).toContain(reason);
});

it.each([
  ["Refund a customer", "Up to $2,000 per ticket"],
  ["Edit or delete a saved reply", ""],
  ["Look up an order", ""],
  ["Refund up to $49.50", ""],
  ["Delete a customer account", ""],
])("finds nothing wrong with the page's Do: %s", (text, limit) => {
  expect(findRowProblem(text, limit)).toBeUndefined();
});
