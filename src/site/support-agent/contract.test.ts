import { expect, test } from "vitest";
import { useCommand } from "../../cli/test-support/command.ts";

const upfront = useCommand();
const run = (...args) => upfront.run(args, { cwd: import.meta.dirname });

test("the checked-in contract matches the agent's tools, policy, skill and eval cases", () => {
  const { status, stdout, stderr } = run("contract", "--check");
  expect(stdout).toMatch(/^The contract matches its sources/);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("the statement says what the site says of the agent", () => {
  const { capabilities } = JSON.parse(
    run("statement", "tools.json", "policy.yaml", "--json").stdout,
  );
  const rows = (tier) =>
    capabilities.filter((row) => row.tier === tier).map(({ text, limit }) => [text, limit]);
  expect(rows("ask")).toEqual([
    ["Email a customer", undefined],
    ["Refund a customer", "Up to $2,000 per refund, up to $5,000 in total per day"],
  ]);
  expect(rows("never")).toContainEqual(["Delete a customer account", undefined]);
  expect(rows("never")).toContainEqual(["See full card numbers", undefined]);
});
