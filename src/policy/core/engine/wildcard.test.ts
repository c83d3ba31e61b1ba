import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PatternIndex } from "./pattern-index.ts";
import { SEED } from "../../test-support/arbitraries.ts";
import { wildcard } from "./wildcard.ts";

const from = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
const byRegExp = (pattern, text) => new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(text);

test("a wildcard, and the index of many, agree with a regular expression", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(from("ab:**")), from("ab:"), (patterns, text) => {
      const expected = patterns.filter((pattern) => byRegExp(pattern, text));
      expect(patterns.filter((pattern) => wildcard(pattern)(text))).toEqual(expected);

      const index = new PatternIndex();
      for (const pattern of patterns) index.at(pattern, () => pattern);
      expect(index.find(text).sort()).toEqual(expected.sort());
    }),
    { seed: SEED, numRuns: 2000 },
  );
});

test("a pattern that would make a regular expression backtrack for ever gets its answer", () => {
  expect(wildcard(`${"*a".repeat(500)}*b*`)("a".repeat(100_000))).toBe(false);
});
