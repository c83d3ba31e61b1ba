import { screen, waitFor } from "@testing-library/react";
import { describe, expect, it } from "vitest";
import {
  announced,
  button,
  choose,
  field,
  fill,
  item,
  setUp,
  slots,
  spyHost,
  texts,
  toggle,
} from "../test-support/workbench";

const markdown = { Name: "parcels", Description: "Trace one", Instructions: "Ask first." };
const written = { name: "parcels", description: "Trace one", body: "Ask first." };
const untilClosed = () => waitFor(() => expect(slots("sheet")).toEqual([]));

it.each([
  ["skill", "New skill", markdown, written],
  ["subagent", "New subagent", markdown, written],
  [
    "mcp",
    "New server",
    { Name: "parcels", Command: "trace" },
    { name: "parcels", command: "trace" },
  ],
])("creates, edits and deletes a %s", async (kind, action, values, document) => {
  const { user, host } = await setUp({ host: spyHost({ kind, items: [] }) });
  await user.click(button(action));
  await fill(user, values);
  await user.click(button("Save"));
  await untilClosed();
  expect(host.create.mock.calls[0][1]).toStrictEqual(document);

  await user.click(toggle("parcels, Global"));
  await choose(user, "parcels, Global", "Edit");
  await fill(user, { Name: "post" });
  await user.click(button("Save"));
  await untilClosed();
  // The switch is in neither the document nor the edit, and outlasts it.
  expect(host.update.mock.calls[0][1]).toStrictEqual({ ...document, name: "post" });
  expect(toggle("post, Global")).not.toBeChecked();

  await choose(user, "post, Global", "Delete");
  await user.click(screen.getByRole("menuitem", { name: "Press again to delete" }));
  expect(slots("row")).toEqual([]);
  expect(host.list).not.toHaveBeenCalled();
});

it.each([
  ["All 0", "global", "Adds to Global, for every project"],
  ["Global 0", "global", "Adds to Global, for every project"],
  ["Project 0", "project", "Adds to the project Desk"],
])("lands a new item where the filter at %s points, and says where", async (name, level, where) => {
  const { user, host } = await setUp({ defaultQuery: "hides everything" });
  await user.click(screen.getByRole("radio", { name }));
  expect(button("New skill")).toHaveAccessibleDescription(where);
  await user.hover(button("New skill"));
  expect(await screen.findByRole("tooltip")).toHaveTextContent(where);

  await user.click(button("New skill"));
  expect(screen.getByRole("dialog", { name: "New skill" })).toHaveAccessibleDescription(where);
  await fill(user, markdown);
  await user.click(button("Save"));
  expect(host.create.mock.calls[0][0]).toEqual({ level, projectPath: "/desk" });
  await waitFor(() => expect(texts("row-name")[0]).toBe("parcels"));
});

it("ties each error to its field, and moves focus to the first", async () => {
  const { user, host } = await setUp();
  await user.click(button("New skill"));
  await fill(user, { Name: "tone", Instructions: "Smile." });
  expect(slots("field-fault")).toEqual([]);
  await user.click(button("Save"));
  expect(host.create).not.toHaveBeenCalled();
  expect(field("Name")).toHaveFocus();
  expect(field("Name")).toHaveAccessibleDescription(/already has that name/);
  expect(field("Description")).toHaveAccessibleDescription(/Fill this in/);
  await fill(user, { Name: "quotes" });
  expect(field("Name")).toBeValid();
});

it("clears a turn limit with 0, and shows no limit as an empty field", async () => {
  const items = [item("tracer", undefined, { maxTurns: 12 })];
  const { user } = await setUp({ host: spyHost({ kind: "subagent", items }) });
  expect(texts("row-detail")).toEqual(["Up to 12 turns"]);
  await choose(user, "tracer, Global", "Edit");
  await fill(user, { "Turn limit": "0" });
  await user.click(button("Save"));
  await untilClosed();
  expect(texts("row-detail")).toEqual(["No turn limit"]);
  await choose(user, "tracer, Global", "Edit");
  expect(field("Turn limit")).toHaveValue("");
});

describe("what was typed", () => {
  async function startDraft() {
    const view = await setUp();
    await view.user.click(button("New skill"));
    await fill(view.user, markdown);
    return view;
  }

  it("stays when a save fails, which is sent once and can be tried again", async () => {
    const { user, host } = await startDraft();
    const request = host.hold("create");
    await user.dblClick(button("Save"));
    await request.refuse("The disk is full.");
    expect(host.create).toHaveBeenCalledOnce();
    expect(screen.getByRole("dialog")).toHaveTextContent("The disk is full.");
    expect(announced()).toBe("parcels was not saved. The disk is full.");
    expect(field("Instructions")).toHaveValue("Ask first.");
    await user.click(button("Save"));
    await untilClosed();
    expect(slots("notice")).toEqual([]);
  });

  it.each([
    ["Escape", (user) => user.keyboard("{Escape}")],
    ["a click outside", (user) => user.click(slots("scrim")[0])],
    ["Close", (user) => user.click(button("Close"))],
  ])("stays when %s closes the sheet", async (_, close) => {
    const { user } = await startDraft();
    await close(user);
    await untilClosed();
    expect(texts("notice-title")).toEqual(["Unsaved draft: New skill “parcels”"]);
    await user.click(button("New skill"));
    expect(field("Instructions")).toHaveValue("Ask first.");
  });

  it("stays when the save fails after the sheet has closed", async () => {
    const { user, host } = await startDraft();
    const request = host.hold("create");
    await user.click(button("Save"));
    await user.keyboard("{Escape}");
    await untilClosed();
    await request.refuse("Too late.");
    expect(texts("notice-text")).toEqual([
      "Adds to Global, for every project parcels was not saved. Too late.",
    ]);
    await user.click(button("Continue editing"));
    expect(field("Name")).toHaveValue("parcels");
  });

  it("belongs to one item, and goes with Discard", async () => {
    const { user } = await setUp();
    await choose(user, "refunds, Global", "Edit");
    await fill(user, { Instructions: "Changed." });
    await user.click(button("Close"));
    await untilClosed();
    await choose(user, "refunds, Project", "Edit");
    expect(field("Instructions")).toHaveValue("Do it.");
    await user.click(button("Close"));
    await untilClosed();
    await user.click(button("Discard"));
    await choose(user, "refunds, Global", "Edit");
    expect(field("Instructions")).toHaveValue("Do it.");
  });
});

it.each([
  ["clears a search that would hide a new item", "", ""],
  ["keeps a search that was typed while a new item was being saved", "s", "tones"],
])("%s", async (_, typed, expected) => {
  const { user, host } = await setUp({ defaultQuery: "tone" });
  const request = host.hold("create");
  await user.click(button("New skill"));
  await fill(user, markdown);
  await user.click(button("Save"));
  await user.click(button("Close"));
  await untilClosed();
  const search = screen.getByRole("searchbox");
  if (typed) await user.type(search, typed);
  await request.answer();
  expect(search).toHaveValue(expected);
});

it.each([
  ["clears a search that would hide a renamed item", "voice", ""],
  ["keeps a search that still finds a renamed item", "tone-of-voice", "tone"],
])("%s", async (_, name, query) => {
  const host = spyHost({ items: [item("tone", undefined, { description: "How to write" })] });
  const { user } = await setUp({ host, defaultQuery: "tone" });
  await choose(user, "tone, Global", "Edit");
  await fill(user, { Name: name });
  await user.click(button("Save"));
  await untilClosed();
  expect(screen.getByRole("searchbox")).toHaveValue(query);
  await waitFor(() => expect(texts("row-name")).toEqual([name]));
});
