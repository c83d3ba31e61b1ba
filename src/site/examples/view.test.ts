import { expect, it } from "vitest";
import { readView, writeView } from "./view.ts";

it("writes a view as the address that reads back as it", () => {
  const view = { example: "stale", width: 480, theme: "dark" };
  expect(writeView(view)).toBe("?example=stale&width=480&theme=dark");
  expect(readView(writeView(view))).toEqual(view);
  expect(writeView({ example: "stale" })).toBe("?example=stale");
});

it.each([
  ["?width=480px", { width: 480 }],
  ["?width=10", { width: 320 }],
  ["?width=99999", { width: 1024 }],
  ["?width=wide&theme=sepia", {}],
  ["?width=-5&example=stale", { example: "stale" }],
])("makes what it can of %s", (search, view) => {
  expect(readView(search)).toEqual(view);
});
