import { expect, test } from "vitest";
import { buildStatement, defineAgent, InputError, readAgent } from "../../index.ts";
import { agentWith } from "../../test-support/agents.ts";

const open = agentWith({ default: "auto" });

test.each([
  [{ principal: "ann" }, /principal must be kind:name/],
  [{ onBehalfOf: 7 }, /onBehalfOf must be text/],
  [{ grants: "billing" }, /grants must be a list/],
  [{ grants: [{ grant: "billing", expires: "soon" }] }, /grants\[0\].expires must be a date/],
  [{ delegations: [{ from: "user:a", to: "agent:b", tools: ["x"] }] }, /tools is not a field/],
  [{ operation: "write", resource: "data:cards" }, /operation must be .*"update"/],
  [{ operation: "read", resource: "cards" }, /resource must be kind:name/],
  [{ resource: "data:cards" }, /without the other/],
  [{ operation: "read" }, /without the other/],
  [{ tool: undefined }, /names nothing/],
])("a call with %j is refused, where it would have matched no rule", (call, message) => {
  expect(() => open.judge(call)).toThrow(InputError);
  expect(() => open.judge(call)).toThrow(message);
});

test.each([
  [{ risk: "severe" }, /risk must be/],
  [{ risk: { money: "High" } }, /risk.money must be/],
  [{ approval: "required" }, /approval must be/],
  [{ requires: "billing" }, /requires must be a list/],
])("a tool with %j is refused", (fields, message) => {
  expect(() => defineAgent({ tools: [{ name: "refund", ...fields }] })).toThrow(message);
});

test("an agent that was not awaited, and a file that was not read, are named as such", async () => {
  expect(() => buildStatement(readAgent([]))).toThrow(/await readAgent/);
  await expect(readAgent(["tools.json"])).rejects.toThrow(/{ name, text }/);
  await expect(readAgent([{ name: "a.json", text: new Uint8Array() }])).rejects.toThrow(/utf8/);
});

test("a comma in a number is named as the fault", async () => {
  const text = "version: 1\nrules:\n  - { tool: a, tier: ask, limit: { input: n, max: 2,000 } }";
  await expect(readAgent([{ name: "p.yaml", text }])).rejects.toThrow(/:3: .*comma in a number/);
});
