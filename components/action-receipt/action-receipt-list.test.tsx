import { fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, it, vi } from "vitest";
import { button, latinIn, mount, pseudoLanguage } from "../test-support/panel";
import { actionReceiptLabels, ActionReceiptList } from "./index";
import { at, done } from "./test-support/receipt";

const tagged = { ...done, id: "b", text: "Tag the ticket" };
const titles = () => screen.getAllByRole("heading", { level: 3 }).map((it) => it.textContent);

function setUp(receipts, props = {}) {
  const onUndo = vi.fn();
  return { onUndo, ...mount(ActionReceiptList, { receipts, onUndo, ...props }) };
}

it("lists receipts in the order given, each under its own heading", () => {
  const { slot } = setUp([tagged, done]);
  expect(screen.getByRole("list", { name: "What this agent did" }).children).toHaveLength(2);
  expect(titles()).toEqual(["Tag the ticket", "Give Ada $25"]);
  expect(slot("count")).toHaveTextContent("2 actions");
});

it("says so when it is empty", () => {
  expect(setUp([]).slot("empty")).toHaveTextContent("Nothing yet");
});

it("links each Details button to its receipt, open or closed", async () => {
  setUp([tagged, done], { defaultOpenId: "b" });
  expect(button("Details: Tag the ticket")).toHaveAttribute("aria-expanded", "true");
  const toggle = button("Details: Give Ada $25");
  const details = document.getElementById(toggle.getAttribute("aria-controls"));
  expect(details).not.toBeVisible();
  await userEvent.click(toggle);
  expect(details).toBeVisible();
  expect(details).toHaveTextContent(/Who confirmedMaya Chen.*This can be undone/);
});

it("shows what needs a person without being opened", () => {
  setUp([at("unknown"), { ...tagged, undo: { error: "Locked." } }]);
  expect(screen.getByText(/Check before trying again/)).toBeVisible();
  expect(screen.getByText("Locked.")).toBeVisible();
});

it("names each Undo after its action, and disables only the one pressed", () => {
  const { onUndo } = setUp([tagged, done]);
  for (const action of ["Tag the ticket", "Tag the ticket", "Give Ada $25"]) {
    fireEvent.click(button(`Undo: ${action}`));
  }
  expect(onUndo.mock.calls).toEqual([["b"], ["a"]]);
});

it("keeps the reader's place in the list when Undo goes", () => {
  const { update } = setUp([tagged, done]);
  button("Undo: Give Ada $25").focus();
  update({ receipts: [at("undone"), tagged] });
  expect(screen.getByRole("heading", { name: "Give Ada $25" })).toHaveFocus();
});

it("announces only what changed, from one live region", () => {
  const { update } = setUp([done]);
  const region = screen.getByRole("status");
  expect(region).toBeEmptyDOMElement();
  update({ receipts: [done, tagged] });
  expect(region.textContent).toBe("Done: Tag the ticket");
  update({ receipts: [at("undone"), tagged] });
  expect(region.textContent).toBe("Undone: Give Ada $25");
  update({ receipts: [..."wxyz"].map((id) => ({ ...done, id })) });
  expect(screen.getByRole("status").textContent).toBe("4 actions");
});

it("drops no receipt that is repeated or unreadable, and warns once", () => {
  const { warn } = setUp([done, done, null, { ...tagged, version: 2 }]);
  expect(screen.getAllByRole("listitem")).toHaveLength(4);
  expect(screen.getAllByText("This receipt can't be read.")).toHaveLength(2);
  expect(warn).toHaveBeenCalledOnce();
});

it("does not claim that nothing happened when it has no list", () => {
  const { slot, warn } = setUp(undefined);
  expect(slot("empty")).toBeNull();
  expect(slot("notice")).toHaveTextContent("The receipts can't be shown.");
  expect(warn).toHaveBeenCalledOnce();
});

const bare = { version: 1, id: "1", reversible: true, result: { status: "done" } };

it.each([[[]], [null], [[bare, null]]])("leaves no English under a pseudo-locale", (receipts) => {
  expect(latinIn(setUp(receipts, pseudoLanguage(actionReceiptLabels)).container)).toEqual([]);
});
