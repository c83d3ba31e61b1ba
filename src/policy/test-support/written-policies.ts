// Policies as people write them, mistakes included, with what each rule plainly means. Calls come
// with the facts about them, so a test can judge a guard without the library's own matching.
import * as fc from "fast-check";

export const NAMES = ["orders.read", "orders.write", "mail.write"];
export const ALIASES = { old: "orders.write" };

const oneOf = fc.constantFrom;
const rarely = (arbitrary, times = 4) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: times });

const tier = oneOf("auto", "auto", "ask", "ask", "never");
const bound = oneOf(10, 20, 30);
const expires = rarely(oneOf("2026-01-01T00:00:00Z", "2027-01-01T00:00:00Z"));
const risk = rarely(oneOf("low", "medium", "high", "critical", { reversible: false }), 8);

const COMPARISONS = {
  max: (amount, n) => amount <= n,
  min: (amount, n) => amount >= n,
  above: (amount, n) => amount > n,
  below: (amount, n) => amount < n,
};
export const isInDollars = ({ amount, currency = "USD" }) =>
  typeof amount === "number" && currency === "USD";

const amountLimit = fc.tuple(oneOf("max", "min", "above", "below"), bound).map(([kind, n]) => ({
  written: { input: "amount", currency: "USD", [kind]: n },
  isMet: (call) => isInDollars(call) && COMPARISONS[kind](call.amount, n),
}));
const textLimit = oneOf(
  {
    written: { input: "to", matches: "*@acme.com", label: "address" },
    isMet: ({ to }) => to.some((address) => address.endsWith("@acme.com")),
  },
  { written: { input: "path", matches: "secrets/*" }, isMet: ({ path }) => path.isSecret },
  { written: { input: "ref", is: "main" }, isMet: ({ ref }) => ref === "main" },
);
const mistypedLimit = oneOf(
  { written: { input: "ref", is: "main, master" }, isMet: ({ ref }) => ref.startsWith("ma") },
  { written: { input: "ref", is: "v*" }, isMet: ({ ref }) => ref.startsWith("v") },
  { written: { input: "reff", is: "main" }, isMet: ({ ref }) => ref === "main" },
);
const limit = fc.oneof({ arbitrary: amountLimit, weight: 2 }, textLimit);

const tool = oneOf(
  ...NAMES.map((name) => ({ written: name, names: [name] })),
  { written: "orders.*", names: ["orders.read", "orders.write"] },
  { written: "*.write", names: ["orders.write", "mail.write"] },
  { written: "*", names: NAMES },
);
const misspeltTool = fc.constant({ written: "mail.wirte", names: ["mail.write"] });

const rule = fc.oneof(
  {
    arbitrary: fc.record({
      tool,
      tier,
      principal: rarely(oneOf("agent:x", "user:y")),
      expires,
      risk,
    }),
    weight: 8,
  },
  {
    arbitrary: fc
      .record({
        tool,
        tier,
        limit,
        otherwise: rarely(tier, 1),
        limitText: rarely(oneOf("Only some")),
      })
      .filter((it) => it.otherwise !== it.tier),
    weight: 16,
  },
  fc.record({ tool: misspeltTool, tier: oneOf("ask", "never") }),
  fc.record({ tool, tier: oneOf("ask", "never"), limit: mistypedLimit }),
);
const capability = fc.record({
  text: oneOf("Do the work"),
  risk,
  requires: rarely(fc.constant(["key"]), 8),
  visibility: rarely(oneOf("hidden", "listed", "inspectable", "usable"), 8),
});
const delegation = fc.record({
  from: fc.constant("user:y"),
  to: fc.constant("agent:x"),
  tool: rarely(tool.map(({ written }) => written)),
  tier: oneOf("auto", "ask"),
  limit: rarely(limit.map(({ written }) => written)),
  expires,
});

/** `rules` have their meanings beside them. `policy` is what the library gets. */
export const writtenPolicies = fc
  .record({
    default: tier,
    rules: fc.array(rule, { maxLength: 4 }),
    capabilities: fc.dictionary(oneOf(...NAMES), capability),
    grants: fc.array(fc.record({ grant: fc.constant("key"), expires }), { maxLength: 1 }),
    delegations: rarely(fc.tuple(delegation), 2),
  })
  .map(({ rules, ...rest }) => {
    const written = rules.map((it) => ({ ...it, tool: it.tool.written, limit: it.limit?.written }));
    const policy = { version: 1, aliases: ALIASES, ...rest, rules: written };
    return { rules, policy: JSON.parse(JSON.stringify(policy)) };
  });

const inputSchema = { properties: { amount: {}, currency: {}, to: {}, path: {}, ref: {} } };
export const toolLists = fc
  .tuple(
    ...NAMES.map((name) =>
      fc.record({
        name: fc.constant(name),
        risk,
        approval: rarely(oneOf("auto", "ask", "never"), 8),
      }),
    ),
  )
  .map((tools) => JSON.parse(JSON.stringify(tools.map((it) => ({ ...it, inputSchema })))));

export const calls = fc.record({
  tool: oneOf(...NAMES, ...NAMES, "old", "invented"),
  amount: fc.oneof(
    bound,
    fc.integer({ min: -5, max: 40 }),
    bound,
    oneOf(5000, "15", null, [5, 35]),
  ),
  currency: rarely(oneOf("USD", "GBP"), 2),
  to: oneOf(
    ["cy@acme.com"],
    ["bo@client.com"],
    ["al@acme.com", "cy@acme.com"],
    ["bo@client.com", "cy@acme.com"],
  ),
  path: oneOf(
    { text: "docs/a", isSecret: false },
    { text: "docs/b", isSecret: false },
    ...["secrets/a", "/home/app/secrets/a", "secrets%2Fa"].map((text) => ({
      text,
      isSecret: true,
    })),
  ),
  ref: oneOf("main", "master", "v2", "dev"),
});

export const inputOf = ({ amount, currency, to, path, ref }) => ({
  amount,
  ...(currency && { currency }),
  to: to.join(", "),
  path: path.text,
  ref,
});
