import { existsSync, globSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { CARD, FixtureSite } from "../test-support/fixture-site.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 240_000 });

const SHARDS = "playwright-report/shards";
const sharded = new FixtureSite();
const runs = [];
let site;
const merge = (...filters) => site.run("check", ["--merge", SHARDS, ...filters]);

// One example is as approved, one is reworded and one is gone. Three tests leave a fourth shard empty.
beforeAll(async () => {
  for (const name of ["card", "gone", "reworded"]) sharded.example(name);
  sharded.configure({ watch: ["pages/*"], playwrightReport: "playwright-report/gate" });
  await sharded.run("approve");
  sharded.remove("pages/gone.json");
  sharded.example("reworded", { body: CARD.replace("Asks first", "Asks you") });
  for (const index of [1, 2, 3, 4]) runs.push(await sharded.run("check", [`--shard=${index}/4`]));
});
beforeEach(() => void (site = sharded.copy()));
afterEach(() => site.remove());
afterAll(() => sharded.remove());

test("each shard judges its own part", () => {
  expect(runs.map(({ code, output }) => [code, output.match(/(ok |RED) .*/g)])).toEqual([
    [0, ["ok  demo/card"]],
    [1, ["RED demo/reworded"]],
    [1, ["RED baselines without a shot"]],
    [0, null],
  ]);
});

test("shards merge into one verdict and report, orphans included, with no build or browser", async () => {
  site.remove("dist");
  const { code, output } = await merge();
  expect(output).toContain("2 causes, 8 shots");
  expect(output).toContain("8 shots checked, 4 red, 4 baselines orphaned.");
  expect(code).toBe(1);
  expect(JSON.parse(site.read("visual-review/review.json")).causes).toMatchObject([
    { summary: "span.tag: 'Asks first' → 'Asks you'", shots: { length: 4 } },
    { summary: "Removed shots of demo/gone", shots: { length: 4 } },
  ]);
  expect(existsSync(site.path("visual-review/review-files/cause-1-after.png"))).toBe(true);
  expect(existsSync(site.path("playwright-report/gate/index.html"))).toBe(true);
});

test("green shards merge green, and replace those of an earlier run", async () => {
  await site.run("check", ["--shard=1/1", "demo/card"]);
  expect(await merge("demo/card")).toEqual({
    code: 0,
    output: expect.stringContaining("4 shots checked, 0 red"),
  });
});

test("a shard whose browser did not start gives no verdict", async () => {
  await site.run("check", ["--shard=1/4"], { CHROME_PATH: site.path("no-browser") });
  expect(await merge()).toEqual({ code: 2, output: expect.stringContaining("could not finish") });
});

test("a missing shard gives no verdict", async () => {
  site.remove(globSync(`${SHARDS}/2-of-4.*`, { cwd: site.root })[0]);
  expect(await merge()).toEqual({ code: 2, output: expect.stringContaining("lacks shard 2/4") });
});

test("shards of other sources give no verdict", async () => {
  site.write("pages/notes.txt", "");
  expect(await merge()).toEqual({ code: 2, output: expect.stringContaining("other sources") });
});

test.each([
  [["--shard", "3/2"], "I from 1 to N"],
  [["--shard", "1/2", "--changed"], "cannot be used together"],
  [["--merge", "nowhere"], "contains no shard's result"],
])("%j is refused before any build", async (flags, reason) => {
  const outcome = await site.run("check", ["--dry-run", ...flags]);
  expect(outcome).toEqual({ code: 2, output: expect.stringContaining(reason) });
});
