import { fireEvent, screen } from "@testing-library/react";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import { ActionReceipt } from "./action-receipt";
import { at, done, undo } from "./action-receipt/test-support/receipt";
import { ApprovalRequest } from "./approval-request";
import { action, approval, purpose, request, setUp } from "./approval-request/test-support/request";
import { BlockedNotice } from "./blocked-notice";
import { button, buttonNames, maya, mount, withEachField } from "./test-support/panel";

const compact = { variant: "compact" };
const openDetails = () => fireEvent.click(button(/^Details/));

const blocked = {
  mode: "blocked",
  capability: "billing.refund",
  text: "Refund $4,800",
  reason: { code: "policy", text: "Refunds stop at $2,000.", rule: { id: "rules[1]" } },
  allowed: [{ text: "Refund a customer", limit: "Up to $2,000" }],
  change: { kind: "move-limit", field: "amount", from: 2000, to: 4800 },
};
const allowance = { remaining: 40.5, max: 2000, currency: "USD", resetsAt: "2026-12-02T00:00:00Z" };

it.each([
  ["an approval", ApprovalRequest, { request }, ["policy.yaml:24", "billing.refund"]],
  ["a receipt", ActionReceipt, { receipt: { ...done, id: "7f3a" } }, ["7f3a", "billing.credit"]],
  ["a notice", BlockedNotice, { blocked }, ["rules[1]", "billing.refund", "Raise the limit"]],
])("keeps identifiers and advice behind Details, in %s", (_, Pattern, props, folded) => {
  const { container } = mount(Pattern, { ...props, ...compact });
  for (const text of folded) expect(container).not.toHaveTextContent(text);
  openDetails();
  for (const text of folded) expect(container).toHaveTextContent(text);
});

it.each([[null], [{}], [[null]], ["text"], [0]])("survives %j in any field", (value) => {
  for (const [Pattern, name, data] of [
    [ApprovalRequest, "request", request],
    [ApprovalRequest, "request", { ...request, status: "declined", declinedBy: maya }],
    [ActionReceipt, "receipt", at("refused", { declinedBy: maya })],
    [BlockedNotice, "blocked", { ...blocked, allowance }],
  ]) {
    for (const faulty of withEachField(data, value)) {
      const html = renderToString(<Pattern {...compact} {...{ [name]: faulty }} />);
      expect(html).not.toMatch(/undefined|NaN|\[object/);
    }
  }
});

describe("a compact approval", () => {
  it("never folds away what decides a yes", () => {
    const { slot } = setUp({ scopes: [action] }, compact);
    for (const text of ["$180.00", "ada@example.com", "Sorry about the lamp.", "Refunded"]) {
      expect(slot("summary")).toHaveTextContent(text);
    }
    expect(button("Approve")).toHaveAccessibleDescription("Can't be undone This action only");
  });

  it("shows the input when there is no preview, but not the tool's id", () => {
    const { slot } = setUp({ preview: undefined }, compact);
    expect(slot("input")).toHaveTextContent("Amount180");
    expect(slot("tool-id")).toBeNull();
  });

  it("approves the chosen scope once, and does not pass that choice to the next request", () => {
    const { onApprove, report } = setUp({}, compact);
    fireEvent.click(screen.getByRole("radio", { name: /Ticket 4821.*until Dec 1/ }));
    fireEvent.click(button("Approve"));
    fireEvent.click(button("Approve"));
    expect(onApprove.mock.calls).toEqual([[purpose]]);
    report({ id: "r2" });
    expect(screen.getByRole("radio", { name: "This action only" })).toBeChecked();
  });

  it("holds Approve, with its reason, during a check, and says when that failed", () => {
    const { report, slot } = setUp({ control: "step-up", status: "verifying" }, compact);
    expect(button("Verify and approve")).toHaveAttribute("aria-disabled", "true");
    expect(button("Verify and approve")).toHaveAccessibleDescription(/^Finish the identity check/);
    report({ status: "waiting", failure: { stage: "verification" } });
    expect(slot("retry")).toHaveTextContent("We could not check that it's you");
  });

  it("folds once answered, keeps the focus, and still offers Revoke", () => {
    const { report, slot, onRevoke } = setUp({}, compact);
    button("Approve").focus();
    report({ status: "approved", approval, revocable: true });
    expect(slot("title")).toHaveFocus();
    expect(slot("status")).toHaveTextContent("Approved by Maya Chen");
    expect(slot("summary")).toBeNull();
    fireEvent.click(button("Revoke approval"));
    expect(onRevoke).toHaveBeenCalledOnce();
    openDetails();
    expect(slot("amount")).toHaveTextContent("$180.00");
    expect(slot("scope")).toHaveTextContent("Ticket 4821");
  });

  it("warns that a failed action may have had an effect", () => {
    const { slot } = setUp({ status: "failed", failure: { stage: "action" } }, compact);
    expect(slot("summary")).toHaveTextContent("Check what changed");
  });
});

it("a compact receipt undoes, and says when that failed", () => {
  const onUndo = vi.fn();
  const { update, slot } = mount(ActionReceipt, { receipt: done, onUndo, ...compact });
  fireEvent.click(button("Undo: Give Ada $25"));
  expect(onUndo.mock.calls).toEqual([["a"]]);
  update({ receipt: at("done", { undo: { ...undo, error: "It was spent." } }) });
  expect(slot("summary")).toHaveTextContent(
    "Undo failed, so the action is still in effect It was spent.",
  );
  update({ receipt: at("undone", { undo }) });
  expect(slot("status")).toHaveTextContent("Undone by Maya Chen");
  expect(buttonNames()).toEqual(["Details"]);
});

it.each([
  [{}, "Refunds stop at $2,000.Allowed: Refund a customer · Up to $2,000"],
  [{ allowed: [...blocked.allowed, { text: "Give credit" }] }, "Refunds stop at $2,000."],
  [{ mode: "advisory" }, "It went ahead. If blocking were turned on, it would have been stopped."],
  [
    { text: undefined, detail: "git push", reason: { code: "skill" }, allowed: [] },
    "The agent tried to do this, and it did not run.git push",
  ],
])("a compact notice with %j says %s", (fields, text) => {
  const { slot } = mount(BlockedNotice, { blocked: { ...blocked, ...fields }, ...compact });
  expect(slot("summary").textContent).toBe(text);
});

describe.each(["card", "compact"])("as a %s", (variant) => {
  it("says nothing of a way back that is not known", () => {
    const asked = setUp({ reversible: undefined }, { variant });
    const ran = mount(ActionReceipt, { receipt: { ...done, reversible: undefined }, variant });
    screen.queryAllByRole("button", { name: /^Details/ }).forEach((it) => fireEvent.click(it));
    expect(document.body).not.toHaveTextContent(/be undone|final/);
    expect(asked.warn).not.toHaveBeenCalled();
    ran.update({ receipt: { ...done, reversible: false } });
    expect(ran.container).toHaveTextContent("This can't be undone.");
  });

  it("says who declined", () => {
    const asked = setUp({ status: "declined", declinedBy: maya }, { variant });
    expect(asked.container).toHaveTextContent("Declined by Maya Chen");
    const receipt = at("refused", { confirmation: null, declinedBy: { id: "u", name: "Sam" } });
    const { container } = mount(ActionReceipt, { receipt, variant });
    expect(container).toHaveTextContent(variant === "card" ? "Who declinedSam" : "Declined by Sam");
  });

  it.each([
    [allowance, {}, "$40.50 of $2,000 left Resets Dec 2, 2026, 12:00 AM UTC"],
    [{ remaining: -1, max: 5 }, {}, "0 of 5 left"],
    [
      { ...allowance, currency: "EUR" },
      { locale: "de-DE", timeZone: "America/New_York" },
      "40,50 € of 2.000 € left Resets 1. Dez. 2026, 19:00",
    ],
  ])("says what is left of the total %j", (allowance, language, text) => {
    const props = { blocked: { ...blocked, allowance }, variant, ...language };
    expect(mount(BlockedNotice, props).slot("allowance")).toHaveTextContent(text);
  });

  it("leaves out an allowance that has no numbers, and warns", () => {
    const props = { blocked: { ...blocked, allowance: { remaining: "some" } }, variant };
    const { slot, warn } = mount(BlockedNotice, props);
    expect(slot("allowance")).toBeNull();
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("blocked.allowance"));
  });
});
