import { afterEach, expect, it, vi } from "vitest";
import { createDemoHost } from "../index";
import { item } from "../test-support/workbench";

const tone = item("tone");
const open = (options = {}) =>
  createDemoHost({ kind: "skill", items: [tone], storageKey: "demo", ...options });

afterEach(() => localStorage.clear());

it("keeps changes in the browser, with enablement apart from the documents", async () => {
  const onChange = vi.fn();
  await open({ onChange }).setEnabled(tone, false);
  const off = [{ ...tone, enabled: false }];
  expect((await open().list()).items).toEqual(off);
  expect(onChange.mock.calls).toEqual([[off]]);
  const { version, documents } = JSON.parse(localStorage.demo);
  expect(version).toBe(1);
  expect(documents).toEqual([{ id: "tone", level: "global", document: tone.document }]);
});

it("does not hand a deleted item's switch to a new one of the same name", async () => {
  const host = open();
  await host.setEnabled(tone, false);
  await host.remove(tone);
  await host.create(tone, tone.document);
  expect((await host.list()).items).toEqual([tone]);
});

it("refuses a taken name, and gives a freed name an id of its own", async () => {
  const host = open();
  await expect(host.create(tone, tone.document)).rejects.toThrow("That name is taken");
  await host.update(tone, { ...tone.document, name: "voice" });
  await host.create(tone, tone.document);
  expect((await host.list()).items.map(({ id }) => id)).toEqual(["tone-2", "tone"]);
});

it("can be told to be slow, and to refuse", async () => {
  vi.useFakeTimers();
  const host = open();
  const onRefusal = vi.fn();
  host.behave({ delay: 500, refusal: "No." });
  host.remove(tone).catch(onRefusal);
  await vi.advanceTimersByTimeAsync(499);
  expect(onRefusal).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(onRefusal).toHaveBeenCalledWith(new Error("No."));
  host.behave({});
  expect((await host.list()).items).toEqual([tone]);
});

it.each([
  ['{"version":2}', "has version 2, not 1"],
  ['{"version":1,"documents":[null],"disabled":[]}', "is incomplete"],
  ["{", "is not JSON"],
])("leaves the stored text %s alone and says why, until it is reset", async (text, fault) => {
  localStorage.demo = text;
  const host = open();
  await expect(host.list()).rejects.toThrow(fault);
  await expect(host.create(tone, item("new").document)).rejects.toThrow(fault);
  expect(localStorage.demo).toBe(text);
  host.reset();
  expect((await host.list()).items).toEqual([tone]);
});

it("undoes a reset, but not over a change that was made since", async () => {
  const host = open();
  await host.setEnabled(tone, false);
  host.reset();
  host.reset();
  host.undoReset();
  expect((await host.list()).items).toEqual([{ ...tone, enabled: false }]);

  host.reset();
  await open().remove(tone);
  host.undoReset();
  expect((await host.list()).items).toEqual([]);
});

it("opens data as the first release stored it", async () => {
  localStorage.demo = String.raw`{"version":1,"documents":[{"id":"tone","level":"project","projectPath":"/desk","document":{"name":"tone","description":"About tone","body":"Do it."}}],"disabled":["[\"project\",\"/desk\"]tone"]}`;
  const { items } = await open().list("/desk");
  expect(items).toEqual([{ ...item("tone", "/desk"), enabled: false }]);
});
