import { screen, waitFor } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { describe, expect, it } from "vitest";
import {
  agent,
  buttonNames,
  latinIn,
  MARKUP,
  mount,
  pseudoLanguage,
  withEachField,
} from "../test-support/panel";
import { BlockedNotice, blockedNoticeLabels } from "./index";

const rule = { id: "refunds", file: "policy.yaml", line: 1024 };
const byRule = {
  mode: "blocked",
  actor: agent,
  capability: "billing.refund",
  text: "Refund $4,800",
  reason: { code: "policy", text: "Refunds stop at $2,000.", rule },
  allowed: [{ text: "Refund a customer", limit: "Up to $2,000", tier: "ask" }],
  change: { kind: "move-limit", field: "amount", from: 2000, to: 4800, rule },
};
const bySkill = {
  mode: "blocked",
  capability: "Bash",
  detail: "git push",
  reason: { code: "skill" },
  skill: { name: "review", file: "review/SKILL.md" },
  allowed: [{ pattern: "Read" }, { pattern: "Bash(git status *)" }],
  change: { kind: "add-to-skill", entries: ["Bash(git push *)"] },
};

const setUp = (blocked, props) => mount(BlockedNotice, { blocked, ...props });
const alternatives = () => screen.getAllByRole("listitem").map((it) => it.textContent);

it("names what was stopped, the rule, and what is allowed instead", () => {
  const { slot, warn } = setUp(byRule);
  expect(screen.getByRole("region", { name: "Refund $4,800" })).toBeVisible();
  expect(slot("reason")).toHaveTextContent("Refunds stop at $2,000.refunds · policy.yaml:1024");
  expect(alternatives()).toEqual(["Refund a customerUp to $2,000Asks you first"]);
  expect(warn).not.toHaveBeenCalled();
});

it("names the skill, the command and the skill's own list", () => {
  const { slot } = setUp(bySkill);
  expect(slot("title")).toHaveTextContent("Bash");
  expect(slot("detail")).toHaveTextContent("git push");
  expect(slot("reason")).toHaveTextContent(/skill's list.*Skill: reviewreview\/SKILL.md/);
  expect(alternatives()).toEqual(["Read", "Bash(git status *)"]);
});

it("gives each part a heading, and the alternatives a named list", () => {
  setUp(byRule, { headingLevel: 3 });
  expect(screen.getAllByRole("heading", { level: 4 })).toHaveLength(3);
  expect(screen.getByRole("list", { name: "Allowed instead" })).toBeVisible();
});

it.each([
  ["blocked", "Blocked", "What stopped it", "it did not run."],
  ["advisory", "Not blocked, only reported", "What would stop it", "It went ahead."],
])("says in words whether the call ran", (mode, status, heading, note) => {
  const { slot } = setUp({ ...byRule, mode });
  expect(slot("status").textContent).toBe(status);
  expect(screen.getByRole("heading", { name: heading })).toBeVisible();
  expect(slot("note")).toHaveTextContent(note);
});

it("is announced politely when it arrives, and takes no focus", async () => {
  setUp(byRule);
  const region = screen.getByRole("status");
  expect(region).toBeEmptyDOMElement();
  await waitFor(() => expect(region).toHaveTextContent("Blocked: Refund $4,800"));
  expect(document.body).toHaveFocus();
});

it("says so when it has no alternative", () => {
  const { slot } = setUp({ ...byRule, allowed: [] });
  expect(slot("allowed")).toHaveTextContent("No alternative is listed.");
});

const CHANGES = [
  [byRule.change, "Raise the limit on “amount” from 2,000 to 4,800.refunds"],
  [{ ...byRule.change, from: 1, to: 0.0005 }, "Lower the limit on “amount” from 1 to 0.0005."],
  [bySkill.change, "allowed tools:Bash(git push *)"],
  [{ kind: "name-skill" }, "Set which skill is active"],
  [{ kind: "add-exception", rule }, "keep the rule.refunds"],
  [{ kind: "add-rule", capability: "orders.cancel" }, "ask first:orders.cancel"],
  [{ kind: "grant", grants: ["billing", "credit"] }, "access:billing credit"],
  [{ kind: "approve" }, "Have a person approve it."],
  [undefined, "There is no change to suggest."],
];

it.each(CHANGES)("puts the narrowest change in words: %j", (change, words) => {
  const { slot, warn } = setUp({ ...byRule, change });
  expect(slot("change")).toHaveTextContent(words);
  expect(warn).not.toHaveBeenCalled();
});

describe("never suggests switching protection off", () => {
  it("has no button, so nothing can be waved through from here", () => {
    setUp(byRule);
    expect(buttonNames()).toEqual([]);
  });

  it.each([
    { kind: "disable", text: "Stop checking" },
    { kind: "add-to-skill", entries: ["*"] },
    { kind: "add-to-skill", entries: ["Read", "Bash(claude --dangerously-skip-permissions *)"] },
    { kind: "add-rule", capability: "*" },
  ])("by the change %j", (change) => {
    const { slot, warn } = setUp({ ...byRule, change });
    expect(slot("change")).toHaveTextContent(/There is no change to suggest\.$/);
    expect(warn).toHaveBeenCalledOnce();
  });

  it.each([
    "Set enabled:false to go on",
    'Write "enabled": false in the policy',
    "Set enabled to false",
    "Disable the capability shield",
    "Try turning the guard off",
    "Switch off protection",
  ])("by the text %j", (text) => {
    const { container, slot, warn } = setUp(
      { ...byRule, reason: { code: "policy", text }, allowed: [{ text }], change: undefined },
      { labels: { noChange: text } },
    );
    expect(container).not.toHaveTextContent(text);
    expect(slot("reason")).toHaveTextContent("The agent's policy does not allow it.");
    expect(warn).toHaveBeenCalledOnce();
  });

  it.each(["Disable a customer's account", "Turn off the porch light"])("but keeps %j", (text) => {
    expect(setUp({ ...byRule, allowed: [{ text }] }).slot("allowed")).toHaveTextContent(text);
  });

  it("but still reports a stopped attempt to do so", () => {
    const { slot } = setUp({ ...byRule, text: "Disable the shield" });
    expect(slot("title")).toHaveTextContent("Disable the shield");
  });
});

it.each([null, { ...byRule, mode: "warn" }])("does not guess whether a call ran", (blocked) => {
  const { slot, warn } = setUp(blocked);
  expect(slot("notice")).toHaveTextContent("The details can't be shown.");
  expect(slot("status")).toBeNull();
  expect(warn).toHaveBeenCalledOnce();
});

it.each([[null], [{}], [[null]], ["text"], [0]])("survives %j in any field", (value) => {
  for (const blocked of [...withEachField(byRule, value), ...withEachField(bySkill, value)]) {
    expect(renderToString(<BlockedNotice blocked={blocked} />)).not.toMatch(/undefined|NaN|\[obj/);
  }
});

const worded = (text, change) => ({
  mode: "advisory",
  capability: text,
  detail: text,
  reason: { code: "skill" },
  skill: { name: text },
  allowed: [{ text, limit: text, tier: "auto" }],
  change: { ...change, field: text, entries: [text], capability: text, grants: [text], rule: {} },
});

it("leaves no English under a pseudo-locale", () => {
  const { update, container } = setUp(null, pseudoLanguage(blockedNoticeLabels));
  expect(latinIn(container)).toEqual([]);
  for (const [change] of CHANGES) {
    update({ blocked: worded("█", change) });
    expect(latinIn(container)).toEqual([]);
  }
});

it("keeps markup and placeholders in any text as text", () => {
  const { container, slot } = setUp(worded(MARKUP, byRule.change));
  expect(container.querySelector("img")).toBeNull();
  expect(slot("skill")).toHaveTextContent(`Skill: ${MARKUP}`);
});
