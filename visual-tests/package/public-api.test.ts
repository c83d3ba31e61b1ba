// A change here is a change for users. If it is meant: npm run test:unit -- public-api -u
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { listPatterns } from "../../scripts/package/sources.js";
import { parseTokens } from "../../src/site/source/tokens.ts";
import { exportReader, hooksOf } from "./test-support/public-api.ts";

const patterns = listPatterns().map((pattern) => [pattern, `components/${pattern}/index.ts`]);
const libraries = Object.entries({
  shared: "components/shared/index.ts",
  policy: "src/policy/index.ts",
  node: "src/stores/node.ts",
  postgres: "src/stores/postgres.ts",
});
const ENTRY_POINTS = {
  "upfront-ui": "components/index.ts",
  "upfront-ui/policy": "src/policy/index.ts",
  "upfront-ui/node": "src/stores/node.ts",
  "upfront-ui/postgres": "src/stores/postgres.ts",
};
const exportsOf = exportReader(Object.values(ENTRY_POINTS));

const expectSnapshot = (name, text) =>
  expect(text).toMatchFileSnapshot(`__snapshots__/${name}.txt`);

it.each(patterns)("keeps the exports, props and slots of %s", (pattern, entry) =>
  expectSnapshot(pattern, `${exportsOf(entry)}\n${hooksOf(entry)}`),
);

it.each(libraries)("keeps the exports of %s", (name, entry) =>
  expectSnapshot(name, exportsOf(entry)),
);

it.each(Object.entries(ENTRY_POINTS))(
  "%s exports every type that its signatures name",
  (_, entry) => {
    expect(exportsOf(entry).match(/^(?:interface|type) \w+/gm)).toBeNull();
  },
);

it("keeps the tokens", () => {
  const tokens = parseTokens(readFileSync("components/tokens.css", "utf8"));
  return expectSnapshot("tokens", tokens.map(({ name, type }) => `${name}: ${type}\n`).join(""));
});

it("keeps the entry points", () => {
  const { exports, bin } = JSON.parse(readFileSync("package.json", "utf8"));
  return expectSnapshot("entry-points", `${Object.keys({ ...exports, ...bin }).join("\n")}\n`);
});
