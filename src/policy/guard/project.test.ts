import { expect, test } from "vitest";
import { defineAgent } from "../core/agent.ts";
import { readAgent } from "../index.ts";
import { createGuard, project } from "../index.ts";

const inputSchema = { type: "object" };
const goals = ["refund"];
const agent = defineAgent({
  tools: ["lookup", "get", "refund", "audit", "credit", "tag", "search"].map((name) => ({
    name,
    description: `Use ${name} wisely.`,
    inputSchema,
  })),
  policy: {
    version: 1,
    default: "auto",
    aliases: { get: "lookup" },
    rules: [{ tool: "refund", tier: "ask", limit: { input: "n", max: 5 }, otherwise: "never" }],
    capabilities: {
      lookup: { goals },
      refund: { goals, text: "Refund a customer", risk: "critical" },
      credit: { goals, text: "Give credit", requires: ["credit"] },
      audit: {
        goals,
        text: "Read the audit log",
        visibility: { "user:a": "listed", "user:b": "inspectable", "user:c": "usable" },
      },
      tag: { goals: ["triage"] },
    },
  },
});

const surface = (options) => project(agent, { goal: "refund", ...options });
const names = (options) => surface(options).map(({ name }) => name);
const entry = (name, options) => surface(options).find((each) => each.name === name);

test("only what serves the goal is there, an alias folded into its tool", () => {
  expect(names()).toEqual(["lookup", "refund", "credit"]);
  expect(names({ goal: "unheard-of" })).toEqual([]);
});

test("each principal gets nothing, the name, the schema or the use", () => {
  const named = { name: "audit", text: "Read the audit log" };
  const inspected = { ...named, description: "Use audit wisely.", inputSchema };
  expect(entry("audit", { principal: "user:z" })).toBeUndefined();
  expect(entry("audit", { principal: "user:a" })).toEqual({ ...named, visibility: "listed" });
  expect(entry("audit", { principal: "user:b" })).toEqual({
    ...inspected,
    visibility: "inspectable",
  });
  expect(entry("audit", { principal: "user:c" })).toMatchObject({
    ...inspected,
    visibility: "usable",
    control: "run",
  });
});

test("a usable tool comes with its control and its limits", () => {
  expect(entry("refund")).toMatchObject({
    control: "step-up",
    uses: [{ tier: "ask", limit: "N up to 5" }],
  });
});

test("a tool that no call of is allowed is only listed", () => {
  expect(entry("credit")).toEqual({ name: "credit", text: "Give credit", visibility: "listed" });
  expect(entry("credit", { grants: ["credit"] }).visibility).toBe("usable");
});

test("a proposal narrows the surface, and adds only tools with no goals of their own", () => {
  const proposed = ["get", "search", "tag", "audit", "invented", "__proto__", 7];
  expect(names({ proposed })).toEqual(["lookup", "search"]);
  expect(() => names({ proposed: "lookup" })).toThrow(/list of tool names/);
});

const settings = { permissions: { defaultMode: "dontAsk", allow: ["mcp__shop__get_*"] } };
const rules = [{ tool: "get_*", tier: "auto" }];

test.each([
  ["settings.json", settings, "Grep", "WebSearch"],
  ["settings.json", settings, "mcp__shop__get_order", "mcp__shop__refund"],
  ["policy.json", { version: 1, rules }, "get_order", "refund"],
])(
  "canUse answers for a tool that has no row of its own: %s, case %#",
  async (name, content, yes, no) => {
    const guard = createGuard({
      agent: await readAgent([{ name, text: JSON.stringify(content) }]),
    });
    expect([await guard.canUse(yes), await guard.canUse(no)]).toEqual([true, false]);
  },
);
