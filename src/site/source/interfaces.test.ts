import { expect, it } from "vitest";
import { membersOf } from "./interfaces.ts";

it("lists a pattern's own props before those that all patterns share", () => {
  const names = membersOf("approval-request", "ApprovalRequestProps").map(({ name }) => name);
  expect(names[0]).toBe("request");
  expect(names).toContain("className");
});

const unionsOf = (pattern, owner, prop) =>
  membersOf(pattern, owner).find(({ name }) => name === prop).unions;

it("spells out a union, alone or inside another type", () => {
  const ofStatement = (prop) => unionsOf("capability-statement", "CapabilityStatementProps", prop);
  expect(ofStatement("status")).toEqual({
    StatementStatus: '"loading" | "ready" | "error" | "stale"',
  });
  expect(ofStatement("tierLabels")).toEqual({ Tier: '"auto" | "ask" | "never"' });
  expect(ofStatement("source")).toEqual({});
});

it("spells out a type parameter that is the keys of an interface", () => {
  expect(unionsOf("capability-workbench", "CapabilityWorkbenchProps", "kind")).toEqual({
    Kind: '"skill" | "mcp" | "subagent"',
  });
});
