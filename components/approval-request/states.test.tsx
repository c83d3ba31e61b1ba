import { screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, it } from "vitest";
import { button, buttonNames, latinIn, MARKUP, pseudoLanguage } from "../test-support/panel";
import { approvalRequestLabels } from "./index";
import { action, approval, setUp } from "./test-support/request";

describe("what is asked", () => {
  it("is a region named by the action, with its headings one level down", () => {
    const { slot, warn } = setUp({}, { headingLevel: 3, className: "mine" });
    expect(screen.getByRole("region", { name: "Refund $180 to Ada" })).toHaveClass("mine");
    expect(screen.getByRole("heading", { level: 4, name: "Why it asks" })).toBeVisible();
    expect(slot("actor")).toHaveTextContent("Support agent, for Maya Chen");
    expect(slot("reason")).toHaveTextContent("Refunds need a yes.policy.yaml:24");
    expect(warn).not.toHaveBeenCalled();
  });

  it("previews the money, the recipients and the message", () => {
    const { slot } = setUp();
    expect(slot("amount")).toHaveTextContent("$180.00");
    expect(slot("recipients")).toHaveTextContent("Ada ada@example.com");
    expect(slot("message")).toHaveTextContent("Sorry about the lamp.");
  });

  it.each([
    [{ from: "Paid", to: "Refunded" }, "Status Paid changes to Refunded"],
    [{ to: "Refunded" }, "Status Refunded New"],
    [{ from: "Paid" }, "Status Paid Removed"],
    [{ from: 5, to: 0 }, "Status 5 changes to 0"],
  ])("tells a record's change in words, not by a line through it", (change, words) => {
    const records = [{ name: "Order 1042", changes: [{ field: "Status", ...change }] }];
    expect(setUp({ preview: { records } }).slot("record")).toHaveTextContent(words);
  });

  it.each([
    [0, "USD", "$0.00"],
    [0.004, "USD", "$0.004"],
    [0.1 + 0.2, "EUR", "€0.30"],
    [1800, "JPY", "¥1,800"],
    [12, "points", "12 points"],
    ["180.50", "USD", "180.50 USD"],
  ])("writes %s %s as %s", (amount, currency, text) => {
    const { slot } = setUp({ preview: { money: { amount, currency } } });
    expect(slot("amount").textContent).toBe(`Amount${text}`);
  });

  it("keeps the exact call one press away", async () => {
    const { slot } = setUp();
    expect(slot("input")).not.toBeVisible();
    await userEvent.click(button("Exact call"));
    expect(button("Exact call")).toHaveAttribute("aria-expanded", "true");
    expect(slot("input")).toBeVisible();
    expect(slot("withheld")).toHaveTextContent("card.numberSecret, not shown");
  });

  it.each([undefined, {}, { records: [] }])("shows the input when the preview is %j", (preview) => {
    setUp({ preview, input: { notify: false, count: 0, note: "", to: ["ada"] } });
    for (const text of ["No", "0", "None", "ada"]) {
      expect(screen.getAllByText(text)[0]).toBeVisible();
    }
  });

  it("spells out characters that would disguise a value", () => {
    const { slot } = setUp({ preview: undefined, input: { file: "bill\u202efdp.exe" } });
    expect(slot("input")).toHaveTextContent(String.raw`bill\u202efdp.exe`);
  });

  it.each([
    ["\u202e", String.raw`\u202e`],
    ["\u{e0041}", String.raw`\u{e0041}`],
  ])("lets no part of a preview hide a character (%#)", (hidden, spelled) => {
    const text = `a${hidden}b`;
    const { slot } = setUp({
      resource: `${text}c`,
      preview: {
        records: [{ name: text, changes: [{ field: text, from: text, to: text }] }, { name: text }],
        recipients: [{ name: text, address: text }, text],
        message: text,
      },
    });
    expect(slot("preview").textContent).not.toContain(hidden);
    expect(slot("preview").textContent.split(spelled)).toHaveLength(11);
  });

  it.each([
    [["money", "external"], "It moves money. It has effects outside this product."],
    [["social"], "It acts in someone's name"],
    [["sensitive"], "It touches private data."],
    [["physical"], "physical"],
    [[], "No particular risk is listed."],
  ])("states the risk in words", (risks, words) => {
    expect(setUp({ risks }).slot("risks")).toHaveTextContent(words);
  });

  it.each([
    [true, "Can be undone"],
    [false, "Can't be undone"],
  ])("says whether it can be undone", (reversible, name) => {
    setUp({ reversible });
    expect(screen.getByRole("heading", { name })).toBeVisible();
  });
});

it.each([
  ["preview", "Check before it runs", "Go ahead", "Nothing runs until you answer."],
  ["confirm", "Needs your approval", "Approve", "Nothing runs until you answer."],
  ["step-up", "and identity", "Verify and approve", "You will be asked to prove that it's you."],
  ["review", "and a review", "Send for review", "It runs only if a reviewer agrees too."],
])("has a form for %s", (control, status, name, note) => {
  const { slot } = setUp({ control });
  expect(slot("status")).toHaveTextContent(status);
  expect(button(name)).toHaveAccessibleDescription(note);
  expect(slot("footer")).toHaveTextContent("Expires Dec 1, 2026, 9:40 AM UTC");
});

const failure = { stage: "action", message: "Card closed." };
const STATES = [
  [{ status: "waiting" }, "Needs your approval", "Nothing runs", ["Approve", "Decline"]],
  [
    { status: "verifying", control: "step-up" },
    "Checking it's you",
    "Finish the identity check",
    ["Verify and approve", "Decline"],
  ],
  [
    { status: "verifying", control: "review" },
    "Waiting for a reviewer",
    "Waiting for the reviewer",
    ["Send for review", "Decline"],
  ],
  [{ status: "working", approval }, "Running", "doing this now", ["Approve"]],
  [{ status: "working", control: "preview" }, "Running", "doing this now", []],
  [{ status: "approved", control: "preview" }, "Went ahead", "Why you see this", []],
  [{ status: "approved", approval: { ...approval, scope: action } }, "Approved", "Maya Chen", []],
  [{ status: "approved", approval, revocable: true }, "Approved", "10:30", ["Revoke approval"]],
  [{ status: "declined" }, "Declined", "The agent did not do this", []],
  [{ status: "expired" }, "Expired", "Nobody answered in time", []],
  [{ status: "expired", approval }, "Expired", "The approval has expired", []],
  [{ status: "revoked", approval }, "Revoked", "What already ran is not undone", []],
  [{ status: "failed", failure }, "Failed", "Card closed.", []],
  [{ status: "failed", failure: { stage: "start" } }, "Failed", "The agent did not do this", []],
  [{ status: "failed", approval, revocable: true }, "Failed", "Check what", ["Revoke approval"]],
];

it.each(STATES)("names each state in words and offers only what can still be done", (...row) => {
  const [fields, status, text, buttons] = row;
  const { slot, container } = setUp(fields);
  expect(slot("status").textContent).toBe(status);
  expect(container).toHaveTextContent(text);
  expect(buttonNames()).toEqual(["Exact call", ...buttons]);
});

it("does not show the terms of an approval that has ended", () => {
  expect(setUp({ status: "revoked", approval }).slot("scopes")).toBeNull();
});

it("announces its arrival and every change from one live region", async () => {
  const { report } = setUp();
  const region = screen.getByRole("status");
  expect(region).toBeEmptyDOMElement();
  await waitFor(() => expect(region).toHaveTextContent("Needs your approval: Refund $180 to Ada"));
  for (const [fields, status] of STATES) {
    report(fields);
    expect(screen.getByRole("status")).toBe(region);
    expect(region).toHaveTextContent(status);
  }
  report({ control: "step-up", failure: { stage: "verification" } });
  expect(region).toHaveTextContent("We could not check that it's you");
});

const worded = (text) => ({
  text,
  capability: text,
  actor: { id: text },
  onBehalfOf: [{}],
  resource: text,
  purpose: text,
  input: text,
  withheld: [text],
  reason: { text, rule: { id: text } },
  scopes: [action, { ...approval.scope, purpose: text }],
  revokeAt: text,
  preview: {
    message: text,
    recipients: [{ name: text, address: text }],
    records: [{ name: text }, { name: text, changes: [{ field: text, from: text, to: text }] }],
  },
});

it("leaves no English in any state under a pseudo-locale", () => {
  const { report, container } = setUp(worded("█"), pseudoLanguage(approvalRequestLabels));
  for (const [fields] of [...STATES, [{ failure }], [{ status: "?" }]]) {
    report({
      ...fields,
      failure: fields.failure && {},
      approval: fields.approval && { scope: action },
    });
    expect(latinIn(container)).toEqual([]);
  }
});

it("keeps markup and placeholders in any text as text", () => {
  const { container, slot } = setUp(worded(MARKUP));
  expect(container.querySelector("img")).toBeNull();
  expect(slot("revocation")).toHaveTextContent(`Go to ${MARKUP}.`);
});
