import { act, fireEvent, render, screen, waitFor, within } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, describe, expect, it, vi } from "vitest";
import SkillsExample from "./examples/skills";
import {
  announced,
  button,
  choose,
  Connected,
  field,
  fill,
  setUp,
  slots,
  spyHost,
  texts,
  toggle,
} from "./test-support/workbench";

const untilClosed = () => waitFor(() => expect(slots("sheet")).toEqual([]));
const asksBeforeLeaving = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));

async function leaveDraft(user, level, values) {
  await user.click(screen.getByRole("radio", { name: new RegExp(`^${level}`) }));
  await user.click(button("New skill"));
  await fill(user, values);
  await user.click(button("Close"));
  await untilClosed();
}

afterEach(() => localStorage.clear());

it("asks before the page is left, for as long as there is unsaved text", async () => {
  const onUnsavedChange = vi.fn();
  const { user } = await setUp({ onUnsavedChange });
  await choose(user, "tone, Global", "Edit");
  expect(asksBeforeLeaving()).toBe(false);
  await fill(user, { Instructions: "Smile." });
  expect(asksBeforeLeaving()).toBe(true);
  await user.click(button("Close"));
  await untilClosed();
  expect(asksBeforeLeaving()).toBe(true);

  await user.click(button("Continue editing"));
  await user.click(button("Save"));
  await untilClosed();
  expect(asksBeforeLeaving()).toBe(false);
  expect(onUnsavedChange.mock.calls).toEqual([[true], [false]]);
});

it("tells two drafts apart, by place and by name", async () => {
  const { user } = await setUp();
  await leaveDraft(user, "Global", { Name: "parcels" });
  await leaveDraft(user, "Project", { Description: "No name yet" });
  const [first, second] = screen.getAllByRole("button", { name: "Discard" });
  expect(first).toHaveAccessibleDescription(/New skill “parcels” Adds to Global/);
  expect(second).toHaveAccessibleDescription(/New skill Adds to the project Desk/);
});

it("discards one draft on a double click, and can undo that", async () => {
  const { user } = await setUp();
  await leaveDraft(user, "Global", { Name: "parcels" });
  await leaveDraft(user, "Project", { Name: "returns" });
  const [first, second] = screen.getAllByRole("button", { name: "Discard" });
  fireEvent.click(first, { detail: 1 });
  fireEvent.click(second, { detail: 2 });
  expect(texts("notice-title")).toEqual([
    "Discarded: New skill “parcels”",
    "Unsaved draft: New skill “returns”",
  ]);
  expect(announced()).toBe("Discarded: New skill “parcels”");

  await user.click(button("Undo"));
  await user.click(screen.getAllByRole("button", { name: "Continue editing" })[0]);
  expect(field("Name")).toHaveValue("parcels");
});

it("leaves alone a double click that stays on its button, or begins outside", async () => {
  const { user, host } = await setUp();
  const onClick = vi.fn();
  render(<button onClick={onClick}>Outside</button>);
  await user.dblClick(button("Refresh"));
  await user.dblClick(button("Outside"));
  expect(host.list).toHaveBeenCalledTimes(2);
  expect(onClick).toHaveBeenCalledTimes(2);
});

it("brings back what the example's Start again erased", async () => {
  const user = userEvent.setup();
  await act(async () => render(<SkillsExample />));
  await user.click(toggle("escalation, Global"));
  await user.dblClick(button("Start again"));
  expect(toggle("escalation, Global")).toBeChecked();
  await user.click(button("Bring my changes back"));
  expect(toggle("escalation, Global")).not.toBeChecked();
});

it("shows a refusal that comes after the project was changed, and keeps it on its row", async () => {
  const { user, host } = await setUp();
  const pick = (name) => user.selectOptions(screen.getByRole("combobox"), name);
  const request = host.hold("setEnabled");
  await user.click(toggle("refunds, Project"));
  await pick("Trade");
  await request.refuse("Ask an admin.");
  expect(slots("notice")[0]).toHaveTextContent(/refunds is still on\.\s*Ask an admin\./);

  await pick("Desk");
  expect(slots("notice")).toEqual([]);
  expect(toggle("refunds, Project")).toHaveAccessibleDescription(/Ask an admin/);
});

it("announces a rename under the new name", async () => {
  const { user } = await setUp();
  await choose(user, "tone, Global", "Edit");
  await fill(user, { Name: "voice" });
  await user.click(button("Save"));
  await untilClosed();
  expect(announced()).toBe("voice is saved.");
});

describe("lists that share a store", () => {
  const shared = () => spyHost({ storageKey: "shared" });
  const documentIn = async (host) => (await host.list()).items[0].document;

  /** Opens the editor in one list, and has another save the same item meanwhile. */
  async function editAlongside(typed, savedElsewhere) {
    const view = await setUp({ host: shared() });
    await choose(view.user, "tone, Global", "Edit");
    await fill(view.user, typed);
    const other = shared();
    const [tone] = (await other.list()).items;
    await act(() => other.update(tone, { ...tone.document, ...savedElsewhere }));
    return view;
  }

  it("agree", async () => {
    const { user } = await setUp({ host: shared() });
    const { container } = await act(async () => render(<Connected host={shared()} />));
    await user.click(within(container).getByRole("switch", { name: "tone, Global" }));
    const switches = screen.getAllByRole("switch", { name: "tone, Global", checked: false });
    expect(switches).toHaveLength(2);
  });

  it("keep each other's saves", async () => {
    const { user, host } = await editAlongside(
      { Instructions: "Mine." },
      { description: "Theirs" },
    );
    expect(field("Description")).toHaveValue("Theirs");
    expect(slots("notice")).toEqual([]);
    await user.click(button("Save"));
    expect(await documentIn(host)).toEqual({ name: "tone", description: "Theirs", body: "Mine." });
  });

  it("warn before one saves over a field that the other changed", async () => {
    await editAlongside({ Instructions: "Mine." }, { body: "Theirs." });
    expect(field("Instructions")).toHaveValue("Mine.");
    expect(screen.getByRole("dialog")).toHaveTextContent("changed elsewhere");
  });
});
