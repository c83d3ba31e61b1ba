// @vitest-environment jsdom
import "../test-support/page.tsx";
import { expect, it, vi } from "vitest";
import { firstDraft } from "../draft.ts";
import released from "../fixtures/released.json";
import { toHash } from "../link.ts";
import { disk, records } from "../test-support/database.ts";
import { Session } from "./session.ts";

vi.mock("./database.ts", () => import("../test-support/database.ts"));

const rowsOf = (text) => [{ ...firstDraft.rows[0], text }];
const firstRow = ({ state }) => state.draft.rows[0].text;
const savedRows = async (session) =>
  (await session.list()).map(({ draft }) => draft.rows[0].text).sort();

async function load(hash = "") {
  history.replaceState(null, "", `/${hash}`);
  const session = new Session();
  await session.followAddress();
  return session;
}

async function write(session, text) {
  session.change({ rows: rowsOf(text) });
  await session.list();
  return session;
}

it("opens the last draft in a new tab, with its Undo", async () => {
  await write(await write(await load(), "First"), "Second");
  sessionStorage.clear();
  const next = await load();
  expect(firstRow(next)).toBe("Second");
  next.undo();
  expect(firstRow(next)).toBe("First");
  await next.list();
});

it("keeps one's own draft while a shared one is opened and edited", async () => {
  await write(await load(), "Mine");
  const session = await load(await toHash({ ...firstDraft, rows: rowsOf("Theirs") }));
  const { action } = session.state.message;
  expect(firstRow(session)).toBe("Theirs");
  await write(session, "Theirs, edited");
  expect(await savedRows(session)).toEqual(["Mine", "Theirs, edited"]);
  action.run();
  expect(firstRow(session)).toBe("Mine");
});

it("keeps one's own draft on screen when a link is damaged", async () => {
  await write(await load(), "Mine");
  const session = await load("#draft=1.H4sI");
  expect(session.state.message.text).toMatch("This link is damaged");
  expect(firstRow(session)).toBe("Mine");
});

it("keeps the work of two tabs on one draft", async () => {
  const one = await write(await load(), "Start");
  const other = await load();
  await write(one, "From one");
  await write(other, "From the other");
  expect(await savedRows(one)).toEqual(["From one", "From the other"]);
});

it("keeps an unsaved draft within reach of Undo when another is opened", async () => {
  disk.isFull = true;
  const session = await write(await load(), "Unsaved");
  session.open();
  session.undo();
  expect(firstRow(session)).toBe("Unsaved");
  await session.list();
});

it("leaves a record of a later version as it is", async () => {
  const later = { version: 2, id: "later" };
  records.set("later", later);
  sessionStorage.setItem("upfront-playground", "later");
  expect(await savedRows(await write(await load(), "Mine"))).toEqual(["Mine"]);
  expect(records.get("later")).toBe(later);
});

it("opens the links that version 0.1 made", async () => {
  expect(firstRow(await load(released.rowsLink))).toBe("Find a parcel");
  const { draft } = (await load(released.filesLink)).state;
  expect(draft).toMatchObject({ source: "files", files: [{ name: "mine.json" }] });
});

it("takes over the draft that version 0.1 kept for the tab, once", async () => {
  sessionStorage.setItem("upfront-playground", released.tabDraft);
  await load(released.rowsLink);
  const session = await load();
  expect(session.state.draft.files).toMatchObject([{ name: "mine.json" }]);
  expect(await savedRows(session)).toEqual(["Find a parcel"]);
});
