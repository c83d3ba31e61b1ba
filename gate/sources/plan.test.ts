import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeFile } from "../shared/files.ts";
import { idOf } from "../shared/types.ts";
import { loadConfig, settingsOf } from "./config/load.ts";
import { makePlan, shotIdsOf } from "./plan.ts";

function project(files) {
  const root = mkdtempSync(join(tmpdir(), "upfront-gate-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [file, text] of Object.entries(files)) writeFile(join(root, file), text);
  return root;
}
const empty = (...files) => project(Object.fromEntries(files.map((file) => [file, ""])));
const plan = (config, ...filters) =>
  makePlan({
    config,
    settings: settingsOf({ baselines: empty(), ...config }),
    filters,
    engines: [],
  });
const ids = ({ subjects }) => subjects.map(({ id }) => id);

test("a site's pages are its HTML files, each with a name of its own", async () => {
  const site = empty(
    "index.html",
    "a.html",
    "a/index.html",
    "docs/für dich #1.html",
    "site.css",
    "node_modules/x/index.html",
    "kept/pages/a/replay/0123456789abcdef.html",
  );
  const { subjects } = await plan({ site, baselines: join(site, "kept") });
  expect(subjects.map(({ id, path }) => [id, path])).toEqual([
    [expect.stringMatching(/^pages\/a-\w{6}$/), "a.html"],
    [expect.stringMatching(/^pages\/a-\w{6}$/), "a/"],
    ["pages/docs/für-dich-1", "docs/f%C3%BCr%20dich%20%231.html"],
    ["pages/index", ""],
  ]);
});

test("redirects and excluded files are not pages", async () => {
  const site = project({
    "@team/a+b.html": '<code>&lt;meta http-equiv="refresh" content="0;url=/"></code>',
    "moved.html": '<meta content="0; URL=/new/" http-equiv="Refresh">',
    "api/long.html": "",
  });
  const { subjects } = await plan({ site, exclude: ["api/**"] });
  expect(subjects.map(({ path }) => path)).toEqual(["@team/a+b.html"]);
});

test("a page's widths replace the general ones, and its masks add to them", async () => {
  const pages = [{ path: "cart", widths: [400, 800], mask: [".total"], scenes: { open: {} } }];
  const [cart] = (await plan({ site: "dist", widths: [1200], mask: [".user"], pages })).subjects;
  expect(
    shotIdsOf(cart)
      .map((id) => id.slice("pages/cart/".length))
      .sort(),
  ).toEqual(["400-dark", "400-light", "800-dark", "800-light", "open.400-dark", "open.800-light"]);
  expect(cart.visits[0].shots[0].mask).toEqual([".user", ".total"]);
});

test("a filter is a whole name or a folder, with or without pages/", async () => {
  const config = { site: "dist", pages: ["docs/a", "docs/b", "docs-old"] };
  expect(ids(await plan(config, "docs"))).toEqual(["pages/docs/a", "pages/docs/b"]);
  expect(ids(await plan(config, "pages/docs-old"))).toEqual(["pages/docs-old"]);
  await expect(plan(config, "doc")).rejects.toThrow(/Nothing is named "doc".*docs, docs-old/);
});

test("only a source's own baselines can be its orphans", async () => {
  const names = [
    "pages/gone/360-dark",
    "pages/index/500-dark",
    "stories/a/b/360-dark",
    "playwright/a/b/360-dark",
    "notes/logo",
  ];
  const baselines = empty(...names.map((name) => `${name}.png`));
  const orphans = async (config) => (await plan({ baselines, ...config })).orphans.map(idOf);
  expect(await orphans({ site: empty("index.html") })).toEqual(names.slice(0, 2));
  expect(await orphans({ url: "http://localhost/" })).toEqual([names[1]]);
});

test.each([
  [[{ path: "a", name: "../up" }], "pages.0.name: A name becomes a file name"],
  [[{ path: "a", name: "stories/a" }], "are reserved"],
  [
    [
      { path: "a", name: "x" },
      { path: "b", name: "X" },
    ],
    "Two pages are named x",
  ],
  [[{ path: "a", steps: [{ tap: "Go" }] }], "pages.0.steps.0: A step is one of"],
  [[{ name: "a" }], "pages.0.path: It is missing"],
  [[], "There are no shots"],
])("the pages %j are refused", async (pages, message) => {
  await expect(plan({ site: "dist", pages })).rejects.toThrow(message);
});

test.each([
  ["export default { width: [360] }", "width: There is no such option"],
  ["export default { widths: [0] }", "widths.0: Invalid value"],
  ['export default { darkMode: "class" }', 'darkMode: Expected "media"'],
  [
    'export default { waivers: [{ rule: "label", selector: "a", reason: " " }] }',
    "waivers.0.reason: Say why",
  ],
  ['export default { baselines: "." }', "baselines must be a folder of its own"],
  ["export const site = 1", "has no default export"],
  ["export default {", "could not be loaded"],
])("the config `%s` is refused", async (text, message) => {
  const file = join(project({ "gate.config.mjs": text }), "gate.config.mjs");
  await expect(loadConfig(file)).rejects.toThrow(message);
});
