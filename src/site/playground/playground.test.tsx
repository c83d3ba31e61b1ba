// @vitest-environment jsdom
import { button, drop, paste, press, previewed } from "./test-support/page.tsx";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { describe, expect, it, vi } from "vitest";
// Loaded here, so that no test has to wait for what the page loads late.
import "../../claude-code/index.ts";
import "./files/merge-files.ts";
import "./review/review-list.tsx";
import { Playground } from "./playground.tsx";
import { disk } from "./test-support/database.ts";
import { listOf, TOOLS } from "./test-support/files.ts";

vi.mock("./drafts/database.ts", () => import("./test-support/database.ts"));

const actions = () => screen.getAllByLabelText("Action").map(({ value }) => value);
const editing = (tool) => screen.findByLabelText(`Edit ${tool}`);

async function openFiles() {
  await press("Read tools and rules");
  fireEvent.click(screen.getByText("Files"));
  return screen.findAllByLabelText("Contents");
}

describe("a review", () => {
  it("goes from a pasted list to none left by keyboard, flagged rows first", async () => {
    render(<Playground />);
    paste(listOf());
    await screen.findByText("4 of 4 tools left to review");
    expect(previewed("ask")).toHaveLength(4);
    expect(previewed("never")).toEqual([]);

    await editing("zork");
    await waitFor(() => expect(screen.getByLabelText("Action")).toHaveFocus());
    await userEvent.clear(screen.getByLabelText("Action"));
    await userEvent.keyboard("{Enter}");
    expect(screen.getByLabelText("Action")).toHaveAccessibleDescription(/Say what the agent does/);
    await userEvent.keyboard("Start a game{Enter}");
    await screen.findByText("3 of 4 tools left to review");
    await press("Accept as Auto");
    await screen.findByText("2 of 4 tools left to review");
    await userEvent.keyboard("{Tab}{ArrowRight}{Enter}");
    await screen.findByText("1 of 4 tools left to review");

    await userEvent.selectOptions(screen.getByLabelText("Limit", { selector: "select" }), "amount");
    await userEvent.type(screen.getByLabelText("Value"), "$1,5{Enter}");
    expect(screen.getByLabelText("Value")).toHaveAccessibleDescription(/Enter an amount/);
    await userEvent.keyboard("00{Enter}");
    await screen.findByText("4 tools, none left to review");
    await waitFor(() => expect(button("Download policy")).toHaveFocus());
    expect(["auto", "ask", "never"].map(previewed)).toEqual([
      ["Read an email"],
      ["Refund a customerUp to $1,500", "Start a game"],
      ["Send an email", "Refund a customerOver $1,500"],
    ]);
  });

  it("goes to a row from Change in the preview, in either mode", async () => {
    render(<Playground />);
    await press(/^Change.*Refund a customer/);
    expect(screen.getByDisplayValue("Refund a customer")).toHaveFocus();
    drop({ "mail.json": listOf() });
    await editing("zork");
    await press(/^Change.*Send an email/);
    expect(screen.getByDisplayValue("Send an email")).toHaveFocus();
  });

  it("says when a policy leaves tools with no rule, and offers to have them ask", async () => {
    render(<Playground />);
    drop({
      "mail.json": listOf(),
      "p.yaml": "version: 1\nrules:\n  - { tool: refund, tier: ask }",
    });
    await screen.findByText("The policy has no rule for 3 tools");
    await press("Ask first instead");
    await waitFor(() => expect(previewed("ask")).toHaveLength(4));
  });

  it("says that the host's settings decide a tier", async () => {
    render(<Playground />);
    const permissions = { defaultMode: "default", ask: ["mcp__mail__zork"] };
    drop({ "mail.json": listOf(), "settings.json": JSON.stringify({ permissions }) });
    await editing("mcp__mail__zork");
    fireEvent.click(screen.getByLabelText("Auto"));
    await screen.findByText(
      /The tier stays Ask, because a policy can't loosen Claude Code's.*settings\.json:1/,
    );
  });

  it("does not judge a list typed over the example's by the example's policy", async () => {
    render(<Playground />);
    const [tools] = await openFiles();
    fireEvent.change(tools, { target: { value: listOf() } });
    await screen.findByText("4 of 4 tools left to review");
    expect(previewed("ask")).toHaveLength(4);
  });

  it("accepts, closes and exports nothing while a limit is unfinished", async () => {
    render(<Playground />);
    paste(listOf());
    await editing("zork");
    await press(/^Refund a customer/);
    await userEvent.selectOptions(screen.getByLabelText("Limit"), "amount");
    await userEvent.type(screen.getByLabelText("Value"), "$5,0");
    for (const tier of ["Never", "Auto"]) await userEvent.click(screen.getByLabelText(tier));
    await waitFor(() => expect(previewed("auto")).toHaveLength(1));

    const names = ["Accept 3 unflagged", "Download policy", "Copy code", /^Send an email/];
    for (const name of names) {
      await userEvent.click(button(name));
      expect(screen.getByText(/^Finish this row first. Enter an amount/)).toBeVisible();
      expect(screen.getByLabelText("Value")).toHaveFocus();
      await press("Dismiss");
    }
    expect(fireEvent(window, new Event("beforeunload", { cancelable: true }))).toBe(false);
    await userEvent.type(screen.getByLabelText("Value"), "00");
    await userEvent.click(button("Accept 3 unflagged"));
    await screen.findByText("1 of 4 tools left to review");
    expect(previewed("auto")).toEqual(["Refund a customerUp to $5,000"]);
  });

  it("shows why a guard would not start, and notices a tier that is edited in the file", async () => {
    render(<Playground />);
    const [, policy] = await openFiles();
    await screen.findByText("10 tools, none left to review");
    const value = policy.value.replace("auto\n    text: Tag", "ask\n    text: Tag");
    fireEvent.change(policy, {
      target: { value: value.replace("accounts.delete", "accounts.delte") },
    });
    const error = await screen.findByText(
      /^policy\.yaml:\d+: rules\[9\] matches no tool.*accounts\.delete/,
    );
    expect(error.closest("[role=alert]")).toHaveTextContent("A guard will not start");
    expect(screen.getByText("Tier or limit changed").closest("li")).toHaveTextContent(
      "tickets.tag",
    );
  });

  it("accepts no row for an Enter key that is held down", async () => {
    render(<Playground />);
    paste(listOf());
    await editing("zork");
    const isSubmitted = (repeat) =>
      fireEvent.keyDown(screen.getByLabelText("Action"), { key: "Enter", repeat });
    expect([false, true].map(isSubmitted)).toEqual([true, false]);
  });

  it("puts tools in one row, and removes the rule of a tool that is gone", async () => {
    render(<Playground />);
    paste(listOf());
    await editing("zork");
    await userEvent.click(screen.getByText("Put other tools in this row"));
    await userEvent.click(await screen.findByLabelText(/refund$/));
    await press("Add 1 tool to this row");
    await waitFor(() => expect(previewed("ask")).toHaveLength(3));

    paste(listOf(TOOLS.slice(1)));
    fireEvent.click(await screen.findByLabelText("Remove rule for read_email"));
    await screen.findByText("Removed the rules for read_email.");
    await waitFor(() => expect(screen.queryByLabelText("Removed tools")).toBeNull());
  });

  it("accepts the unflagged rows at once, and takes that back", async () => {
    render(<Playground />);
    paste(listOf());
    await editing("zork");
    await press("Accept 3 unflagged");
    await screen.findByText("1 of 4 tools left to review");
    await press("Undo that");
    await screen.findByText("4 of 4 tools left to review");
  });
});

describe("written rows", () => {
  it("loses one row to a double click on Remove, and Undo brings it back", async () => {
    render(<Playground />);
    const before = actions();
    for (const detail of [1, 2]) {
      fireEvent.mouseDown(button("Remove row 1"), { detail });
      await act(async () => fireEvent.click(button("Remove row 1"), { detail }));
    }
    expect(actions()).toEqual(before.slice(1));
    await press("Undo");
    expect(actions()).toEqual(before);
  });

  it("keeps focus at the row after Move up and Remove", async () => {
    render(<Playground />);
    await press("Move up: row 3");
    expect(button("Move up: row 2")).toHaveFocus();
    await press("Remove row 1");
    expect(screen.getByText("row 1").closest("fieldset")).toHaveFocus();
  });

  it("puts several tools under one row", async () => {
    render(<Playground />);
    fireEvent.change(screen.getByDisplayValue("orders.lookup"), { target: { value: "a, b" } });
    expect(await screen.findByText(/toolIds: \["a", "b"\][^]*toolCount: 4/)).toBeTruthy();
  });

  it("undoes a run of typing as one step", async () => {
    render(<Playground />);
    await userEvent.type(screen.getByDisplayValue("Look up an order"), " now");
    await press("Undo");
    expect(actions()[0]).toBe("Look up an order");
    await press("Redo");
    expect(actions()[0]).toBe("Look up an order now");
  });
});

describe("messages", () => {
  it("copies nothing where there are no rows", async () => {
    render(<Playground />);
    for (let row = 0; row < 3; row++) await press("Remove row 1");
    await press("Copy code");
    expect(screen.getByText("There are no rows yet, so nothing was copied.")).toBeTruthy();
  });

  it("says where the code is when copying fails, until the next edit", async () => {
    render(<Playground />);
    await press("Copy code");
    await screen.findByText("The browser did not allow copying. The code is below the preview.");
    await userEvent.click(screen.getByLabelText("Show tool ids"));
    expect(screen.queryByText(/did not allow copying/)).toBeNull();
  });

  it("refuses an empty file, and keeps pasted text that it cannot read", async () => {
    render(<Playground />);
    drop({ "empty.json": "" });
    await screen.findByText(/^Nothing was added\. empty\.json: The file is empty/);
    paste('{"tools": [');
    await screen.findByDisplayValue('{"tools": [');
  });

  it("refuses a policy that was saved as Windows-1252, with the line", async () => {
    render(<Playground />);
    drop({ "policy.yaml": Buffer.from("version: 1\n# *@müller.example\n", "latin1") });
    await screen.findByText(/^Nothing was added\. policy\.yaml:2: This is not valid UTF-8/);
  });

  it("offers to keep both of two lists", async () => {
    render(<Playground />);
    drop({ "mail.json": listOf() });
    await editing("zork");
    drop({ "mail.json": listOf(TOOLS.slice(1)) });
    await screen.findByText("Replaced mail.json: 0 new, 0 changed, 1 removed.");
    await press("Keep both");
    await screen.findByText("mail.json, 2/mail.json");
  });

  it("warns, and asks before leaving, when the draft cannot be saved", async () => {
    disk.isFull = true;
    render(<Playground />);
    await press("Remove row 1");
    await screen.findByText("This draft is not being saved");
    expect(fireEvent(window, new Event("beforeunload", { cancelable: true }))).toBe(false);
  });
});
