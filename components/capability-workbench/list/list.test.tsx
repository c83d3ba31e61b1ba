import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import { CapabilityWorkbench } from "../index";
import {
  announced,
  button,
  choose,
  Connected,
  item,
  menuItem,
  setUp,
  slots,
  spyHost,
  texts,
  toggle,
} from "../test-support/workbench";

const segment = (name) => screen.getByRole("radio", { name });

describe("the toolbar and the list", () => {
  it("heads each level with its name, path and count, and badges every row", async () => {
    await setUp();
    expect(texts("group-header")).toEqual([
      "Global~/.agents/skills2",
      "Project/desk/.agents/skills1",
    ]);
    expect(texts("level-badge")).toEqual(["Global", "Global", "Project"]);
    expect(screen.getByRole("list", { name: "Project" })).toHaveTextContent("refunds");
    expect(slots("toolbar")).toHaveLength(1);
  });

  it("filters by level from a radio group", async () => {
    const { user } = await setUp();
    await user.click(segment("Project 1"));
    expect(texts("group-title")).toEqual(["Project"]);
    expect(texts("row-name")).toEqual(["refunds"]);
    expect(announced()).toBe("1 item in the list.");
  });

  it("keeps the counts live as someone searches", async () => {
    const { user } = await setUp();
    await user.type(screen.getByRole("searchbox"), "tone");
    expect(texts("segment")).toEqual(["All 1", "Global 1", "Project 0"]);
    expect(texts("group-count")).toEqual(["1", "0"]);
    expect(texts("empty")).toEqual(["Nothing matches “tone”"]);
  });

  it.each(["Gift Cards", "CAFE gift", " (50%) "])("finds a row by %j", async (defaultQuery) => {
    const items = [item("tone"), item("gift-cards", undefined, { description: "Café (50%)" })];
    await setUp({ host: spyHost({ items }), defaultQuery });
    expect(texts("row-name")).toEqual(["gift-cards"]);
  });

  it("lists the picked project", async () => {
    const { user } = await setUp();
    await user.selectOptions(screen.getByRole("combobox", { name: "Project" }), "Trade");
    expect(texts("row-name")).toEqual(["tone", "refunds", "quotes"]);
    expect(texts("group-path")[1]).toBe("/trade/.agents/skills");
  });

  it("gives subagents no filter and no picker", async () => {
    await setUp({ host: spyHost({ kind: "subagent" }), defaultLevel: "project" });
    expect(screen.queryByRole("radiogroup")).toBeNull();
    expect(screen.queryByRole("combobox")).toBeNull();
    expect(texts("group-title")).toEqual(["Global"]);
  });

  it("keeps a server's secrets out of its row", async () => {
    const items = [
      item("a", undefined, { url: "https://me:secret@a.example/secret?key=secret" }),
      item("b", undefined, { command: "serve", args: ["secret"], env: { KEY: "secret" } }),
    ];
    await setUp({ host: spyHost({ kind: "mcp", items }) });
    expect(texts("row-detail")).toEqual(["a.example", "serve"]);
    expect(document.body.innerHTML).not.toContain("secret");
  });

  it("searches rows that are not drawn, and moves focus to those that Show more adds", async () => {
    const items = Array.from({ length: 30 }, (_, index) => item(`skill-${index}`));
    const { user } = await setUp({ host: spyHost({ items }) });
    expect(slots("row")).toHaveLength(20);
    await user.type(slots("search")[0].lastChild, "29");
    expect(texts("row-name")).toEqual(["skill-29"]);
    await user.clear(slots("search")[0].lastChild);
    await user.click(screen.getByText("Show more (10 left)"));
    expect(slots("row")).toHaveLength(30);
    expect(slots("switch")[20]).toHaveFocus();
  });

  it("draws no control whose callback is absent", () => {
    render(<CapabilityWorkbench kind="skill" status="ready" items={[item("tone")]} />);
    expect(document.querySelector("button")).toBeNull();
    expect(texts("row-state")).toEqual(["On"]);
  });
});

describe("loading", () => {
  it("shows skeletons on first paint only, then keeps, dims and announces", async () => {
    const host = spyHost();
    const first = host.hold("list");
    const { user } = await setUp({ host }, { isStrict: false });
    const region = screen.getByRole("status");
    expect(slots("skeleton")).not.toEqual([]);
    await first.answer();
    const rows = slots("row");

    const second = host.hold("list");
    await user.click(button("Refresh"));
    expect(slots("skeleton")).toEqual([]);
    expect(rows.map((row) => row.isConnected)).toEqual([true, true, true]);
    expect(slots("list")[0]).toHaveAttribute("aria-busy", "true");
    expect(region).toHaveTextContent("Refreshing the list.");
    await second.answer();
    expect(region).toHaveTextContent("3 items in the list.");
  });

  it("keeps the rows under a warning when a refresh fails", async () => {
    const { user, host } = await setUp();
    host.list.mockRejectedValueOnce(new Error("Offline."));
    await user.click(button("Refresh"));
    expect(texts("notice")[0]).toMatch(/out of dateOffline\./);
    expect(slots("row")).toHaveLength(3);
    await user.click(button("Try again"));
    expect(slots("notice")).toEqual([]);
    expect(slots("title")[0]).toHaveFocus();
  });

  it("does not pass one project's rows off as another's", async () => {
    const { user, host } = await setUp();
    const load = host.hold("list");
    await user.selectOptions(screen.getByRole("combobox"), "Trade");
    await user.click(toggle("refunds, Project"));
    expect(host.setEnabled.mock.calls[0][0].projectPath).toBe("/desk");
    await load.refuse("No such folder.");
    expect(slots("list")).toEqual([]);
    expect(announced()).toBe("The list could not be loaded");
  });

  it("does not reload for a host that is written inline, and follows its kind", async () => {
    const { host, rerender } = await setUp();
    await act(async () => rerender(<Connected host={{ ...host }} />));
    expect(host.list).not.toHaveBeenCalled();
    await act(async () =>
      rerender(<Connected host={spyHost({ kind: "mcp", items: [item("orders")] })} />),
    );
    expect(texts("row-name")).toEqual(["orders"]);
  });
});

describe("a switch", () => {
  it("flips at once, makes only its row busy, and causes no reload", async () => {
    const { user, host } = await setUp();
    const request = host.hold("setEnabled");
    await user.click(toggle("refunds, Project"));
    expect(toggle("refunds, Project")).not.toBeChecked();
    expect(toggle("refunds, Global")).toBeChecked();
    expect([...document.querySelectorAll("[aria-busy=true]")]).toEqual([slots("row")[2]]);

    await user.click(toggle("tone, Global"));
    expect(announced()).toBe("tone is off.");
    await request.answer();
    expect(document.querySelector("[aria-busy=true]")).toBeNull();
    expect(toggle("refunds, Project")).not.toBeChecked();
    expect(host.list).not.toHaveBeenCalled();
    expect(host.update).not.toHaveBeenCalled();
  });

  it("goes back with a message when the host refuses", async () => {
    const { user, host } = await setUp();
    const request = host.hold("setEnabled");
    await user.click(toggle("tone, Global"));
    await request.refuse("Ask an admin.");
    expect(toggle("tone, Global")).toBeChecked();
    expect(toggle("tone, Global")).toHaveAccessibleDescription("tone is still on. Ask an admin.");
    expect(announced()).toBe("tone is still on. Ask an admin.");
    await user.click(toggle("tone, Global"));
    expect(slots("row-refusal")).toEqual([]);
  });
});

describe("the row's menu", () => {
  it.each([
    ["refunds, Project", "project"],
    ["refunds, Global", "global"],
  ])("reveals %s by id, level and project path", async (row, level) => {
    const { user, host } = await setUp();
    await choose(user, row, "Reveal file");
    expect(host.reveal.mock.calls).toEqual([[{ id: "refunds", level, projectPath: "/desk" }]]);
  });

  it("arms Delete first, and says so", async () => {
    const { user, host } = await setUp();
    await choose(user, "refunds, Project", "Delete");
    expect(host.remove).not.toHaveBeenCalled();
    expect(announced()).toBe("Press again to delete");
    await user.click(await menuItem("Press again to delete"));
    expect(texts("level-badge")).toEqual(["Global", "Global"]);
    expect(announced()).toBe("refunds is deleted.");
  });

  it.each(["dblClick", "tripleClick"])("only arms Delete on a %s", async (click) => {
    const { user, host } = await setUp();
    await user.click(button("Actions for tone, Global"));
    await user[click](await menuItem("Delete"));
    expect(await menuItem("Press again to delete")).toBeVisible();
    expect(host.remove).not.toHaveBeenCalled();
  });

  it("disarms after five seconds", async () => {
    const { user } = await setUp();
    await user.click(button("Actions for tone, Global"));
    const entry = await menuItem("Delete");
    vi.useFakeTimers();
    fireEvent.click(entry);
    act(() => vi.advanceTimersByTime(4999));
    expect(entry).toHaveAccessibleName("Press again to delete");
    act(() => vi.advanceTimersByTime(1));
    expect(entry).toHaveAccessibleName("Delete");
  });

  it("disarms when the menu closes", async () => {
    const { user, host } = await setUp({ armedFor: Infinity });
    await choose(user, "tone, Global", "Delete");
    await user.keyboard("{Escape}");
    await waitFor(() => expect(slots("menu")).toEqual([]));
    await choose(user, "tone, Global", "Delete");
    expect(host.remove).not.toHaveBeenCalled();
  });

  it("moves focus past a neighbour that was deleted meanwhile", async () => {
    const items = ["one", "two", "three"].map((name) => item(name));
    const { user, host } = await setUp({ host: spyHost({ items }) });
    const requests = [host.hold("remove"), host.hold("remove")];
    for (const row of ["two, Global", "one, Global"]) {
      await choose(user, row, "Delete");
      await user.click(await menuItem("Press again to delete"));
    }
    for (const request of requests) await request.answer();
    expect(button("Actions for three, Global")).toHaveFocus();
  });

  it("holds a row while it is deleted, and keeps it when that is refused", async () => {
    const { user, host } = await setUp();
    const request = host.hold("remove");
    await choose(user, "tone, Global", "Delete");
    await user.click(await menuItem("Press again to delete"));
    await user.click(toggle("tone, Global"));
    await request.refuse("It is in use.");
    expect(host.setEnabled).not.toHaveBeenCalled();
    expect(texts("row-refusal")).toEqual(["tone was not deleted. It is in use."]);
  });
});
