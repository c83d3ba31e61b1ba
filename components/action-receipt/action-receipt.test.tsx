import { fireEvent, screen, waitFor } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { renderToString } from "react-dom/server";
import { describe, expect, it, vi } from "vitest";
import {
  button,
  buttonNames,
  latinIn,
  MARKUP,
  mount,
  pseudoLanguage,
  withEachField,
} from "../test-support/panel";
import { ActionReceipt, actionReceiptLabels } from "./index";
import { at, done, undo } from "./test-support/receipt";

function setUp(receipt = done, props = {}) {
  const onUndo = vi.fn();
  return { onUndo, ...mount(ActionReceipt, { receipt, onUndo, ...props }) };
}

it("says who did what to what, why it was allowed, who confirmed, when, and the result", () => {
  const { slot, warn } = setUp(done, { timeZone: "Asia/Tokyo", headingLevel: 3 });
  expect(screen.getByRole("heading", { level: 3, name: "Give Ada $25" })).toBeVisible();
  expect(slot("byline")).toHaveTextContent("Support agent, for Maya Chen Dec 1, 2026, 6:31 PM");
  expect(slot("resource")).toHaveTextContent("Account 311");
  expect(slot("reason")).toHaveTextContent("Why it was allowedCredit needs a yes.credit");
  expect(slot("confirmation")).toHaveTextContent("Maya ChenDec 1, 2026, 6:30 PM");
  expect(slot("result")).toHaveTextContent("Balance is $25.");
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  [null, "Nobody. The agent did this on its own."],
  [{ ...done.confirmation, control: "preview" }, "Maya Chen, after a preview"],
  [{ ...done.confirmation, control: "step-up" }, "Maya Chen, after an identity check"],
  [{ ...done.confirmation, control: "review" }, "Maya Chen, after a review"],
  [{ ...done.confirmation, scope: "purpose" }, "similar actions for the same purpose"],
])("claims no more of a confirmation than was given", (confirmation, words) => {
  expect(setUp({ ...done, confirmation }).slot("confirmation")).toHaveTextContent(words);
});

const refused = at("refused", { decision: "refused", confirmation: null });
const STATES = [
  [at("done"), "Done", "This can be undone.", ["Undo"]],
  [at("done", { reversible: false }), "Done", "This can't be undone.", []],
  [at("done", { undoByHand: true }), "Done", "only be undone manually", []],
  [refused, "Refused", /did not run.*Why it was refused.*Nobody\.What/, []],
  [at("failed"), "Failed", "It ran and reported an error.", []],
  [at("unknown"), "Outcome unknown", "Check before trying again.", []],
  [at("undoing", { undo }), "Undoing", "The action is being undone.", ["Undo"]],
  [at("undone", { undo }), "Undone", "Undone by Maya ChenDec 1, 2026, 9:45 AM", []],
  [at("done", { undo: { ...undo, error: "Locked." } }), "Done", "still in effectLocked.", ["Undo"]],
  [at("done", { undo: { ...undo, error: "" } }), "Done", "Undo failed", ["Undo"]],
];

it.each(STATES)("names each state in words and offers Undo only where it can work", (...row) => {
  const [receipt, status, text, buttons] = row;
  const { slot, container } = setUp(receipt);
  expect(slot("status").textContent).toBe(status);
  expect(container).toHaveTextContent(text);
  expect(buttonNames()).toEqual(["Exact call", ...buttons]);
});

describe("Undo", () => {
  it("undoes once on a double press", async () => {
    const { onUndo } = setUp();
    await userEvent.type(button("Undo"), "{Enter}{Enter}");
    expect(onUndo.mock.calls).toEqual([["a"]]);
  });

  it("keeps the focus while undoing, then hands it to the title", () => {
    const { onUndo, update, slot } = setUp();
    button("Undo").focus();
    update({ receipt: at("undoing") });
    fireEvent.click(button("Undo"));
    expect(onUndo).not.toHaveBeenCalled();
    expect(button("Undo")).toHaveFocus();
    expect(button("Undo")).toHaveAccessibleDescription("The action is being undone.");
    update({ receipt: at("undone") });
    expect(slot("title")).toHaveFocus();
  });

  it("works again after it failed, and announces the failure", async () => {
    const { onUndo, update } = setUp();
    fireEvent.click(button("Undo"));
    update({ receipt: at("undoing") });
    await waitFor(() => expect(screen.getByRole("status")).toHaveTextContent("Undoing: Give Ada"));
    update({ receipt: at("done", { undo: { ...undo, error: "Locked." } }) });
    expect(screen.getByRole("status")).toHaveTextContent("Undo failed");
    fireEvent.click(button("Undo"));
    expect(onUndo).toHaveBeenCalledTimes(2);
  });

  it("is not drawn without its callback", () => {
    setUp(done, { onUndo: undefined });
    expect(buttonNames()).toEqual(["Exact call"]);
  });
});

describe("bad props", () => {
  it.each([null, {}, { ...done, version: 2 }])("does not guess at another format", (receipt) => {
    const { slot, warn } = setUp(receipt);
    expect(slot("notice")).toHaveTextContent("This receipt can't be read.");
    expect(buttonNames()).toEqual([]);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("version 1"));
  });

  it("never shows an unknown status as done", () => {
    const { slot, warn } = setUp(at("success"));
    expect(slot("status")).toHaveTextContent("Outcome unknown");
    expect(warn).toHaveBeenCalledOnce();
  });

  it.each([[null], [{}], [[null]], ["text"], [0]])("survives %j in any field", (value) => {
    for (const receipt of withEachField({ ...done, undo: { ...undo, error: "Locked." } }, value)) {
      const html = renderToString(<ActionReceipt receipt={receipt} onUndo={() => {}} />);
      expect(html).not.toMatch(/undefined|NaN|\[object/);
    }
  });
});

const worded = (receipt, text) => ({
  ...receipt,
  ...Object.fromEntries(["id", "text", "capability", "resource", "purpose"].map((k) => [k, text])),
  actor: { id: text },
  onBehalfOf: [{}],
  input: text,
  reason: {},
  confirmation: receipt.confirmation && { control: "review", scope: "purpose" },
  undo: receipt.undo && { error: text },
});

it("leaves no English in any state under a pseudo-locale", () => {
  const { update, container } = setUp(null, pseudoLanguage(actionReceiptLabels));
  expect(latinIn(container)).toEqual([]);
  for (const [receipt] of STATES) {
    update({ receipt: worded(receipt, "█") });
    expect(latinIn(container)).toEqual([]);
  }
});

it("keeps markup and placeholders in any text as text", () => {
  const { container, slot } = setUp(worded({ ...done, undo }, MARKUP));
  expect(container.querySelector("img")).toBeNull();
  expect(slot("actor")).toHaveTextContent(`${MARKUP}, for Not named`);
});

it("shows the note of the person who declined", () => {
  const receipt = at("refused", {
    decision: "refused",
    declinedBy: undo.by,
    declineNote: "Try $10.",
  });
  const { slot } = mount(ActionReceipt, { receipt });
  expect(slot("confirmation")).toHaveTextContent("Who declinedMaya ChenNote to the agentTry $10.");
});
