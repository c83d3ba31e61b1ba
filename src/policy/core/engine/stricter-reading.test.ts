import { expect, test } from "vitest";
import { agentWith } from "../../test-support/agents.ts";

const autoWhen = (limit, tools) =>
  agentWith({ default: "ask", rules: [{ tool: "refund", tier: "auto", limit }] }, tools);
const neverWhen = (limit, tools) =>
  agentWith({ default: "auto", rules: [{ tool: "refund", tier: "never", limit }] }, tools);

test.each([
  ["*@acme.com", "cy@acme.com", "auto"],
  ["*@acme.com", "bo@acme.com, cy@acme.com", "auto"],
  [["*@acme.com", "*@acme.org"], "bo@acme.org; cy@acme.com", "auto"],
  ["*@acme.com", "bo@client.com, cy@acme.com", "ask"],
  ["*@acme.com", "bo@client.com;cy@acme.com", "ask"],
  ["*@acme.com", "bo@client.com\ncy@acme.com", "ask"],
  ["*@acme.com", "<bo@client.com>cy@acme.com", "ask"],
  ["*@acme.com", "bo@client.com，cy@acme.com", "ask"],
  ["docs/*", "docs/Smith, John.pdf", "auto"],
  ["docs/*", "docs/a,/etc/passwd", "ask"],
  ["docs/*", "docs/%2e%2e/secrets", "ask"],
  ["https://*.acme.com/*", "https://shop.acme.com/a?b=1,2", "auto"],
  ["https://*.acme.com/*", "https://other.example/.acme.com/", "ask"],
  ["https://*.acme.com/*", "https://other.example#.acme.com/", "ask"],
  ["https://acme.com/*", "https://acme.com/maps/@51.5,-0.1/data", "auto"],
  ["https://acme.com/*", "https://acme.com/login?next=https://other.example/", "auto"],
  ["https://acme.com/*", "https://acme.com/a https://other.example/", "ask"],
  ["http://localhost:*", "http://localhost:3000/users/@al", "auto"],
  ["http://localhost:*", "http://localhost:1@other.example/", "ask"],
  ["*.acme.com", "eu.shop.acme.com", "auto"],
  ["*.acme.com", "a.acme.com, b.acme.com", "auto"],
  ["*.acme.com", "other.example,shop.acme.com", "ask"],
  ["*.acme.com", "https://other.example/shop.acme.com", "ask"],
  ["*.test.ts", "src/my files/a.test.ts", "auto"],
  ["git *", "git fetch && git status", "auto"],
  ["git *", "git status; rm -r build", "ask"],
  ["git *", "git log $(rm -r build)", "ask"],
  ["Re: *", "Re: fish & chips; salt, too", "auto"],
])("auto for %j gives %j the tier %s", (matches, x, tier) => {
  expect(autoWhen({ input: "x", matches }).tier({ input: { x } })).toBe(tier);
});

test("a resource that lists several addresses is allowed by no rule for one of them", () => {
  const rules = [{ resource: "email:*@acme.com", operation: "share", tier: "auto" }];
  const tierOf = (resource) =>
    agentWith({ rules }).tier({ tool: undefined, operation: "share", resource });
  expect(["email:cy@acme.com", "email:bo@client.com, cy@acme.com"].map(tierOf)).toEqual([
    "auto",
    "never",
  ]);
});

test("several addresses in one item count toward maxItems", () => {
  const { tier } = autoWhen({ input: "to", maxItems: 2 });
  expect(tier({ input: { to: ["Al <a@x.com>", "b@x.com"] } })).toBe("auto");
  expect(tier({ input: { to: ["a@x.com, b@x.com, c@x.com"] } })).toBe("ask");
});

test.each([
  ["secrets/*", "/home/app/secrets/a", "never"],
  ["secrets/*", "C:\\app\\secrets\\a", "never"],
  ["secrets/*", "secrets%2Fa", "never"],
  ["secrets/*", "%73ecrets%252Fa", "never"],
  ["secrets/*", "/home/app/secrets", "never"],
  ["secrets/*", "public/a, secrets/a", "never"],
  ["**/secrets/*", "secrets/a", "never"],
  ["/home/app/secrets/*", "secrets/a", "never"],
  ["~/.ssh/*", "/home/app/.ssh/id", "never"],
  ["*@müller.example", "al@xn--mller-kva.example", "never"],
  ["*@xn--mller-kva.example", "al@müller.example", "never"],
  ["secrets/*", "/home/app/nosecrets/a", "auto"],
  ["secrets/*", "100% public/secrets.txt", "auto"],
  ["/home/app/secrets/*", "/home/other/public/a", "auto"],
])("never for %j gives %j the tier %s, as an input and as a resource", (matches, x, tier) => {
  expect(neverWhen({ input: "x", matches }).tier({ input: { x } })).toBe(tier);
  if (x.includes(", ")) return;
  const rules = [{ resource: `file:${matches}`, operation: "read", tier: "never" }];
  const call = { operation: "read", resource: `file:${x}` };
  expect(agentWith({ default: "auto", rules }).tier(call)).toBe(tier);
});

test.each([
  ["https://rival.example/*", "https://rival.example:443/a", "never"],
  ["https://rival.example/*", "https://al@rival.example/a", "never"],
  ["https://rival.example/*", "https://rival.example./a", "never"],
  ["https://rival.example/*", "https://rival.example?a", "never"],
  ["https://rival.example/*", "http://rival.example/a", "never"],
  ["https://rival.example/*", "https://acme.com/?from=rival.example", "auto"],
  ["/etc/*", "file:///etc/passwd", "never"],
  ["*.env", "app/.env/.", "never"],
  ["*@rival.example", "al@rival.example|bo@acme.com", "never"],
])("never for %j gives %j the tier %s", (matches, x, tier) => {
  expect(neverWhen({ input: "x", matches }).tier({ input: { x } })).toBe(tier);
});

test.each([
  [".env", "/home/app/.env", "never"],
  ["main", "refs/heads/main", "never"],
  ["main", "dev,main", "never"],
  ["main", "domain", "auto"],
])("never when a value is %j gives %j the tier %s", (is, x, tier) => {
  expect(neverWhen({ input: "x", is }).tier({ input: { x } })).toBe(tier);
});

test.each([
  [{ amount: 50 }, "auto"],
  [{ amount: 50, currency: "usd", concurrency: 4 }, "auto"],
  [{ amount: 50, currency: "GBP" }, "ask"],
  [{ amount: 50, currencyCode: "GBP" }, "ask"],
  [{ amount: 50, ccy: "GBP" }, "ask"],
  [{ amount: 50, options: { currency: "GBP" } }, "ask"],
  [{ amount: 50, currency: "USD", customer: { currency: "GBP" } }, "auto"],
])("auto up to $50 gives %j the tier %s", (input, tier) => {
  const agent = autoWhen({ input: "amount", max: 50, currency: "USD" });
  expect(agent.tier({ input })).toBe(tier);
  const nested = autoWhen({ input: "lines.amount", max: 50, currency: "USD" });
  expect(nested.tier({ input: { lines: [input] } })).toBe(tier);
  expect(nested.tier({ input: { ...input, lines: [{ amount: 50 }] } })).toBe(tier);
});

test("an amount in another currency gets past neither a never rule nor a total", () => {
  const input = { amount: 1900, currency: "GBP" };
  expect(neverWhen({ input: "amount", above: 2000, currency: "USD" }).tier({ input })).toBe(
    "never",
  );
  const total = { input: "amount", max: 2000, currency: "USD", per: "day" };
  const { judge } = agentWith({ rules: [{ tool: "refund", tier: "auto", total }] });
  expect(judge({ input })).toMatchObject({ tier: "never", cause: "total" });
});

test("a number in another unit is not within a limit", () => {
  const { tier } = autoWhen({ input: "length", max: 30, unit: "days" });
  expect(["day", "weeks"].map((unit) => tier({ input: { length: 30, unit } }))).toEqual([
    "auto",
    "ask",
  ]);
});

test("an input that is left out is judged with its schema's default too", () => {
  const tools = [{ name: "refund", inputSchema: { properties: { ref: { default: "main" } } } }];
  const limit = { input: "ref", is: "main" };
  expect(neverWhen(limit, tools).tier({ input: {} })).toBe("never");
  expect(neverWhen(limit, tools).tier({ input: { ref: "dev" } })).toBe("auto");
  expect(autoWhen(limit, tools).tier({ input: {} })).toBe("ask");
});

test("a default behind a reference counts too, and a reference may be circular", () => {
  const inputSchema = {
    properties: { to: { $ref: "#/$defs/Target" }, loop: { $ref: "#/properties/loop" } },
    $defs: { Target: { properties: { ref: { default: "main" } } } },
  };
  const { tier } = neverWhen({ input: "to.ref", is: "main" }, [{ name: "refund", inputSchema }]);
  expect([{}, { ref: "dev" }].map((to) => tier({ input: { to } }))).toEqual(["never", "auto"]);
});

test.each([
  ["a rule", "medium", { reversible: false }],
  ["the capability", { reversible: false }, "medium"],
])("being irreversible raises the risk that %s gives", (_, ofRule, ofCapability) => {
  const { judge, limits } = agentWith({
    rules: [{ tool: "refund", tier: "auto", risk: ofRule }],
    capabilities: { refund: { risk: ofCapability } },
  });
  expect(judge()).toMatchObject({ tier: "ask", control: "confirm" });
  expect(limits()).toEqual([["ask", undefined]]);
});
