import { screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { describe, expect, it } from "vitest";
import { button, group, manyRows, rowsOf, setUp } from "./test-support/statement";

const steps = (request) =>
  within(screen.getByRole("list", { name: request })).getAllByRole("listitem");
const title = () => screen.getByRole("heading", { level: 2 });

describe("samples", () => {
  it("opens on a press and closes on the next", async () => {
    setUp();
    expect(screen.getByText("Find the order")).not.toBeVisible();
    await user.click(button("Refund my order"));
    expect(screen.getByText("Find the order")).toBeVisible();
    expect(button("Refund my order")).toHaveAttribute("aria-expanded", "true");
    await user.click(button("Refund my order"));
    expect(screen.getByText("Find the order")).not.toBeVisible();
    expect(button("Refund my order")).toHaveAttribute("aria-expanded", "false");
  });

  it("keeps one open at a time", async () => {
    setUp({ defaultOpenSampleId: "refund" });
    expect(screen.getByText("Find the order")).toBeVisible();
    await user.click(button("Close my account"));
    expect(screen.getAllByRole("button", { expanded: true })).toEqual([button("Close my account")]);
    expect(screen.getByText("Find the order")).not.toBeVisible();
  });

  it("links each request to its step list, open or closed", () => {
    setUp({ defaultOpenSampleId: "refund" });
    const controlled = (name) =>
      document.getElementById(button(name).getAttribute("aria-controls"));
    expect(controlled("Refund my order")).toHaveTextContent("Find the order");
    expect(controlled("Close my account")).toHaveTextContent("Find the account");
  });

  it("numbers the steps and names each one's tier in text", () => {
    setUp({ defaultOpenSampleId: "refund" });
    expect(screen.getByRole("list", { name: "Refund my order" }).tagName).toBe("OL");
    expect(steps("Refund my order").map((step) => step.textContent.trim())).toEqual([
      "1Find the orderOn its own",
      "2Send $84 backAsks first Waits for you here",
    ]);
  });

  it("stops at the first never step, and marks the rest as not taken", () => {
    setUp({ defaultOpenSampleId: "close" });
    expect(steps("Close my account").map((step) => step.textContent.trim())).toEqual([
      "1Find the accountOn its own",
      "2Erase itNever Stops here",
      "3Confirm by emailAsks first Not taken",
      "4Erase the backupsNever Not taken",
    ]);
  });

  it("draws no section without samples", () => {
    setUp({ samples: [] });
    expect(screen.queryByText("See what it would do")).toBeNull();
  });
});

describe("Change", () => {
  it("names each Change button after its row", () => {
    setUp();
    expect(within(group("auto")).getByRole("button")).toHaveAccessibleName(
      "Change: Look up an order",
    );
    expect(within(group("ask")).getByRole("button")).toHaveAccessibleName(
      "Change: Refund a customer",
    );
    expect(button(/^Change: Refund/)).toHaveAccessibleDescription("Up to $2,000");
  });

  it("adds the limit to the name where two rows have the same action", () => {
    const refund = (tier, limit) => ({ id: tier, tier, text: "Refund", limit });
    setUp({ capabilities: [refund("auto", "Up to $50"), refund("ask", "Over $50")] });
    expect(button("Change: Refund, Up to $50")).not.toHaveAccessibleDescription();
    expect(button("Change: Refund, Over $50")).not.toHaveAccessibleDescription();
  });

  it("calls back with the row's id and changes nothing itself", async () => {
    const { onEditPermissions, container } = setUp();
    const before = container.innerHTML;
    await user.click(button(/^Change: Refund/));
    expect(onEditPermissions.mock.calls).toEqual([["refund"]]);
    expect(container.innerHTML).toBe(before);
  });

  it("is not offered on a never row", () => {
    setUp();
    expect(within(group("never")).queryByRole("button")).toBeNull();
  });

  it("is off when stale, and says why", async () => {
    const { onEditPermissions } = setUp({ status: "stale" });
    await user.click(button(/^Change: Refund/));
    expect(onEditPermissions).not.toHaveBeenCalled();
    expect(button(/^Change: Refund/)).toHaveAttribute("aria-disabled", "true");
    expect(button(/^Change: Refund/)).toHaveAccessibleDescription(/out of date/);
  });
});

describe("the primary action", () => {
  it("calls onEnable, with no arguments", async () => {
    const { onEnable } = setUp();
    await user.click(button("Enable agent"));
    expect(onEnable.mock.calls).toEqual([[]]);
  });

  it.each(["loading", "error", "stale"])(
    "disables the primary action with a visible reason when %s",
    async (status) => {
      const { onEnable } = setUp({ status });
      await user.click(button("Enable agent"));
      await user.keyboard("{Enter} ");
      expect(onEnable).not.toHaveBeenCalled();
      expect(button("Enable agent")).toHaveFocus();
      expect(button("Enable agent")).toHaveAttribute("aria-disabled", "true");
      expect(button("Enable agent")).toHaveAccessibleDescription(/^You can enable it once/);
      expect(screen.getByText(/^You can enable it once/)).toBeVisible();
    },
  );

  it("can't be pressed again while enabling", async () => {
    const { onEnable } = setUp({ enabling: true });
    await user.click(button("Enabling…"));
    expect(onEnable).not.toHaveBeenCalled();
  });
});

describe("focus", () => {
  it.each([
    ["stale", "Refresh"],
    ["error", "Try again"],
  ])("calls onRefresh when %s", async (status, name) => {
    const { onRefresh } = setUp({ status });
    await user.click(button(name));
    expect(onRefresh.mock.calls).toEqual([[]]);
  });

  it("moves focus to the title when Refresh goes", async () => {
    const { update } = setUp({ status: "stale" });
    await user.click(button("Refresh"));
    update({ status: "loading" });
    expect(title()).toHaveFocus();
  });

  it.each([
    [/^Change: Refund/, { status: "loading" }],
    ["Refund my order", { status: "error" }],
    ["Enable agent", { onEnable: undefined }],
  ])("moves to the title when %s goes", async (name, changes) => {
    const { update } = setUp();
    await user.click(button(name));
    update(changes);
    expect(title()).toHaveFocus();
  });

  it("can be sent to the title by the host, which is plain text before and after", async () => {
    setUp();
    expect(title()).not.toHaveAttribute("tabindex");
    title().focus();
    expect(title()).toHaveFocus();
    await user.click(button("Enable agent"));
    expect(title()).not.toHaveAttribute("tabindex");
  });

  it("is left alone once the reader has moved on", async () => {
    const { update } = setUp({ status: "stale" });
    await user.click(button("Refresh"));
    await user.click(document.body);
    update({ status: "loading" });
    expect(document.body).toHaveFocus();
  });
});

describe("long lists", () => {
  it("folds auto rows past six behind Show all, which says how many", async () => {
    setUp({ capabilities: manyRows("auto", 10) });
    expect(rowsOf("auto")).toHaveLength(6);
    await user.click(button("Show all (4 more)"));
    expect(rowsOf("auto")).toHaveLength(10);
    expect(button("Show fewer")).toHaveFocus();
    expect(button("Show fewer")).toHaveAttribute("aria-expanded", "true");
    await user.click(button("Show fewer"));
    expect(rowsOf("auto")).toHaveLength(6);
  });

  it("does not fold exactly six", () => {
    setUp({ capabilities: manyRows("auto", 6) });
    expect(screen.queryByRole("button", { name: /Show all/ })).toBeNull();
  });

  it.each(["ask", "never"])("never folds %s rows", (tier) => {
    setUp({ capabilities: manyRows(tier, 20) });
    expect(rowsOf(tier)).toHaveLength(20);
  });
});
