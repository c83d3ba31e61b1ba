import { expect, it } from "vitest";
import { readViews, writeViews } from "./view.ts";

it("writes views as the address that reads back as them", () => {
  const views = [
    { example: "stale", width: 480, theme: "dark" },
    { example: "error", theme: "light", isOutlined: true },
  ];
  expect(writeViews(views)).toBe(
    "?example=stale&width=480&theme=dark&example=error&theme=light&outline=on",
  );
  expect(readViews(writeViews(views))).toEqual(views);
  expect(writeViews([{ example: "stale" }])).toBe("?example=stale");
});

it.each([
  ["?width=480px", { width: 480 }],
  ["?width=10", { width: 320 }],
  ["?width=99999", { width: 1024 }],
  ["?width=wide&theme=sepia", {}],
  ["?width=-5&example=stale", { example: "stale" }],
  ["?theme=dark&width=480&example=stale", { example: "stale", width: 480, theme: "dark" }],
])("reads the usable values of %s", (search, view) => {
  expect(readViews(search)).toEqual([view]);
});
