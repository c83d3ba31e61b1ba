import { expect, test } from "vitest";
import { buildStatement, readAgent } from "../../index.ts";
import { policyErrors } from "./policy-errors.ts";

const tool = (name, properties, more) => ({ name, inputSchema: { properties }, ...more });
const tools = [
  tool("refund", { amount: { type: "number" }, count: { type: "integer" }, to: {}, region: {} }),
  tool("push", { ref: { type: "string" }, env: { enum: ["production", "staging"] } }),
  tool("log_in", { password: {} }),
  tool("get_user", {}),
  {
    name: "charge",
    inputSchema: {
      properties: { card: { anyOf: [{ $ref: "#/$defs/Card" }, { type: "null" }] } },
      $defs: { Card: { properties: { digits: {}, next: { $ref: "#/$defs/Card" } } } },
    },
  },
  tool("legacy_pay", { amount: {} }),
  tool("crm.delete_contact", {}),
  tool("web_search", {}, { providerRun: true, approval: "auto" }),
];

/** Line 4 of the file is the first line of `body`. */
function agentOf(body) {
  const text = `version: 1\ndefault: auto\n${body.startsWith("-") ? "rules:" : ""}\n${body}`;
  return readAgent([{ name: "p.yaml", text }], { tools });
}
const onPush = (test, tier = "never") =>
  `- tool: push\n  tier: ${tier}\n  limit:\n    input: ref\n    ${test}`;
const onRefund = (tier, limit, more = "") =>
  `- { tool: refund, tier: ${tier}, limit: ${limit}${more} }`;
const UP_TO_2000 = "{ input: amount, max: 2000 }";

test.each([
  [onRefund("ask", UP_TO_2000), "over that limit runs without asking"],
  [onRefund("ask", "{ input: amount, below: 2000 }"), "add otherwise"],
  [onRefund("ask", "{ input: to, maxItems: 3 }"), "add otherwise"],
  [onRefund("ask", `[${UP_TO_2000}, { input: region, is: eu }]`), "add otherwise"],
  [onRefund("ask", UP_TO_2000, ", principal: user:ann, purpose: returns"), "add otherwise"],
  [
    `${onRefund("ask", UP_TO_2000)}\n${onRefund("never", "{ input: amount, above: 9000 }")}`,
    "add otherwise",
  ],
  [
    `${onRefund("ask", UP_TO_2000)}\n${onRefund("never", "{ input: region, isNot: eu }")}`,
    "add otherwise",
  ],
  [`- { tool: "re*", tier: ask, limit: ${UP_TO_2000} }`, "add otherwise"],
  [
    `- { resource: account:*, operation: update, tier: ask, limit: ${UP_TO_2000} }`,
    "add otherwise",
  ],
  [onRefund("auto", '{ input: to, matches: "*@acme.com" }'), "outside that limit runs"],
  [onPush("is: main, master"), "write [main, master]"],
  [onPush("is: main|master"), "write [main, master]"],
  [onPush("matches: v*, release/*", "ask"), "write [v*, release/*]"],
  [`${onPush("isNot: main, master", "auto")}\n  otherwise: never`, "write [main, master]"],
  [onPush("is: v*"), "use matches"],
  [onPush("is: [main, v*]"), "use matches"],
  [onPush("matches: ^v[0-9]+"), "only * is special"],
  [onPush('matches: "{main,master}"'), "only * is special"],
  ["- { tool: push, tier: never, limit: { input: env, is: prod } }", "one of: production, staging"],
  ["- { tool: push, tier: never, limit: { input: brnch, is: main } }", 'not an input of "push"'],
  ['- { tool: "*", tier: never, limit: { input: reff, is: main } }', 'not an input of "*"'],
  [onRefund("auto", "{ input: bc, is: me, optional: true }", ", otherwise: ask"), "not an input"],
  [
    onRefund("auto", "{ input: amount, max: 5, unit: per day }", ", otherwise: ask"),
    "give the rule a total",
  ],
  ["- { tool: refnud, tier: never }", 'Did you mean "refund"?'],
  ["- { tool: Refund, tier: ask }", 'Did you mean "refund"?'],
  ["- { tool: getUser, tier: never }", 'Did you mean "get_user"?'],
  ["- { tool: delete_contact, tier: never }", 'Did you mean "crm.delete_contact"?'],
  ["- { tool: legcy_*, tier: never }", 'Did you mean "legacy_pay"?'],
  ["- { resource: tool:refnud, tier: never }", 'Did you mean "refund"?'],
  ["- tool: refund, push\n  tier: never", "write [refund, push]"],
  ["- tool: refund\n  tier: never\n  purpose: sales, trials", "write [sales, trials]"],
  ["- { tool: refund, tier: never, operation: delete }", "a call is always execute"],
  ["- { tool: refund, tier: never, principal: group:intern }", "not in members"],
  ["- { tool: web_search, tier: never }", "the guard cannot stop it"],
  ["capabilities: { log_in: { secret: [pasword] } }", "keeps nothing out of receipts"],
  ["capabilities: { charge: { secret: [card.digts] } }", "keeps nothing out of receipts"],
  ["- { tool: charge, tier: never, limit: { input: card.next.digts, is: x } }", "not an input"],
  ["capabilities: { login: { secret: [password] } }", 'Did you mean "log_in"?'],
  ["capabilities: { refnud: { requires: [billing] } }", 'Did you mean "refund"?'],
  ["aliases: { legacy_pay: refnud }", 'Did you mean "refund"?'],
  ["aliases: { legacy_pya: refund }", 'Did you mean "legacy_pay"?'],
  ["delegations: [{ from: user:a, to: group:b }]\nmembers: { group:b: [agent:c] }", "each member"],
])("%j stops the guard, and still gives a statement", async (body, remedy) => {
  const agent = await agentOf(body);
  const messages = policyErrors(agent).map(({ message }) => message);
  expect(messages).toEqual([expect.stringContaining(remedy)]);
  expect(messages[0]).toMatch(/^p\.yaml:4: /);
  expect(buildStatement(agent).warnings).toContain(
    `${messages[0]} The guard will not start until this is fixed.`,
  );
});

test.each([
  onRefund("ask", UP_TO_2000, ", otherwise: never"),
  onRefund("ask", UP_TO_2000, ", otherwise: auto"),
  onRefund("ask", "{ input: amount, above: 50 }"),
  `${onRefund("ask", UP_TO_2000)}\n${onRefund("never", "{ input: amount, above: 2000 }")}`,
  `${onRefund("auto", UP_TO_2000)}\n${onRefund("ask", "{ input: amount, above: 2000 }")}`,
  `${onRefund("ask", "{ input: count, max: 5 }")}\n${onRefund("never", "{ input: count, min: 6 }")}`,
  onPush('is: ["Smith, John"]'),
  onPush("is: 1,000"),
  onPush('matches: "curl * | sh"'),
  '- { tool: refund, tier: never, purpose: ["Sales, Europe"] }',
  onPush('matches: ["[URGENT]*", ".env.*"]'),
  "- { tool: wire_money, tier: never }",
  "- { tool: [refund, refunds], tier: never }",
  "capabilities: { charge: { secret: [card.next.digits] } }",
  "- { tool: set_user, tier: never }",
  "- { tool: delete_*, tier: never }",
  "- { tool: refnud, tier: auto }",
  "- { tool: refnud, tier: never, expires: 2020-01-01 }",
  "- { tool: refunds, tier: never }\ncapabilities: { refunds: { noTool: true } }",
  '- { tool: "*", tier: never, limit: { input: force, is: true } }',
  "- { tool: refund, tier: never, principal: group:new }\nmembers: { group:new: [] }",
  "capabilities: { log_in: { secret: [password] } }",
])("%j lets the guard start", async (body) => {
  expect(policyErrors(await agentOf(body))).toEqual([]);
});
