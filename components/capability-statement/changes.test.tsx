import { screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { describe, expect, it } from "vitest";
import { button, capabilities, group, manyRows, rowsOf, setUp } from "./test-support/statement";

const announced = () => screen.getByRole("status").textContent;
const withRow = (rows, id, fields) =>
  rows.map((row) => (row.id === id ? { ...row, ...fields } : row));

describe("a row with several tools and a worded limit", () => {
  const row = {
    id: "mail",
    tier: "never",
    text: "Send an email",
    limit: "Only to colleagues",
    condition: "to ends with @acme.com",
    toolIds: ["send", "reply"],
  };

  it("shows only the words by default", () => {
    setUp({ capabilities: [row] });
    expect(group("never")).toHaveTextContent(/^Send an emailOnly to colleagues$/);
  });

  it("shows the exact condition and each tool once with showToolIds", () => {
    const { slot } = setUp({ capabilities: [{ ...row, toolId: "send" }], showToolIds: true });
    expect(slot("row-condition")).toHaveTextContent("Exact rule: to ends with @acme.com");
    expect(slot("tool-id")).toHaveTextContent(/^send, reply$/);
  });
});

describe("a person's choice", () => {
  const forbidden = withRow(capabilities, "refund", { tier: "never", policyTier: "ask" });

  it("says who changed the row, and keeps Change in the never tier", async () => {
    const { onEditPermissions } = setUp({ capabilities: forbidden });
    const [banned, chosen] = rowsOf("never");
    expect(banned).toHaveTextContent(/^Delete an account$/);
    expect(chosen).toHaveTextContent("Changed by you");
    await user.click(within(group("never")).getByRole("button"));
    expect(onEditPermissions.mock.calls).toEqual([["refund"]]);
  });

  it("announces a row that moves, and keeps focus on its Change button", async () => {
    const { update } = setUp();
    await user.click(button("Change: Refund a customer"));
    update({ capabilities: forbidden });
    expect(announced()).toBe("“Refund a customer” moved to “Never”.");
    expect(button("Change: Refund a customer")).toHaveFocus();
    update({ status: "loading" });
    update({ capabilities });
    expect(announced()).toBe("“Refund a customer” moved to “Asks first”.");
  });

  it("does not fold a row that has just moved back to auto", () => {
    const rows = manyRows("auto", 9);
    const { update } = setUp({ capabilities: withRow(rows, "auto8", { tier: "ask" }) });
    update({ capabilities: rows });
    expect(screen.getByText("Do auto 8")).toBeVisible();
    expect(button("Show all (2 more)")).toBeVisible();
  });

  it("lists the choices that no longer apply", () => {
    const unappliedChoices = [
      { id: "mail", tier: "never", text: "Send an email" },
      { id: "orders.edit", tier: "ask" },
    ];
    const { slot } = setUp({ unappliedChoices });
    expect(slot("notice-title")).toHaveTextContent("2 changes that you made no longer apply");
    expect(
      [...slot("unapplied-choices").querySelectorAll("li")].map((it) => it.textContent),
    ).toEqual(["Send an email (you chose “Never”)", "orders.edit (you chose “Asks first”)"]);
  });
});

describe("changes since the person agreed", () => {
  const marked = withRow(
    withRow(manyRows("auto", 30), "auto29", { sinceAgreed: "new" }),
    "auto20",
    { sinceAgreed: "freer" },
  );

  it("marks new and freer rows in words, and never folds them", () => {
    setUp({ capabilities: marked, changes: {}, onEditPermissions: undefined });
    expect(
      rowsOf("auto")
        .slice(6)
        .map((row) => row.textContent),
    ).toEqual(["Do auto 20Allows more than before", "Do auto 29New"]);
    expect(button("Show all (22 more)")).toBeVisible();
    expect(screen.getByText("1 action is new. 1 action allows more than before.")).toBeVisible();
  });

  it("lists what was removed, announces the change and asks for agreement", () => {
    const { update } = setUp({ status: "stale" });
    update({
      status: "ready",
      changes: { removed: [{ id: "a", text: "Pay", limit: "Up to $5" }] },
    });
    expect(screen.getByRole("list", { name: "Removed from the list" })).toHaveTextContent(
      "Pay · Up to $5",
    );
    expect(announced()).toBe("This list has changed since you agreed to it");
    expect(button("Agree and continue")).toBeVisible();
  });

  it("says that no row changed only when none is marked", () => {
    const { slot, update } = setUp({ changes: { noRowChanged: true } });
    expect(slot("notice-title")).toHaveTextContent("Nothing in this list has changed");
    update({ capabilities: marked });
    expect(slot("notice-title")).toHaveTextContent("This list has changed");
  });
});

it("shows every auto row with showAllRows", () => {
  setUp({ capabilities: manyRows("auto", 19), showAllRows: true });
  expect(rowsOf("auto")).toHaveLength(19);
  expect(screen.queryByRole("button", { name: /Show all/ })).toBeNull();
});

it("shows and announces why enabling failed", () => {
  setUp({ enableError: "The server is offline." });
  expect(button("Enable agent")).toHaveAccessibleDescription("The server is offline.");
  expect(announced()).toBe("The server is offline.");
});
