import { act, fireEvent, screen } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, it, vi } from "vitest";
import { tierLabels } from "../capability-statement/test-support/statement";
import { button, buttonNames, latinIn, mount, pseudoLanguage } from "../test-support/panel";
import { TierChooser, tierChooserLabels } from "./index";

const draft = { id: "draft", tier: "auto", text: "Draft a reply", limit: "Not sent" };
const radio = (name) => screen.getByRole("radio", { name });

function setUp(row = {}, props = {}) {
  const callbacks = { onChoose: vi.fn(), onClose: vi.fn(), ...props };
  const capability = { ...draft, ...row };
  return { ...callbacks, ...mount(TierChooser, { capability, tierLabels, ...callbacks }) };
}

function slowSave() {
  const reply = Promise.withResolvers();
  return { ...reply, ...setUp({}, { onChoose: vi.fn(() => reply.promise) }) };
}

it("is a dialog that is named after the row and takes the focus", () => {
  const { update } = setUp();
  expect(screen.getByRole("dialog", { name: "Draft a reply" })).toHaveTextContent("Not sent");
  expect(screen.getByRole("radiogroup", { name: "Choose what the agent does" })).toBeVisible();
  expect(radio("On its own Default")).toBeChecked();
  expect(screen.getByRole("dialog")).toHaveFocus();
  update({ capability: undefined });
  expect(screen.queryByRole("dialog")).toBeNull();
});

it("changes nothing until Save, then reports the tier and closes", async () => {
  const { onChoose, onClose } = setUp();
  await user.click(radio("Never"));
  await user.click(radio("Asks first"));
  expect(onChoose).not.toHaveBeenCalled();
  await user.click(button("Save"));
  expect(onChoose.mock.calls).toEqual([["draft", "ask"]]);
  expect(onClose.mock.calls).toEqual([[]]);
});

it("reports no tier when the person goes back to the policy's", async () => {
  const { onChoose } = setUp({ tier: "never", policyTier: "ask" });
  expect(radio("Never")).toBeChecked();
  await user.click(radio("Asks first Default"));
  await user.keyboard("{Enter}");
  expect(onChoose.mock.calls).toEqual([["draft", undefined]]);
});

it("disables a tier that is looser than the policy's, and says why", () => {
  setUp({ tier: "never", policyTier: "ask" });
  expect(radio("On its own")).toBeDisabled();
  expect(radio("On its own")).toHaveAccessibleDescription(/^Not available/);
  expect(radio("Never")).toHaveAccessibleDescription("Not even if asked");
});

it.each(["Save", "Cancel"])("only closes on %s when the tier is unchanged", async (name) => {
  const { onChoose, onClose } = setUp();
  await user.click(button(name));
  expect(onChoose).not.toHaveBeenCalled();
  expect(onClose).toHaveBeenCalledOnce();
});

it("saves once, and stays open until the choice is stored", async () => {
  const { onChoose, onClose, resolve } = slowSave();
  await user.click(radio("Never"));
  await user.click(button("Save"));
  await user.click(button("Saving…"));
  await user.click(button("Cancel"));
  expect(onChoose).toHaveBeenCalledOnce();
  expect(onClose).not.toHaveBeenCalled();
  await act(async () => resolve());
  expect(onClose).toHaveBeenCalledOnce();
});

it("announces a failed save, and keeps the selection", async () => {
  const { onClose, reject } = slowSave();
  await user.click(radio("Never"));
  await user.click(button("Save"));
  await act(async () => reject(new Error("Offline")));
  expect(screen.getByRole("status")).toHaveTextContent("We could not save your change");
  expect(radio("Never")).toBeChecked();
  expect(button("Save")).toHaveFocus();
  expect(onClose).not.toHaveBeenCalled();
});

it("does not close the next row when an earlier save ends", async () => {
  const { onClose, resolve, update } = slowSave();
  await user.click(radio("Never"));
  await user.click(button("Save"));
  update({ capability: { id: "tag", tier: "ask", text: "Tag a ticket" } });
  await act(async () => resolve());
  expect(onClose).not.toHaveBeenCalled();
  expect(radio("Asks first Default")).toBeChecked();
});

it("ignores the second click of the double click that opened it", () => {
  const { onClose } = setUp();
  fireEvent.click(button("Cancel"), { detail: 2 });
  expect(onClose).not.toHaveBeenCalled();
});

it.each([{ tier: "sometimes" }, { policyTier: "never" }, { policyTier: "x" }, { id: null }])(
  "offers no tier for a row with %j",
  (row) => {
    const { warn } = setUp(row);
    expect(screen.queryByRole("radio")).toBeNull();
    expect(buttonNames()).toEqual(["Cancel"]);
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("capability needs an id"));
  },
);

it("shows neither a disclaimer nor a direction override", () => {
  const { slot } = setUp({ text: "You are responsible for drafts", limit: "a\u202eb" });
  expect(slot("title")).toHaveTextContent(/^draft$/);
  expect(slot("limit")).toHaveTextContent(String.raw`a\u202eb`);
});

it("takes all of its own text from labels", () => {
  const tier = { title: "一", note: "二" };
  const { container } = setUp(
    { tier: "ask", text: "三", limit: "四" },
    { ...pseudoLanguage(tierChooserLabels), tierLabels: { auto: tier, ask: tier, never: tier } },
  );
  expect(latinIn(container)).toEqual([]);
});
