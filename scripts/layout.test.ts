import { ESLint } from "eslint";
import { globSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";

const eslint = new ESLint();

it.each([
  ["components/shared/a.ts", 'export * from "../../src/policy/core/tiers";'],
  ["src/policy/core/a.ts", 'export * from "../statement/build.ts";'],
  ["src/policy/readers/a.ts", 'await import("../../claude-code/index.ts");'],
  ["src/policy/guard/a.ts", 'export type * from "../../stores/node.ts";'],
  ["src/claude-code/a.ts", 'export * from "../policy/index.ts";'],
  ["gate/a.ts", 'export * from "../src/site/serve.ts";'],
  ["gate/cli/a.ts", 'export * from "../../scripts/setup/engines.js";'],
  ["gate/judge/a.ts", 'export type * from "../causes/model.ts";'],
  ["scripts/a.js", 'export * from "../src/site/settings.ts";'],
  ["src/site/a.ts", 'export * from "../../visual-tests/browser/playwright.config.ts";'],
])("the linter refuses, in %s, %s", async (filePath, code) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  // A folder of the gate is in two zones, its own and the package's, and each reports the import.
  const rules = new Set(messages.map(({ ruleId }) => ruleId));
  expect([...rules]).toEqual(["import-x/no-restricted-paths"]);
});

/** The linter's own rule for circles passes over imports of types, which tangle a reader as much. */
function circlesIn(sources) {
  const importsOf = (file) =>
    ts
      .preProcessFile(sources.get(file))
      .importedFiles.map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`, `${path}.tsx`].find((it) => sources.has(it)) ?? []);
  const circles = [];
  const finished = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) {
      for (const next of importsOf(file)) visit(next, [...trail, file]);
      finished.add(file);
    }
  };
  for (const file of sources.keys()) visit(file, []);
  return circles;
}

it("no import leads round in a circle", () => {
  const files = globSync("{components,gate,scripts,src,visual-tests}/**/*.{js,ts,tsx,astro}", {
    exclude: ["**/node_modules", "visual-tests/baselines", "gate/lib"],
  }).filter((file) => statSync(file).isFile());
  const sources = new Map(files.map((it) => [it.replaceAll("\\", "/"), readFileSync(it, "utf8")]));
  expect(sources.has("src/policy/index.ts")).toBe(true);
  expect(circlesIn(sources)).toEqual([]);
});

it("a circle is found even when it holds only types", () => {
  const sources = new Map([
    ["a.ts", 'import type { B } from "./b";'],
    ["b.ts", 'import type { A } from "./a.ts";'],
  ]);
  expect(circlesIn(sources)).toEqual(["a.ts → b.ts → a.ts"]);
});
