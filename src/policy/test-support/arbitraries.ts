import * as fc from "fast-check";
import { defineAgent } from "../core/agent.ts";

// Few names and values, so that random rules and calls meet often.
export const SEED = 20270101;
export const NOW = "2027-01-01T00:00:00Z";

const NAMES = ["get_order", "get_user", "refund", "send_mail"];
const PEOPLE = ["user:ann", "user:bob"];
const AGENTS = ["agent:one", "agent:two"];

const tier = fc.constantFrom("auto", "ask", "never");
const purpose = fc.constantFrom("support", "sales");
const expires = fc.constantFrom("2026-01-01", "2028-01-01");
const toolPattern = fc.constantFrom(...NAMES, "refund", "get_*", "*_mail", "*");
const bound = fc.constantFrom(10, 100, 1000);
const risk = fc.constantFrom("low", "medium", "high", "critical", { reversible: false });

/** An object whose `rare` fields are each present about one time in four. */
const record = (required, rare) =>
  fc
    .record({
      ...required,
      ...Object.fromEntries(
        Object.entries(rare).map(([key, value]) => [
          key,
          fc.oneof(
            { arbitrary: fc.constant(undefined), weight: 3 },
            { arbitrary: value, weight: 1 },
          ),
        ]),
      ),
    })
    .map((it) => JSON.parse(JSON.stringify(it)));

const amountLimit = fc
  .tuple(fc.constantFrom("max", "min", "above", "below"), bound)
  .map(([key, value]) => ({ input: "amount", [key]: value }));
const limit = fc.oneof(
  { arbitrary: amountLimit, weight: 3 },
  fc.constantFrom(
    { input: "region", is: "eu" },
    { input: "region", isNot: "eu" },
    { input: "region", is: "us" },
    { input: "region", matches: "e*" },
  ),
);

export const ruleArbitrary = fc.oneof(
  record(
    { tool: toolPattern, tier },
    {
      principal: fc.constantFrom(...PEOPLE, ...AGENTS, "agent:*", "group:staff"),
      purpose,
      expires,
      risk,
    },
  ),
  record(
    {
      tool: toolPattern,
      tier,
      limit: fc.oneof(limit, fc.array(limit, { minLength: 1, maxLength: 2 })),
    },
    { otherwise: tier, principal: fc.constantFrom(...PEOPLE, ...AGENTS), purpose, expires },
  ),
);

const policyArbitrary = record(
  {
    version: fc.constant(1),
    members: fc.constant({ "group:staff": ["user:ann"] }),
    aliases: fc.constant({ old_refund: "refund" }),
    default: fc.constantFrom(undefined, "auto", "ask", "never"),
    rules: fc.array(ruleArbitrary, { maxLength: 7 }),
    capabilities: fc.dictionary(
      fc.constantFrom(...NAMES),
      record(
        {},
        {
          requires: fc.constant(["billing"]),
          disposition: fc.constantFrom("optional_agent_tool", "control_plane_owned"),
          visibility: fc.constantFrom("hidden", "listed", "usable", { "group:staff": "usable" }),
          risk,
        },
      ),
      { maxKeys: 1 },
    ),
    grants: fc.array(
      record(
        { grant: fc.constant("billing") },
        { to: fc.constantFrom(...PEOPLE), purpose, expires },
      ),
      { maxLength: 2 },
    ),
    delegations: fc.array(
      record(
        { from: fc.constantFrom(...PEOPLE, ...AGENTS), to: fc.constantFrom(...AGENTS) },
        { tool: toolPattern, tier: fc.constant("ask"), limit, purpose, expires },
      ),
      { maxLength: 2 },
    ),
  },
  {},
);

const toolsArbitrary = fc.tuple(
  ...[...NAMES, "old_refund"].map((name) =>
    record({ name: fc.constant(name) }, { approval: fc.constantFrom("auto", "ask", "never") }),
  ),
);

export const agentArbitrary = fc
  .record({ tools: toolsArbitrary, policy: policyArbitrary })
  .map(defineAgent);

const principalArbitrary = fc.constantFrom(...PEOPLE, ...AGENTS);

/** A call that gives every input, of the right type. */
export const wholeCallArbitrary = fc.record({
  tool: fc.constantFrom(...NAMES, "refund", "old_refund"),
  input: fc.record({
    amount: fc.constantFrom(-1, 9.5, 10, 11, 100, 500, 1000, 1001),
    region: fc.constantFrom("eu", "us", "east"),
  }),
  purpose: fc.constantFrom("support", "sales", "other"),
  principal: principalArbitrary,
  now: fc.constant(NOW),
});

/** Any call, also with inputs that are missing, mistyped or in lists. */
export const callArbitrary = fc.oneof(
  wholeCallArbitrary,
  fc.record({
    tool: fc.constantFrom(...NAMES, "old_refund", "unknown"),
    input: fc.oneof(
      fc.constantFrom(undefined, null, "text", []),
      fc.record({
        amount: fc.constantFrom(undefined, null, "5", NaN, [5, 5000], [], {}, 5),
        region: fc.constantFrom(undefined, "EU", ["eu", "us"], 1, "eu"),
      }),
    ),
    purpose: fc.constantFrom(undefined, "support"),
    principal: principalArbitrary,
    now: fc.constant(NOW),
  }),
);
