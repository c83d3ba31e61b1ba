import { describe, expect, test } from "vitest";
import { decide, InputError } from "../index.ts";
import { agentWith } from "../test-support/agents.ts";
import { NOW } from "../test-support/arbitraries.ts";

const [PAST, FUTURE] = ["2026-01-01", "2028-01-01"];
const rule = (tier, more) => ({ tool: "refund", tier, ...more });
const upTo = (max) => ({ input: "amount", max });

describe("tiers", () => {
  test("never beats ask, and ask beats auto", () => {
    expect(agentWith({ rules: [rule("ask"), rule("auto")] }).tier()).toBe("ask");
    expect(agentWith({ rules: [rule("ask"), { tool: "re*", tier: "never" }] }).tier()).toBe(
      "never",
    );
  });

  test("what no rule matches is never, unless the policy sets a default", () => {
    expect(agentWith({}).judge()).toEqual({
      tier: "never",
      cause: "default",
      reason: "No rule allows this.",
    });
    expect(agentWith({ default: "ask" }).tier()).toBe("ask");
  });

  test("with no policy a tool asks, whatever its hints say", () => {
    expect(
      agentWith(undefined, [{ name: "refund", annotations: { readOnlyHint: true } }]).tier(),
    ).toBe("ask");
  });

  test.each(["other", "constructor", "__proto__"])(
    "a tool that does not exist, %s, is never",
    (tool) => {
      const { judge } = agentWith({ default: "auto", aliases: {}, capabilities: {} });
      expect(judge({ tool })).toMatchObject({ tier: "never", cause: "unknown-tool" });
    },
  );

  test("a policy cannot loosen a tool's own approval setting", () => {
    const { judge } = agentWith({ rules: [rule("auto")] }, [{ name: "refund", approval: "ask" }]);
    expect(judge()).toMatchObject({ tier: "ask", cause: "tool-approval" });
  });

  test("a decision names its rule and gives a reason without quoting the input", () => {
    const limit = { ...upTo(2000), currency: "USD" };
    const { judge } = agentWith({
      rules: [rule("auto", { id: "small", limit, otherwise: "ask" })],
    });
    expect(judge({ input: { amount: 2001 } })).toEqual({
      tier: "ask",
      cause: "rule",
      control: "confirm",
      rule: { name: "small" },
      reason: "A rule needs a person to approve this: over $2,000.",
    });
  });

  test("a call past a limit is told which limit", () => {
    const { judge } = agentWith({ rules: [rule("ask", { limit: upTo(10) })] });
    expect(judge({ input: { amount: 11 } })).toEqual({
      tier: "never",
      cause: "default",
      rule: { name: "rules[0]" },
      reason: "The call is not within what a rule allows: amount up to 10.",
    });
  });

  test("a wildcard that allows does not lift a rule's otherwise", () => {
    const rules = [
      { tool: "*", tier: "auto" },
      rule("auto", { limit: upTo(10), otherwise: "ask" }),
    ];
    expect(agentWith({ rules }).tier({ input: { amount: 11 } })).toBe("ask");
  });

  test("a call with no time, or with nothing to judge, is an error", () => {
    const { agent } = agentWith({ default: "auto" });
    expect(() => decide(agent, { tool: "refund", now: "soon" })).toThrow(/now is not a time/);
    expect(() => decide(agent, { now: NOW })).toThrow(InputError);
  });
});

describe("limits", () => {
  // Each case is tried on a rule that allows and on one that forbids.
  test.each([
    [{ max: 10 }, 10, "inside"],
    [{ max: 10 }, 10.01, "outside"],
    [{ below: 10 }, 10, "outside"],
    [{ min: 1, max: 10 }, 0, "outside"],
    [{ above: 10 }, 10, "outside"],
    [{ max: 10 }, "5", "unsettled"],
    [{ max: 10 }, NaN, "unsettled"],
    [{ max: 10 }, undefined, "unsettled"],
    [{ max: 10 }, [1, 2], "inside"],
    [{ max: 10 }, [1, 20], "unsettled"],
    [{ is: ["a", "b"] }, "b", "inside"],
    [{ is: "a" }, "A", "unsettled"],
    [{ is: true }, "true", "unsettled"],
    [{ is: true }, undefined, "outside"],
    [{ isNot: "a" }, "b", "inside"],
    [{ isNot: "a" }, undefined, "unsettled"],
    [{ matches: "*@example.com" }, ["a@example.com", "b@example.com"], "inside"],
    [{ matches: "*@example.com" }, "a@example.com.test", "outside"],
    [{ matches: "docs/*" }, "docs/../.env", "unsettled"],
    [{ maxItems: 2 }, [1, 2], "inside"],
    [{ maxItems: 2 }, [1, 2, 3], "outside"],
    [{ maxItems: 2 }, "a,b,c", "unsettled"],
  ])("%j with %j is %s", (condition, value, place) => {
    const limit = { input: "order.value", ...condition };
    const call = { input: { order: { value } } };
    const allowing = agentWith({ rules: [rule("auto", { limit })] });
    const forbidding = agentWith({ default: "auto", rules: [rule("never", { limit })] });
    expect(allowing.tier(call)).toBe(place === "inside" ? "auto" : "never");
    expect(forbidding.tier(call)).toBe(place === "outside" ? "auto" : "never");
  });

  test("an optional input may be left out", () => {
    const limit = { input: "cc", matches: "*@example.com", optional: true };
    const { tier } = agentWith({ rules: [rule("auto", { limit })] });
    expect([tier({ input: {} }), tier({ input: { cc: "a@other.test" } })]).toEqual([
      "auto",
      "never",
    ]);
  });

  test("purpose, scope and data must all be stated and fit", () => {
    const terms = { purpose: "outreach", scope: "team:*", data: "data:john.*" };
    const { tier } = agentWith({ rules: [rule("auto", terms)] });
    const call = { purpose: "outreach", scope: "team:sales", data: ["data:john.contacts"] };
    expect(tier(call)).toBe("auto");
    expect(tier({ ...call, purpose: undefined })).toBe("never");
    expect(tier({ ...call, scope: "org:all" })).toBe("never");
    expect(tier({ ...call, data: [...call.data, "data:mary.mail"] })).toBe("never");
  });

  test("a rule stops applying at the moment it expires", () => {
    const { tier } = agentWith({ rules: [rule("auto", { expires: NOW })] });
    expect([tier({ now: Date.parse(NOW) - 1 }), tier()]).toEqual(["auto", "never"]);
  });
});

describe("dispositions, grants and aliases", () => {
  const settings = (refund, more) => agentWith({ capabilities: { refund }, ...more });

  test("an always-available tool is auto, but not past a rule's limit or its expiry", () => {
    const always = { disposition: "always_agent_tool" };
    expect(settings(always).tier()).toBe("auto");
    expect(
      settings(always, { rules: [rule("auto", { limit: upTo(1) })] }).tier({
        input: { amount: 2 },
      }),
    ).toBe("never");
    expect(settings(always, { rules: [rule("auto", { expires: PAST })] }).tier()).toBe("never");
  });

  test("the platform's work is refused even if a tool and a rule exist", () => {
    expect(settings({ disposition: "control_plane_owned" }, { rules: [rule("auto")] }).tier()).toBe(
      "never",
    );
  });

  test("every grant is needed, and must be current and the caller's", () => {
    const { tier, judge } = settings({ requires: ["read", "write"] }, { grants: ["read"] });
    expect(judge()).toMatchObject({ tier: "never", cause: "grant" });
    expect(tier({ grants: [{ grant: "write", expires: FUTURE }] })).toBe("auto");
    expect(judge({ grants: [{ grant: "write", expires: PAST }] }).reason).toMatch(/has expired/);
    expect(tier({ grants: [{ grant: "write", to: "user:ann" }] })).toBe("never");
  });

  test("an alias is judged as its tool", () => {
    const policy = { default: "auto", aliases: { old: "refund" }, rules: [rule("never")] };
    expect(agentWith(policy, ["refund", "old"]).tier({ tool: "old" })).toBe("never");
  });
});

describe("principals and resources", () => {
  test("a rule for an organization reaches the members of its groups", () => {
    const members = { "organization:acme": ["group:staff"], "group:staff": ["person:ann"] };
    const { tier } = agentWith({
      members,
      rules: [rule("auto", { principal: "organization:acme" })],
    });
    expect([tier({ principal: "user:ann" }), tier({ principal: "user:bob" })]).toEqual([
      "auto",
      "never",
    ]);
  });

  test("a call that names a tool and a resource needs both", () => {
    const rules = [rule("auto"), { resource: "data:orders.*", operation: "read", tier: "auto" }];
    const { tier } = agentWith({ rules });
    expect(tier({ tool: undefined, operation: "read", resource: "data:orders.7" })).toBe("auto");
    expect(tier({ operation: "delete", resource: "data:orders.7" })).toBe("never");
  });

  test.each([
    ["hidden", ["never", "never", "never"]],
    ["listed", ["auto", "never", "never"]],
    ["inspectable", ["auto", "auto", "never"]],
    ["usable", ["auto", "auto", "auto"]],
  ])("a %s tool gives %j to discover, read and execute", (visibility, tiers) => {
    const { tier } = agentWith({ capabilities: { refund: { visibility } }, rules: [rule("auto")] });
    const attempt = (operation) => tier({ tool: undefined, operation, resource: "tool:refund" });
    expect(["discover", "read", "execute"].map(attempt)).toEqual(tiers);
  });
});

describe("delegation", () => {
  const anns = rule("auto", { principal: "user:ann", limit: upTo(100) });
  const lent = { from: "user:ann", to: "agent:one" };
  const asAgent = (amount, more) => ({ principal: "agent:one", input: { amount }, ...more });

  test("a delegate has what it was lent, and no more even by a rule of its own", () => {
    const { tier } = agentWith({
      rules: [anns, rule("auto", { principal: "agent:one" })],
      delegations: [lent],
    });
    expect([tier(asAgent(100)), tier(asAgent(101))]).toEqual(["auto", "never"]);
  });

  test("each link of a chain can narrow", () => {
    const delegations = [
      lent,
      { from: "agent:one", to: "agent:two", tier: "ask", limit: upTo(10) },
    ];
    const { tier } = agentWith({ rules: [anns], delegations });
    expect([10, 11].map((amount) => tier(asAgent(amount, { principal: "agent:two" })))).toEqual([
      "ask",
      "never",
    ]);
  });

  test("a chain of 100 is followed, and a longer one refused", () => {
    const chain = (links) => {
      const name = (at) => (at === 0 ? "agent:one" : at === links ? "user:ann" : `agent:${at}`);
      const delegations = Array.from({ length: links }, (_, at) => ({
        from: name(at + 1),
        to: name(at),
      }));
      return agentWith({ rules: [anns], delegations }).tier(asAgent(1));
    };
    expect(chain(100)).toBe("auto");
    expect(() => chain(10_000)).toThrow("over the limit of 100 links");
  });

  test.each([
    ["has expired", { delegations: [{ ...lent, expires: PAST }] }],
    ["No delegation covers", { delegations: [{ ...lent, tool: "other" }] }],
    [
      "circle",
      { default: "auto", rules: [], delegations: [{ from: "agent:one", to: "agent:one" }] },
    ],
    ["forbids user:ann to delegate", { rules: [anns, rule("never", { operation: "delegate" })] }],
  ])("a delegate is refused: %s", (reason, policy) => {
    const { judge } = agentWith({ rules: [anns], delegations: [lent], ...policy });
    expect(judge(asAgent(1))).toMatchObject({
      tier: "never",
      reason: expect.stringContaining(reason),
    });
  });

  test("acting for someone needs a delegation from them", () => {
    const { tier } = agentWith({ rules: [rule("auto")] });
    expect(tier(asAgent(1, { onBehalfOf: "user:ann" }))).toBe("never");
    expect(tier(asAgent(1, { onBehalfOf: "user:ann", delegations: [lent] }))).toBe("auto");
  });
});

test.each([
  ["low", "auto", "run"],
  [{ sensitivity: "medium" }, "auto", "preview"],
  [{ externalImpact: "high", socialImpact: "low" }, "ask", "confirm"],
  [{ money: "critical" }, "ask", "step-up"],
  [{ socialImpact: "high", reversible: false }, "ask", "step-up"],
])("risk %j gives %s and %s, on a rule or a capability", (risk, tier, control) => {
  expect(agentWith({ rules: [rule("auto", { risk })] }).judge()).toMatchObject({ tier, control });
  const policy = { rules: [rule("auto")], capabilities: { refund: { risk } } };
  expect(agentWith(policy).judge()).toMatchObject({ tier, control });
});

test("a resource or data cannot climb out of the folder that a rule names", () => {
  const [inside, outside] = ["file:reports/q1..q2.csv", "file:reports/../keys"];
  const { tier } = agentWith({
    rules: [
      { resource: "file:reports/*", operation: "read", tier: "auto" },
      rule("auto", { data: "file:reports/*" }),
    ],
  });
  const read = (resource) => tier({ tool: undefined, operation: "read", resource });
  expect([read(inside), read(outside)]).toEqual(["auto", "never"]);
  expect([tier({ data: [inside] }), tier({ data: [outside] })]).toEqual(["auto", "never"]);
});

test("a pattern among a group's members is refused, as no rule would reach it", () => {
  expect(() => agentWith({ members: { "group:guests": ["user:guest-*"] } })).toThrow(
    "members.group:guests must name each principal in full",
  );
});
