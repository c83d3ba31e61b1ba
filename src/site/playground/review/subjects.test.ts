import { expect, it } from "vitest";
import { mergeFiles } from "../files/merge-files.ts";
import released from "../fixtures/released.json";
import { fromHash } from "../link.ts";
import { acceptAll, dropped, edited, entryOf, leftIn, policyOf } from "../test-support/edits.ts";
import { withPolicy, withRules } from "../test-support/edits.ts";
import { draftOf, listOf, TOOLS } from "../test-support/files.ts";
import { flagOf } from "./status.ts";

const cap = { input: "amount", max: 50, currency: "USD" };
const refund = { tool: "refund", tier: "ask", text: "Refund", limit: cap, otherwise: "never" };

const newer = listOf([
  TOOLS[0],
  { ...TOOLS[1], description: "Send an email to everyone" },
  { ...TOOLS[2], inputSchema: { type: "object", properties: { account: { type: "string" } } } },
  { name: "archive", description: "Archive an email", inputSchema: {} },
]);

it("asks again only for what is new or changed, from the policy file alone", async () => {
  const reviewed = await edited(draftOf({ "mail.json": listOf() }), ...acceptAll);
  const elsewhere = draftOf({ "mail.json": newer, "p.yaml": policyOf(reviewed) });
  expect(await leftIn(elsewhere)).toEqual(["send_email", "refund", "archive"]);
  expect(await leftIn(await edited(elsewhere, ["refund", "accept"]))).toEqual([
    "send_email",
    "archive",
  ]);
});

it("does the same for a policy with no review comments, when a newer list replaces the older", async () => {
  const rules = TOOLS.map(({ name }) => ({ tool: name, tier: "ask", text: "Do it" }));
  const before = withPolicy(JSON.stringify({ version: 1, rules }), "p.json");
  const { changes, report } = await mergeFiles(before, [{ text: newer }]);
  const after = { ...before, ...changes };
  expect(report).toBe("Replaced mail.json: 1 new, 2 changed, 1 removed.");
  expect(await leftIn(after)).toEqual(["send_email", "refund", "archive"]);
  expect(await leftIn(await edited(after, ["refund", "accept"]))).toEqual([
    "send_email",
    "archive",
  ]);
});

it("asks again when a renamed list escapes the host's deny rule", async () => {
  const settings = '{"permissions":{"defaultMode":"default","deny":["mcp__memory"]}}';
  const draft = draftOf({
    "memory.json": listOf(),
    "chat.json": listOf([{ name: "post", inputSchema: {} }]),
    "settings.json": settings,
  });
  const reviewed = await edited(draft, ...acceptAll);
  expect(await leftIn(reviewed)).not.toContain("mcp__memory__refund");

  const renamed = await dropped(reviewed, "tools.json", listOf(TOOLS.slice(1)));
  const entry = await entryOf(renamed, "refund");
  expect(entry.rows).toMatchObject([{ tier: "ask" }]);
  expect(flagOf(entry)).toBe("Tier or limit changed");
  expect(entry.subjects[0].rowsChange.earlier).toMatchObject([{ tier: "never" }]);
  expect(
    flagOf(await entryOf(await edited(renamed, ["refund", "accept"]), "refund")),
  ).toBeUndefined();
});

it.each([
  ["tier", (draft) => edited(draft, ["refund", "setTier", 0, "auto"])],
  ["limit", (draft) => edited(draft, ["refund", "setLimits", 0, [{ ...cap, max: 60 }], "never"])],
  ["file", (draft) => dropped(draft, "p.yaml", policyOf(draft).replace("50", "60"))],
])("asks again for a written policy's row after a change of its %s", async (_, change) => {
  const before = withRules(refund);
  expect(await leftIn(before)).not.toContain("refund");
  const after = await edited(await change(before), ["refund", "setText", 0, "Pay back"]);
  expect(flagOf(await entryOf(after, "refund"))).toBe("Tier or limit changed");
});

it("asks again for a row with no tool whose tier changes", async () => {
  const before = withRules({ resource: "data:orders", operation: "read", tier: "ask" });
  const after = await dropped(before, "p.yaml", policyOf(before).replace("ask", "auto"));
  expect(await leftIn(after)).toContain("read:data:orders");
  expect(await leftIn(await edited(after, ["orders", "accept"]))).not.toContain("read:data:orders");
});

it("flags a limit's words when their condition changes, from the policy file alone", async () => {
  const reviewed = await edited(
    withRules(refund),
    ["refund", "setLimitText", 0, "limitText", "Small refunds"],
    ["refund", "accept"],
  );
  const flagUnder = async (policy) => flagOf(await entryOf(withPolicy(policy), "refund"));
  expect(await flagUnder(policyOf(reviewed))).toBeUndefined();
  expect(await flagUnder(policyOf(reviewed).replace(": 50,", ": 5000,"))).toBe("Condition changed");
});

it("does not count typed wording as a review", async () => {
  const draft = await edited(draftOf({ "mail.json": listOf() }), ["zork", "setText", 0, "Play"]);
  expect(await leftIn(draft)).toContain("zork");
});

it("keeps the review in a draft of the released version, and notices later changes", async () => {
  const draft = await fromHash(released.reviewedLink);
  expect(policyOf(draft)).toContain("# reviewed/1 ");
  expect(await leftIn(draft)).toEqual(["send_email"]);
  const after = await edited(draft, ["refund", "setTier", 0, "auto"], ["send_email", "accept"]);
  expect(await leftIn(after)).toEqual(["refund"]);
  expect(
    policyOf(after)
      .match(/^# reviewed\/\d/gm)
      .join(""),
  ).toMatch(/^[^2]*2[^2]*$/);
});
