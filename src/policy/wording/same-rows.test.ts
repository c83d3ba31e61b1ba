import { expect, it } from "vitest";
import { sameRows } from "./same-rows.ts";

const problems = (...names) => [...sameRows(names.map((name) => [{ name }, "Get a van"])).values()];

it("flags both tools that share a row", () => {
  expect(problems("get_van", "fetch_van")).toEqual([
    'it is the same as the row for "fetch_van"',
    'it is the same as the row for "get_van"',
  ]);
});

it("leaves one tool that is listed twice", () => {
  expect(problems("get_van", "get_van")).toEqual([]);
});
