import { act, fireEvent, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { describe, expect, it, vi } from "vitest";
import { button, buttonNames } from "../test-support/panel";
import { action, approval, purpose, setUp } from "./test-support/request";

const narrow = () => screen.getByRole("radio", { name: /This action only/ });
const wide = () => screen.getByRole("radio", { name: /Ticket 4821.*until Dec 1, 2026, 10:30 AM/ });
const wait = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

describe("the scope", () => {
  it.each([[[action, purpose]], [[purpose, action]], [[purpose]]])(
    "is this action by default, in whatever order the scopes come",
    async (scopes) => {
      const { onApprove } = setUp({ scopes });
      expect(screen.getAllByRole("radio")).toEqual([narrow(), wide()]);
      expect(narrow()).toBeChecked();
      await userEvent.click(button("Approve"));
      expect(onApprove.mock.calls).toEqual([[action]]);
    },
  );

  it("is a named radio group that says how to revoke", async () => {
    setUp();
    const group = screen.getByRole("radiogroup", { name: "What your approval covers" });
    expect(group).toHaveAccessibleDescription(/until the action starts.*Go to Settings/);
    await userEvent.click(wide());
    expect(group).toHaveAccessibleDescription(/at any time.*Go to Settings/);
  });

  it("points to its own Revoke button when no place is given", () => {
    const { slot } = setUp({ revokeAt: undefined });
    expect(slot("revocation")).toHaveTextContent("A Revoke button appears here");
  });

  it("is stated, with no choice, when there is only one", () => {
    const { slot } = setUp({ scopes: [action] });
    expect(screen.queryByRole("radio")).toBeNull();
    expect(slot("scope")).toHaveTextContent("This action only");
  });

  it("keeps the choice when the same request is reported again", async () => {
    const { onApprove, report } = setUp();
    await userEvent.click(wide());
    report({});
    await userEvent.click(button("Approve"));
    expect(onApprove.mock.calls).toEqual([[purpose]]);
  });

  it.each([{ id: "r2" }, { scopes: [action, { ...purpose, until: "2027-01-01T00:00:00Z" }] }])(
    "goes back to the narrowest after %j",
    async (change) => {
      const { report } = setUp();
      await userEvent.click(wide());
      report(change);
      expect(narrow()).toBeChecked();
    },
  );

  it("can't be changed while verifying", async () => {
    setUp({ status: "verifying", control: "step-up" });
    await userEvent.click(wide());
    expect(narrow()).toBeChecked();
  });
});

describe("pressing", () => {
  it.each([
    (approve) => userEvent.dblClick(approve),
    (approve) => userEvent.type(approve, "{Enter}{Enter} "),
    (approve) => act(() => [approve.click(), approve.click()]),
  ])("approves once on a double press", async (pressTwice) => {
    const { onApprove } = setUp();
    await pressTwice(button("Approve"));
    expect(onApprove).toHaveBeenCalledOnce();
  });

  it("gives one answer, even if the request is reported again meanwhile", () => {
    const { onApprove, onDecline, report } = setUp();
    fireEvent.click(button("Decline"));
    report({});
    fireEvent.click(button("Approve"));
    expect(onDecline.mock.calls).toEqual([[]]);
    expect(onApprove).not.toHaveBeenCalled();
  });

  it("does not let a double click reach the next request", () => {
    const { onApprove, report } = setUp();
    fireEvent.click(button("Approve"), { detail: 1 });
    report({ id: "r2" });
    fireEvent.click(button("Approve"), { detail: 2 });
    expect(onApprove).toHaveBeenCalledOnce();
    fireEvent.click(button("Approve"), { detail: 1 });
    expect(onApprove).toHaveBeenCalledTimes(2);
  });

  it("ignores an Enter key that is held down", () => {
    setUp();
    expect(fireEvent.keyDown(button("Approve"), { key: "Enter", repeat: true })).toBe(false);
    expect(fireEvent.keyDown(button("Approve"), { key: "Enter" })).toBe(true);
  });

  it("holds while the answer is on its way, and comes back if nothing came of it", async () => {
    vi.useFakeTimers();
    setUp({}, { onApprove: () => new Promise((resolve) => setTimeout(resolve, 5000)) });
    fireEvent.click(button("Approve"));
    await wait(4000);
    expect(button("Approve")).toHaveAttribute("aria-disabled", "true");
    await wait(1000);
    expect(button("Approve")).not.toHaveAttribute("aria-disabled");
  });

  it("can decline while verifying, however long the check takes", () => {
    const onApprove = () => new Promise(() => {});
    const { onDecline, report } = setUp({ control: "review" }, { onApprove });
    fireEvent.click(button("Send for review"));
    report({ status: "verifying" });
    fireEvent.click(button("Decline"));
    expect(onDecline).toHaveBeenCalledOnce();
  });

  it("can try again after a failed verification", () => {
    const { onApprove, report, slot } = setUp({ control: "step-up" });
    fireEvent.click(button("Verify and approve"));
    report({ status: "verifying" });
    report({ failure: { stage: "verification", message: "Wrong code." } });
    expect(slot("retry")).toHaveTextContent("Wrong code. Nothing has run.");
    fireEvent.click(button("Verify and approve"));
    expect(onApprove).toHaveBeenCalledTimes(2);
  });

  it("revokes once", async () => {
    const { onRevoke } = setUp({ status: "approved", approval, revocable: true });
    await userEvent.dblClick(button("Revoke approval"));
    expect(onRevoke.mock.calls).toEqual([[]]);
  });

  it("draws no button that has no callback", () => {
    const { slot } = setUp({}, { onApprove: undefined, onDecline: undefined });
    expect(buttonNames()).toEqual(["Exact call"]);
    expect(slot("note")).toBeVisible();
  });
});

describe("focus", () => {
  it("never takes focus onto Approve", () => {
    const { report, slot } = setUp();
    expect(document.body).toHaveFocus();
    button("Approve").focus();
    report({ id: "r2" });
    expect(slot("title")).toHaveFocus();
  });

  it.each(["verifying", "working"])(
    "disables Approve in place, with its reason, while %s",
    (status) => {
      const { onApprove, report } = setUp({ control: "step-up" });
      const approve = button("Verify and approve");
      approve.focus();
      report({ status, approval });
      fireEvent.click(approve);
      expect(approve).toHaveFocus();
      expect(approve).toHaveAccessibleDescription(/identity check|doing this now/);
      expect(onApprove).not.toHaveBeenCalled();
    },
  );

  it.each(["approved", "declined", "expired", "failed"])(
    "moves focus to the title when the buttons go",
    (status) => {
      const { report, slot } = setUp();
      button("Approve").focus();
      report({ status, approval, revocable: status === "approved" });
      expect(slot("title")).toHaveFocus();
    },
  );
});
