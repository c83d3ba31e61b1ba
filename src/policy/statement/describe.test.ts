import { describe, expect, test } from "vitest";
import { agentWith } from "../test-support/agents.ts";

const text = "Refund a customer";
const rule = (tier, more) => ({ tool: "refund", tier, ...more });
const usd = (bounds) => ({ input: "amount", currency: "USD", ...bounds });

describe("rows", () => {
  test("a tool that spans tiers has a row for each, under one sentence", () => {
    const rules = [
      rule("auto", { text, limit: usd({ max: 2000 }), otherwise: "ask" }),
      rule("never", { limit: usd({ above: 10000 }) }),
    ];
    expect(agentWith({ rules }).described().rows).toMatchObject([
      { id: "refund", tier: "auto", text, toolId: "refund", limit: "Up to $2,000" },
      { id: "refund:ask", tier: "ask", text, limit: "Over $2,000 and up to $10,000" },
      {
        id: "refund:never",
        tier: "never",
        text,
        limit: "Over $10,000",
        rule: { name: "rules[1]" },
      },
    ]);
  });

  test("an exception gives the plain rule its limit", () => {
    const rules = [rule("auto"), rule("ask", { limit: usd({ min: 50 }) })];
    expect(agentWith({ rules }).limits()).toEqual([
      ["auto", "Under $50"],
      ["ask", "At least $50"],
    ]);
  });

  test("a grant for one purpose leaves a rule's sentence on every row", () => {
    const { rows } = agentWith({
      rules: [rule("ask", { text: "Return money", limit: usd({ max: 50 }) })],
      capabilities: { refund: { requires: ["till"] } },
      grants: [{ grant: "till", purpose: "returns" }],
    }).described();
    expect(rows.length).toBeGreaterThan(1);
    expect(new Set(rows.map((row) => row.text))).toEqual(new Set(["Return money"]));
  });

  test("an exception's sentence is not lent to the other rows", () => {
    const never = rule("never", { text: "Refund in cash", limit: { input: "method", is: "cash" } });
    const [auto] = agentWith({ rules: [rule("auto"), never] }).described().rows;
    expect(auto).toMatchObject({ tier: "auto", limit: "When method is not cash" });
    expect(auto.text).not.toBe("Refund in cash");
  });

  test.each([
    [usd({ max: 199950, minorUnits: true }), "Up to $1,999.50"],
    [usd({ max: 1234567 }), "Up to $1,234,567"],
    [usd({ min: -1000 }), "At least -$1,000"],
    [{ input: "change", min: -123456 }, "Change at least -123,456"],
    [usd({ max: 0.125 }), "Up to $0.125"],
    [{ input: "amount", max: 5000, currency: "JPY", minorUnits: true }, "Up to ¥5,000"],
    [{ input: "days", min: 1, max: 30, unit: "days" }, "From 1 to 30 days"],
    [{ input: "rate", max: 20, unit: "%", label: "discount" }, "Discount up to 20%"],
    [{ input: "itemCount", below: 5 }, "Item count under 5"],
    [{ input: "to", maxItems: 3 }, "Up to 3 items in “to”"],
    [{ input: "to", maxItems: 3, unit: "recipients" }, "Up to 3 recipients"],
    [
      { input: "to", matches: "*@example.com", label: "the address" },
      "When the address ends with @example.com",
    ],
    [{ input: "status", is: ["draft", "open"] }, "When status is draft or open"],
  ])("%j reads as %s", (limit, words) => {
    expect(agentWith({ rules: [rule("auto", { limit })] }).limits()[0]).toEqual(["auto", words]);
  });

  test("a purpose is a limit, unless the context settles it", () => {
    const { limits } = agentWith({ rules: [rule("auto", { purpose: "fraud_review" })] });
    expect(limits()[0]).toEqual(["auto", "For fraud review"]);
    expect(limits({ purpose: "fraud_review" })).toEqual([["auto", undefined]]);
    expect(limits({ purpose: "sales" })).toEqual([["never", undefined]]);
  });

  test("a rule that a stricter one always overrules has no row", () => {
    const rules = [rule("never", { purpose: "sales" }), rule("auto", { purpose: "sales" })];
    expect(agentWith({ rules }).limits()).toEqual([["never", undefined]]);
  });

  test("whole numbers leave no row between neighbouring bounds", () => {
    const tool = { name: "refund", inputSchema: { properties: { amount: { type: "integer" } } } };
    const rules = [
      rule("auto", { limit: usd({ max: 5 }) }),
      rule("ask", { limit: usd({ min: 6 }) }),
    ];
    expect(agentWith({ rules }, [tool]).limits()).toEqual([
      ["auto", "Up to $5"],
      ["ask", "At least $6"],
    ]);
  });

  test("each disposition gets its row", () => {
    const capabilities = {
      comment: { disposition: "always_agent_tool" },
      refund: { requires: ["billing"] },
      secret: { visibility: "hidden" },
      shown: { visibility: "inspectable" },
      checkout: { disposition: "control_plane_owned", text: "Check out a task" },
      cards: { noTool: true, text: "See card numbers" },
    };
    const tools = ["comment", "old_comment", "refund", "secret", "shown"];
    const { rows } = agentWith(
      { capabilities, aliases: { old_comment: "comment" } },
      tools,
    ).described();
    expect(
      rows.map(({ id, tier, toolId, note, disposition }) => [id, tier, toolId, note, disposition]),
    ).toEqual([
      ["comment", "auto", "comment", undefined, "always_agent_tool"],
      ["refund", "never", "refund", "Needs access that has not been given", "optional_agent_tool"],
      ["shown", "never", "shown", "Not available to this agent", "always_agent_tool"],
      [
        "checkout",
        "never",
        undefined,
        "Done by the platform, not by the agent",
        "control_plane_owned",
      ],
      ["cards", "never", undefined, undefined, "control_plane_owned"],
    ]);
  });

  test("a tool that decides in code sometimes asks, until the policy says when", () => {
    const tools = [{ name: "refund", approval: "sometimes" }];
    expect(agentWith(undefined, tools).limits()).toEqual([["auto", "Sometimes asks first"]]);
    const rules = [rule("auto", { limit: usd({ max: 5 }), otherwise: "ask" })];
    expect(agentWith({ rules }, tools).limits()).toEqual([
      ["auto", "Up to $5"],
      ["ask", "Over $5"],
    ]);
  });

  test("a rule on data has a row for each operation", () => {
    const rules = [
      { resource: "data:contacts", operation: ["read", "share"], tier: "auto" },
      { resource: "data:contacts", operation: "share", tier: "never" },
    ];
    expect(agentWith({ rules }, []).described().rows).toMatchObject([
      { tier: "auto", text: "Read contacts" },
      { tier: "never", text: "Share contacts", note: "Not allowed" },
    ]);
  });

  test("tools of one name get rows with different ids", () => {
    const tools = ["Refund an order.", "Refund a fee."].map((description) => ({
      name: "refund",
      description,
    }));
    const { rows, warnings } = agentWith({ default: "ask" }, tools).described();
    expect(rows.map(({ id }) => id)).toEqual(["refund", "refund:2"]);
    expect(warnings).toContainEqual(
      expect.stringContaining('More than one tool is named "refund"'),
    );
  });
});

describe("warnings", () => {
  const tools = [{ name: "refund", inputSchema: { properties: { amount: {} } } }];
  const sound = rule("auto", { text });

  test("a sound policy has none", () => {
    expect(agentWith({ rules: [sound] }, tools).described().warnings).toEqual([]);
  });

  test.each([
    [
      'rules[1] matches no tool with "refnud"',
      { rules: [sound, { tool: "refnud", tier: "never" }] },
    ],
    ["rules[0] puts no call in the auto tier", { rules: [sound, { tool: "*", tier: "ask" }] }],
    [
      'limits "total", which is not an input',
      { rules: [{ ...sound, limit: { input: "total", max: 1 } }] },
    ],
    [
      "that limit runs without asking",
      { default: "auto", rules: [{ ...sound, limit: usd({ max: 50 }) }] },
    ],
    [
      "that limit runs without asking",
      {
        rules: [rule("ask", { text, limit: usd({ max: 50 }) })],
        capabilities: { refund: { requires: ["pay"] } },
        grants: ["pay"],
      },
    ],
    [
      "rules[1].operation decides no call",
      { rules: [sound, rule("never", { operation: "delete" })] },
    ],
    [
      "rules[0].approval has expired",
      { rules: [rule("ask", { text, approval: { expires: "2020-01-01" } })] },
    ],
    [
      'delegations[0] matches no tool with "refnud"',
      { rules: [sound], delegations: [{ from: "user:ann", to: "agent:a", tool: "refnud" }] },
    ],
    [
      "delegations[0] is to a group",
      {
        rules: [sound],
        members: { "group:a": ["agent:a"] },
        delegations: [{ from: "user:ann", to: "group:a" }],
      },
    ],
    ["Set principal", { rules: [sound, rule("never", { principal: "user:ann" })] }],
    ["rules[1] has expired", { rules: [sound, rule("never", { expires: "2020-01-01" })] }],
    ["capabilities.refnud matches no tool", { rules: [sound], capabilities: { refnud: { text } } }],
    ['points to "gone"', { rules: [sound], aliases: { old: "gone" } }],
    [
      "rules[0].text is not a plain row",
      { rules: [rule("auto", { text: "Use at your own risk" })] },
    ],
  ])("%s", (warning, policy) => {
    const { rows, warnings } = agentWith(policy, tools).described();
    expect(warnings).toEqual([expect.stringContaining(warning)]);
    expect(rows.every(({ toolId }) => toolId === "refund")).toBe(true);
  });

  test("a bare tool list is all ask, and says so", () => {
    const { rows, warnings } = agentWith(undefined, tools).described();
    expect(rows).toMatchObject([{ tier: "ask" }]);
    expect(warnings).toContainEqual(expect.stringContaining("No policy was given"));
  });

  test("a row that could not be made plain is listed", () => {
    expect(agentWith({}, ["x9_q"]).described().warnings).toEqual([
      expect.stringContaining('"x9_q" is not plain'),
    ]);
  });

  test("a rule that nothing can enforce gives no never row", () => {
    const hosted = { name: "refund", approval: "auto", providerRun: true };
    const { rows, warnings } = agentWith({ default: "never", capabilities: { refund: { text } } }, [
      hosted,
    ]).described();
    expect(rows).toMatchObject([{ tier: "auto" }]);
    expect(warnings).toEqual([expect.stringContaining("no policy can restrict it")]);
  });
});

test("a secret that is not an input of its tool is a warning", () => {
  const tools = [{ name: "log_in", inputSchema: { properties: { password: {} } } }];
  const warningsFor = (secret) =>
    agentWith(
      { capabilities: { log_in: { secret, text: "Sign in to your account" } } },
      tools,
    ).described().warnings;
  expect(warningsFor(["password"])).toEqual([]);
  expect(warningsFor(["passwd"])).toEqual([
    expect.stringMatching(/"passwd", which is not an input/),
  ]);
});

test("a limit is checked against nested inputs, and against those of an alias", () => {
  const lines = { type: "array", items: { properties: { amount: {} } } };
  const tools = [
    { name: "refund", inputSchema: { properties: { lines } } },
    { name: "old", inputSchema: { properties: { cents: {} } } },
  ];
  const warnings = (input, aliases = {}) => {
    const rules = [rule("auto", { text, limit: { input, max: 5 } })];
    return agentWith({ rules, aliases }, tools)
      .described()
      .warnings.filter((it) => it.includes("limits"));
  };
  expect(warnings("lines.amount")).toEqual([]);
  expect(warnings("lines.amont")).toEqual([expect.stringContaining('not an input of "refund"')]);
  expect(warnings("lines.amount", { old: "refund" })).toEqual([
    expect.stringContaining('its alias "old" does not take'),
  ]);
});
