import { expect, test } from "vitest";
import { buildStatement, decide, readAgent } from "../../index.ts";
import { reviewWording } from "../review.ts";

const items = { type: "array", items: { properties: { amount: { type: "number" } } } };
const properties = { force: { type: "boolean" }, ref: { type: "string" }, sum: {}, items };
const tools = [{ name: "push", description: "Push a branch.", inputSchema: { properties } }];

function agentOf(rule, more = "") {
  const text = `version: 1\ndefault: auto\nrules:\n  - tier: never\n    ${rule.replaceAll("\n", "\n    ")}\n${more}`;
  return readAgent([{ name: "p.yaml", text }], { tools });
}
const limited = (limit, more) =>
  agentOf(`tool: push\nlimit:\n  ${limit.replaceAll("; ", "\n  ")}`, more);
const judge = (agent, input) => decide(agent, { tool: "push", input, now: 0 });

test.each([
  ["input: force; is: yes", "a boolean", { force: true }],
  ["input: ref; is: [00123, 1.10]", "in quotes", { ref: "00123" }],
  ["input: ref; is: [00123, 1.10]", "in quotes", { ref: "1.10" }],
  ["input: ref; is: “main”", "curly quotes", { ref: "main" }],
  ["input: ref; is: main, master", "write [main, master]", { ref: "main, master" }],
  ["input: sum; above: 5; unit: per day", "give the rule a total", { sum: 6 }],
])("%s gets a warning with its line", async (limit, words, input) => {
  const agent = await limited(limit);
  const { warnings } = buildStatement(agent);
  expect(warnings).toContainEqual(expect.stringContaining(words));
  expect(warnings[0]).toMatch(/^p\.yaml:4: rules\[0\] /);
  expect(judge(agent, input).tier).toBe("never");
});

test.each([
  ["is: main,master", "write [main, master]"],
  ["is: main or master", "write [main, master]"],
  ["is: release/*", "use matches"],
  ["isNot: [main, release/*]", "use matches"],
])("%s is not the list or pattern that it looks like", async (test, words) => {
  const { warnings } = buildStatement(await limited(`input: ref; ${test}`));
  expect(warnings).toEqual([expect.stringContaining(words)]);
});

test.each(["matches: release/*", 'is: "*"', "is: 1,000", "is: major"])(
  "%s gets no warning",
  async (test) => {
    expect(buildStatement(await limited(`input: ref; ${test}`)).warnings).toEqual([]);
  },
);

test("a group that members does not have gets a warning", async () => {
  const warningsFor = async (group) => {
    const rest = "principal: user:al\nmembers: { group:interns: [user:al] }";
    return buildStatement(await agentOf(`tool: push\nprincipal: ${group}`, rest)).warnings;
  };
  expect(await warningsFor("group:intern")).toEqual([
    expect.stringMatching(/:4: .*not in members/),
  ]);
  expect(await warningsFor("group:interns")).toEqual([]);
});

test("a limit on the items of a list says each", async () => {
  const { rows } = buildStatement(await limited("input: items.amount; above: 50; currency: USD"));
  expect(rows.map(({ limit }) => limit)).toEqual(["Up to $50 each", "Over $50 each"]);
});

test("a locale sets the numbers and templates, and silences English checks", async () => {
  const agent = await limited(
    "input: sum; above: 1900.5; currency: EUR",
    `locale: de\ncapabilities: { push: { text: Geld senden } }
templates: { "over {n}": "über {n}", "up to {n}": "bis {n}", A rule forbids this: Verboten }`,
  );
  const { rows, warnings } = buildStatement(agent);
  expect(rows.map(({ limit }) => limit)).toEqual(["Bis 1.900,50\u00a0€", "Über 1.900,50\u00a0€"]);
  expect(judge(agent, { sum: 2000 }).reason).toBe("Verboten: über 1.900,50\u00a0€.");
  expect(warnings).toEqual([]);
});

test("a review tells generated rows from reviewed ones", async () => {
  expect(reviewWording(await agentOf("tool: push"))).toMatchObject([
    { text: "Push a branch", isReviewed: false },
  ]);
  expect(reviewWording(await agentOf("tool: push\ntext: Publish work"))).toMatchObject([
    {
      text: "Publish work",
      generated: { text: "Push a branch" },
      isReviewed: true,
    },
  ]);
});
