import { expect, test } from "vitest";
import { groupByCause } from "../causes/group.ts";
import { summarise } from "./summary.ts";

const entry = (subject, wording = subject) => ({
  subject,
  shot: "360-dark",
  status: "new",
  reasons: [{ kind: "edit", key: wording, places: [], wordings: [wording] }],
  tree: [],
  findings: [],
});
const summaryOf = (entries, rest) =>
  summarise({ filters: [], causes: groupByCause(entries), entries, unchanged: [], ...rest });

test("says so when nothing changed, and when the run covered only some examples", () => {
  const summary = summaryOf([], { unchanged: Array(12).fill("a/b/c"), filters: ["a/b"] });
  expect(summary).toContain("No visual changes against the approved baselines, in 12 shots.");
  expect(summary).toContain("This run covered only `a/b`.");
});

test("leads with the causes, the rarest first", () => {
  const token = "`--upfront-ask` #874a00 → #7a4300";
  const summary = summaryOf([entry("a/b", token), entry("a/c", token), entry("a/d", "'x' → 'y'")]);
  expect(summary.split("\n\n").slice(1, 6)).toEqual([
    "**2 causes, 3 shots**, against the approved baselines.",
    "**1.** `'x' → 'y'`  \n1 shot, clearest in `a/d/360-dark`",
    "<!-- crops 1 -->",
    "**2.** `--upfront-ask #874a00 → #7a4300`  \n2 shots, clearest in `a/b/360-dark`",
    "<!-- crops 2 -->",
  ]);
});

test("names stay inside their code span and their cell", () => {
  const name = "a`|\n@team <img src=x>";
  const summary = summaryOf([entry(name)], { base: { ref: name, commit: "abc" } });
  expect(summary.replace(/`[^`|\n]*`|<!-- crops 1 -->/g, "")).not.toMatch(/[@<`]/);
  expect(summary.match(/@team/g)).toHaveLength(4);
});

test("a change to thousands of examples still fits in a comment", () => {
  const entries = Array.from({ length: 2000 }, (_, index) => entry(`${index}/${"x".repeat(900)}`));
  const summary = summaryOf(entries);
  expect(summary.length).toBeLessThan(65_536);
  expect(summary).toContain("2000 new");
  expect(summary).toContain("1980 more causes");
  expect(summary).toContain("1960 more pages");
});
