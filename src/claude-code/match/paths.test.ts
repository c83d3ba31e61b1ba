import * as fc from "fast-check";
import ignore from "ignore";
import { expect, test } from "vitest";
import { pathPattern, resolvePath } from "./paths.ts";

const places = { cwd: "/work/app", home: "/home/ada", root: "/work" };
const fits = (pattern, path, restricts = false) =>
  pathPattern(pattern, places, restricts).fits(resolvePath(path, places));

test.each([
  [".env", "a/b/.env", true],
  [".env", "/etc/.env", false],
  ["./.env", ".env", true],
  ["./.env", "src/../.env", true],
  ["//etc/**", "/etc/ssh/config", true],
  ["/etc/**", "/etc/hosts", false],
  ["/etc/**", "/work/etc/hosts", true],
  ["~/.ssh/*", "/home/ada/.ssh/id", true],
  ["../shared/**", "/work/shared/a", true],
  ["src/**", "src", true],
  ["src/**", "src/../secret", false],
  ["src/**", "srcs/a", false],
  ["src/**", "lib/src/a", false],
  ["*.PEM", "a.pem", false],
  [String.raw`app/\[id\].ts`, "app/[id].ts", true],
])("%s against %s is %s", (pattern, path, expected) => {
  expect(fits(pattern, path)).toBe(expected);
});

test("one folder's pattern reaches any depth only where it restricts", () => {
  expect(fits("src/**", "lib/src/a", true)).toBe(true);
  expect(fits("src/a/**", "lib/src/a/b", true)).toBe(false);
});

test("Windows paths are matched in the form that rules use", () => {
  const windows = {
    cwd: String.raw`C:\app`,
    home: String.raw`C:\Users\ada`,
    root: String.raw`C:\app`,
  };
  expect(resolvePath(String.raw`C:\app\src\..\.env`, windows)).toBe("/c/app/.env");
  expect(pathPattern("~/notes/**", windows).fits("/c/Users/ada/notes/a")).toBe(true);
});

const joined = (item, maxLength) =>
  fc.array(item, { minLength: 1, maxLength }).map((all) => all.join("/"));
const name = fc.constantFrom("a", "b", "ab", "a.ts", ".env");
const glob = fc.constantFrom("a", "b", "a*", "*.ts", "?", "[ab]", "[!a]*", ".env");
const pattern = fc
  .tuple(fc.array(fc.oneof(glob, fc.constantFrom("*", "**")), { maxLength: 3 }), glob)
  .map(([folders, last]) => [...folders, last].join("/"));

test("agrees with a gitignore implementation", () => {
  fc.assert(
    fc.property(pattern, joined(name, 5), (pattern, path) => {
      expect(fits(pattern, path)).toBe(ignore({ ignorecase: false }).add(pattern).ignores(path));
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test("a pattern said to cover another covers each of its paths", () => {
  let covered = 0;
  fc.assert(
    fc.property(
      pattern,
      pattern,
      fc.array(joined(name, 4), { minLength: 20 }),
      (wide, narrow, paths) => {
        if (!pathPattern(wide, places).fits(pathPattern(narrow, places).asPath)) return;
        for (const path of paths.filter((path) => fits(narrow, path))) {
          covered++;
          expect(fits(wide, path)).toBe(true);
        }
      },
    ),
    { seed: 5, numRuns: 1000 },
  );
  expect(covered).toBeGreaterThan(100);
});

test("patterns that make a regular expression backtrack still get an answer", () => {
  expect(fits(`${"**/a/".repeat(40)}b`, `${"a/".repeat(200)}c`)).toBe(false);
  expect(fits(`${"*a".repeat(40)}b`, "a".repeat(250))).toBe(false);
});
