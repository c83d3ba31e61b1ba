import { expect, it } from "vitest";
import { inTheManualsWords } from "./words.ts";

it.each([
  ["Color contrast", "colour contrast"],
  ["forced colors", "forced colours"],
  ["customize behavior", "customise behaviour"],
  ["localization", "translation"],
  ["a11y", "accessibility"],
  ["colour", "colour"],
  ["resize size", "resize size"],
  ["constructor", "constructor"],
])("searches for %s as %s", (typed, searched) => {
  expect(inTheManualsWords(typed)).toBe(searched);
});
