import { describe, expect, test } from "vitest";
import {
  buildStatement,
  createGuard,
  createMemoryStore,
  decide,
  defineAgent,
  InputError,
  isStale,
  readAgent,
} from "../index.ts";
import { agentWith } from "../test-support/agents.ts";
import { NOW } from "../test-support/arbitraries.ts";

const calendar = (tool = ["list_events", "get_event"]) => ({
  tool,
  tier: "auto",
  text: "Check your calendar",
});
const mail = {
  tool: ["send", "reply"],
  tier: "auto",
  text: "Send email",
  limit: { input: "to", matches: "*@acme.com" },
  limitText: "Only to colleagues",
  otherwise: "ask",
  otherwiseLimitText: "To anyone else",
};
const TOOLS = ["list_events", "get_event", "send", "reply"];
const CALENDAR = "get_event+list_events";
const OUTSIDERS = "reply:ask+send:ask";

function assistant(rules = [calendar(), mail], tools = TOOLS, more = {}) {
  const { agent } = agentWith({ rules, ...more }, tools);
  return {
    agent,
    statement: (options) => buildStatement(agent, { now: NOW, ...options }),
    tier: (tool, choices, to = "bo@client.com") =>
      decide(agent, { tool, input: { to }, choices, now: NOW }).tier,
  };
}

describe("merged rows", () => {
  test("tools with the same tier, text and limit share a row, and are all counted", () => {
    const { capabilities, source } = assistant().statement();
    const email = { text: "Send email", toolId: "send", toolIds: ["send", "reply"] };
    expect(capabilities).toEqual([
      {
        id: CALENDAR,
        tier: "auto",
        text: "Check your calendar",
        toolId: "list_events",
        toolIds: ["list_events", "get_event"],
      },
      {
        ...email,
        id: "reply+send",
        tier: "auto",
        limit: "Only to colleagues",
        condition: "When “to” ends with @acme.com",
      },
      {
        ...email,
        id: OUTSIDERS,
        tier: "ask",
        limit: "To anyone else",
        condition: "When “to” does not end with @acme.com",
      },
    ]);
    expect(source.toolCount).toBe(4);
  });

  test("the order of the tools does not change an id", () => {
    expect(
      assistant(undefined, TOOLS.toReversed())
        .statement()
        .capabilities.map(({ id }) => id),
    ).toContain(CALENDAR);
  });

  test("tools share a row with a total only if they share the total", () => {
    const rule = (tool) => ({
      tool,
      tier: "auto",
      text: "Send email",
      total: { max: 5, per: "day" },
    });
    const ids = (rules) =>
      assistant(rules, ["send", "reply"])
        .statement()
        .capabilities.map(({ id }) => id);
    expect(ids([rule(["send", "reply"])])).toEqual(["reply+send"]);
    expect(ids([rule("send"), rule("reply")])).toEqual(["send", "reply"]);
  });
});

describe("limitText", () => {
  const rowsOf = (rule) =>
    agentWith({ rules: [{ tool: "refund", tier: "auto", limitText: "Small ones", ...rule }] })
      .described()
      .rows.map(({ limit, condition }) => [limit, condition]);
  const small = { input: "amount", max: 50, currency: "USD" };
  const rest = { otherwise: "ask", otherwiseLimitText: "All others" };

  test.each([
    [
      { limit: small, ...rest },
      [
        ["Small ones", "Up to $50"],
        ["All others", "Over $50"],
      ],
    ],
    [
      { limit: small, purpose: "returns", ...rest },
      [
        ["Small ones", "Up to $50, for returns"],
        ["All others", "In every case except: up to $50, for returns"],
      ],
    ],
    [
      { limit: small, total: { max: 5, per: "day" } },
      [
        ["Small ones, up to 5 times per day", "Up to $50, up to 5 times per day"],
        ["Over $50", undefined],
      ],
    ],
    [
      { total: { max: 5, per: "day" }, ...rest },
      [
        ["Small ones", "Up to 5 times per day"],
        ["All others", "More than 5 times per day"],
      ],
    ],
  ])("words %j", (rule, rows) => expect(rowsOf(rule)).toEqual(rows));

  test("is in the reason too", () => {
    const { agent } = assistant();
    expect(decide(agent, { tool: "send", input: { to: "bo@client.com" }, now: NOW }).reason).toBe(
      "A rule needs a person to approve this: To anyone else.",
    );
  });

  test("is refused where there is nothing to word", () => {
    expect(() => rowsOf({})).toThrow("rules[0].limitText has no condition");
    expect(() => rowsOf({ limit: small, otherwiseLimitText: "Others" })).toThrow("no otherwise");
  });
});

describe("a choice", () => {
  test("tightens its row for all the row's tools, and no other row", () => {
    const { tier, statement } = assistant();
    const choices = { [OUTSIDERS]: "never" };
    expect([tier("send", choices), tier("reply", choices)]).toEqual(["never", "never"]);
    expect(tier("send", choices, "cy@acme.com")).toBe("auto");
    expect(
      statement({ choices }).capabilities.map(({ id, tier, policyTier }) => [id, tier, policyTier]),
    ).toEqual([
      [CALENDAR, "auto", undefined],
      ["reply+send", "auto", undefined],
      [OUTSIDERS, "never", "ask"],
    ]);
  });

  test.each([undefined, null, "auto"])("of %s is no choice, and never loosens", (tier) => {
    const choices = { [OUTSIDERS]: tier };
    expect(assistant().tier("send", choices)).toBe("ask");
    expect(assistant().statement({ choices })).toEqual(assistant().statement());
  });

  test.each([{ send: "nevr" }, ["never"], new Map([["send", "never"]]), "{}"])(
    "%j is refused",
    (choices) => {
      expect(() => assistant().tier("send", choices)).toThrow(InputError);
    },
  );

  test("makes no statement stale, adds no warning, and decides a sample's step", () => {
    const { agent, statement } = assistant();
    const choices = { [CALENDAR]: "ask" };
    const samples = [{ request: "Am I free?", steps: [{ tool: "get_event" }] }];
    expect(isStale(statement().agreement, agent, { choices, now: NOW })).toBe(false);
    expect(statement({ choices, samples })).toMatchObject({
      samples: [{ steps: [{ text: "Check your calendar", tier: "ask" }] }],
      warnings: [],
    });
  });

  test("is enforced by one guard for one person only", async () => {
    const guard = createGuard({ agent: assistant().agent });
    const run = (choices) =>
      guard.run({ tool: "get_event", choices }, () => "ran").catch((error) => error.blocked.reason);
    expect(await run({ [CALENDAR]: "never" })).toMatchObject({
      text: "You chose never to allow this.",
    });
    expect(await run({ [CALENDAR]: "ask" })).toMatchObject({ code: "unapproved" });
    expect(await run(undefined)).toBe("ran");
    expect(await guard.canUse("get_event", { choices: { [CALENDAR]: "never" } })).toBe(false);
  });

  test("on the row past a total leaves the calls within it alone", async () => {
    const rule = { tool: "send", tier: "auto", total: { max: 1, per: "day" }, otherwise: "ask" };
    const guard = createGuard({
      agent: assistant([rule]).agent,
      store: createMemoryStore(),
      now: () => new Date(NOW),
    });
    const run = () => guard.run({ tool: "send", choices: { "send:ask": "never" } }, () => "ran");
    expect(await run()).toBe("ran");
    await expect(run()).rejects.toThrow("You chose never");
  });

  test("means the same row whatever the call's purpose", () => {
    const { agent, statement } = assistant(
      [{ tool: "send", tier: "auto", purpose: "support", otherwise: "ask" }],
      ["send"],
    );
    const choices = { "send:ask": "never" };
    const tierFor = (purpose) => decide(agent, { tool: "send", purpose, choices, now: NOW }).tier;
    expect(["support", "sales"].map(tierFor)).toEqual(["auto", "never"]);
    expect(statement({ choices, purpose: "sales" }).capabilities).toMatchObject([
      { id: "send:ask", tier: "never" },
    ]);
  });

  test("applies to a row about a resource", () => {
    const rules = ["file:notes/*", "file:mail/*"].map((resource) => ({
      resource,
      operation: "read",
      tier: "auto",
    }));
    const choices = { "read:file:notes/*": "ask" };
    const tierFor = (resource) =>
      decide(assistant(rules).agent, { operation: "read", resource, choices, now: NOW }).tier;
    expect(["file:notes/a", "file:mail/a"].map(tierFor)).toEqual(["ask", "auto"]);
  });

  test("applies to a server's tool beside Claude Code, and not to a tool that the host runs", async () => {
    const agent = await readAgent([
      { name: "shop.json", text: JSON.stringify([{ name: "refund", inputSchema: {} }]) },
      {
        name: "settings.json",
        text: JSON.stringify({ permissions: { allow: ["mcp__shop", "WebSearch"] } }),
      },
    ]);
    const choices = { mcp__shop__refund: "never", WebSearch: "never" };
    expect(decide(agent, { tool: "refund", choices, now: NOW }).tier).toBe("never");
    const { capabilities, unappliedChoices } = buildStatement(agent, { choices });
    expect(capabilities.filter(({ policyTier }) => policyTier).map(({ id }) => id)).toEqual([
      "mcp__shop__refund",
    ]);
    expect(unappliedChoices).toEqual([{ id: "WebSearch", tier: "never", text: "Search the web" }]);
  });

  test("is not shown as applied to a tool that the provider runs", () => {
    const agent = defineAgent({ tools: [{ name: "search", approval: "auto", providerRun: true }] });
    expect(buildStatement(agent, { choices: { search: "never" } })).toMatchObject({
      capabilities: [{ tier: "auto" }],
      unappliedChoices: [{ id: "search" }],
    });
  });
});

describe("when the policy changes under a choice", () => {
  const choices = { [CALENDAR]: "never" };

  test("a tool that joins the row is covered, and the choice can be taken back under the new id", () => {
    const { tier, statement } = assistant(
      [calendar(["*_event", "list_events"]), mail],
      [...TOOLS, "find_event"],
    );
    expect(tier("find_event", choices)).toBe("never");
    const current = statement({ choices }).choices;
    expect(current).toEqual({ "find_event+get_event+list_events": "never" });
    expect(tier("get_event", { ...current, "find_event+get_event+list_events": undefined })).toBe(
      "auto",
    );
  });

  test("it stays on the tools that are left, and on both halves of a split row", () => {
    expect(assistant(undefined, ["list_events"]).statement({ choices })).toMatchObject({
      capabilities: [{ tier: "never" }],
      unappliedChoices: [],
    });
    const split = assistant([calendar("get_event"), { tool: "list_events", tier: "auto" }]);
    expect(split.statement({ choices }).choices).toEqual({
      get_event: "never",
      list_events: "never",
    });
  });

  test.each(["auto", "ask"])("it follows calls whose row became part of one %s row", (tier) => {
    expect(assistant([{ tool: "send", tier }]).tier("send", { [OUTSIDERS]: "never" })).toBe(
      "never",
    );
  });

  test("the person is told when its row is gone, and it is kept in case the row returns", () => {
    const agreed = assistant().statement().agreement;
    expect(assistant(undefined, ["send"]).statement({ choices, agreed })).toMatchObject({
      unappliedChoices: [{ id: CALENDAR, tier: "never", text: "Check your calendar" }],
      choices,
    });
  });

  test("calls that leave its row are marked as freer", () => {
    const agreed = assistant(
      [{ tool: "send", tier: "ask", text: "Send email" }],
      ["send"],
    ).statement().agreement;
    const { capabilities } = assistant([mail], ["send"]).statement({
      choices: { send: "never" },
      agreed,
    });
    expect(capabilities.map(({ tier, sinceAgreed }) => [tier, sinceAgreed])).toEqual([
      ["never", undefined],
      ["ask", "freer"],
    ]);
  });
});
