import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { firstDraft } from "./draft.ts";
import { fromHash, MAX_BYTES, toHash } from "./link.ts";

const hashOf = (json) => `#draft=1.${gzipSync(json).toString("base64url")}`;

it("restores a draft whole, whatever its text", async () => {
  const draft = {
    ...firstDraft,
    theme: "dark",
    rows: [{ ...firstDraft.rows[0], text: 'ردّ "100%" #1 \n 😀' }],
  };
  expect(await fromHash(await toHash(draft))).toEqual(draft);
});

it("opens a link of version 1", async () => {
  const label = { title: "T", note: "N" };
  const draft = {
    source: "rows",
    status: "stale",
    width: "360",
    theme: "light",
    showToolIds: true,
    tierLabels: { auto: label, ask: label, never: label },
    rows: [{ id: "a", tier: "ask", text: "Pay", limit: "$5", toolId: "pay", note: "" }],
    samples: [{ id: "s", request: "Go", steps: [{ id: "t", tier: "never", text: "Stop" }] }],
    files: [{ id: "f", name: "tools.json", text: "[]" }],
  };
  expect(await fromHash(hashOf(JSON.stringify(draft)))).toEqual(draft);
});

it.each([
  ["cut short", (hash) => hash.slice(0, -12)],
  ["changed", (hash) => hash.slice(0, 60) + (hash[60] === "A" ? "B" : "A") + hash.slice(61)],
  ["empty", () => "#draft="],
  ["not a draft", () => hashOf('{"rows":1}')],
  [
    "past the limit once unpacked",
    () => hashOf(JSON.stringify(firstDraft) + " ".repeat(MAX_BYTES)),
  ],
])("says that a link is damaged when it is %s", async (_, damage) => {
  await expect(fromHash(damage(await toHash(firstDraft)))).rejects.toThrow("This link is damaged");
});

it("names a version that it does not read", async () => {
  await expect(fromHash("#draft=2.abc")).rejects.toThrow("version 2");
});

it("makes no link that it could not open", async () => {
  const files = [{ id: "f", name: "big", text: " ".repeat(MAX_BYTES) }];
  await expect(toHash({ ...firstDraft, files })).rejects.toThrow("too much for a link");
});
