import { spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { CSS, FixtureSite } from "../test-support/fixture-site.ts";
import { shell, succeed } from "../test-support/programs.ts";

vi.setConfig({ testTimeout: 240_000 });

const ONE_SHOT = { widths: [360], themes: ["light"] };
const leftovers = () =>
  globSync("{.cache/gate,visual-tests/baselines}/{.temporary-*,lock}", { cwd: site.root });
let site;

beforeEach(() => {
  site = new FixtureSite();
  site.configure(ONE_SHOT);
  site.example("card");
});
afterEach(() => site.remove());

test("a second command waits, and does not build under the first", async () => {
  // The first build lasts until the test has seen the second command wait.
  site.write(
    "build.cjs",
    `const fs = require("fs");
    fs.appendFileSync("builds", "x");
    const timer = setInterval(() => fs.existsSync("go") && clearInterval(timer), 20);`,
  );
  site.configure({ ...ONE_SHOT, build: "node build.cjs" });
  const first = site.run("approve");
  await vi.waitUntil(() => existsSync(site.path("builds")), { timeout: 60_000 });
  const second = site.start("check");
  const ended = once(second, "close");
  expect(`${await once(second.stdout, "data")}`).toContain("Another gate command is running");
  expect(site.read("builds")).toBe("x");

  site.write("go", "");
  expect((await first).code).toBe(0);
  expect((await ended)[0]).toBe(0);
});

const MEMORY_DISK = "/dev/shm";
const hasTwoDisks = existsSync(MEMORY_DISK) && statSync(MEMORY_DISK).dev !== statSync(tmpdir()).dev;

test.skipIf(!hasTwoDisks)("approval works with the cache on another file system", async () => {
  const cache = mkdtempSync(join(MEMORY_DISK, "upfront-gate-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  symlinkSync(cache, site.path(".cache"));
  expect(await site.run("approve")).toEqual({
    code: 0,
    output: expect.stringContaining("1 shot approved"),
  });
});

// Windows has no SIGTERM that a process can handle.
test.skipIf(process.platform === "win32")(
  "a stopped command exits 2, and leaves no lock, file or red shot",
  async () => {
    site.example("slow", { scenes: { stuck: { steps: [{ see: "Never shown" }] } } });
    const child = site.start("review");
    const ended = once(child, "close");
    await once(child.stdout, "data");
    expect(leftovers()).toHaveLength(2);
    child.kill("SIGTERM");
    expect((await ended)[0]).toBe(2);
    expect(leftovers()).toEqual([]);
    expect(globSync(".cache/gate/last-run/results/demo/slow/*", { cwd: site.root })).toEqual([]);
  },
);

test("a command removes what a killed one left, and nothing of one that still runs", async () => {
  const ended = spawnSync(process.execPath, ["-e", "0"]).pid;
  const alive = join(".cache/gate", `.temporary-${process.pid}-abcdef`);
  site.write(`.cache/gate/.temporary-${ended}-abcdef/site/index.html`, "");
  site.write(`visual-tests/baselines/.temporary-${ended}-abcdef/360-light.yml`, "");
  site.write(`${alive}/file`, "");
  await site.run("check");
  expect(leftovers()).toEqual([alive]);
});

test("a failed build is exit 2, with its output", async () => {
  site.configure({ build: `node -e "console.log('No such token'); process.exit(1)"` });
  expect(await site.run("check")).toEqual({
    code: 2,
    output: expect.stringContaining("The build failed.\nNo such token"),
  });
});

test("the last run is not approved over a baseline that has changed since", async () => {
  await site.run("check");
  site.write("visual-tests/baselines/demo/card/360-light.yml", "version: 1");
  expect(await site.run("approve", ["--last-run"])).toEqual({
    code: 1,
    output: expect.stringContaining("Its baseline has changed since the run"),
  });
});

test.skipIf(process.platform === "win32")(
  "the manual's commands settle a merge in which both branches changed CSS",
  async () => {
    const manual = readFileSync(
      join(import.meta.dirname, "../../content/gate/baselines.mdx"),
      "utf8",
    );
    const [, commands] = /## Resolve a merge conflict[^]*?```sh\n([^]*?)```/.exec(manual);
    const identity = {
      GIT_CONFIG_GLOBAL: "/dev/null",
      GIT_EDITOR: "true",
      EMAIL: "test@example.com",
      GIT_AUTHOR_NAME: "Test",
      GIT_COMMITTER_NAME: "Test",
    };
    const inSite = (command) => succeed(command, site.root, identity);
    const commit = async (css) => {
      site.write("dist/site.css", css);
      expect((await site.run("approve")).code).toBe(0);
      await inSite("git add -A && git commit -qm Change");
    };
    site.configure({ ...ONE_SHOT, baselines: "visual-baselines" });
    await inSite("git init -qb main");
    await commit(CSS);
    await inSite("git branch feature");
    await commit(`${CSS}\n.tag { margin-inline-start: 20px }`);
    await inSite("git switch -q feature");
    await commit(`.note { font-size: 20px }\n${CSS}`);
    const merge = await shell("git merge main", site.root, identity);
    expect(merge.output).toMatch(/CONFLICT .*visual-baselines\/demo\/card\/replay/);

    const gate = `"${process.execPath}" "${join(import.meta.dirname, "main.ts")}"`;
    await inSite(`set -e\n${commands.replaceAll("npx upfront-gate", gate)}`);
    await inSite("git commit -q --no-edit");
    expect(await inSite("git status --short")).toBe("");
    expect(await site.run("check")).toEqual({
      code: 0,
      output: expect.stringContaining("1 shot checked"),
    });
  },
);
