import { cpSync, globSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { serveFolder } from "../../shared/serve.ts";
import { FixtureSite } from "../../test-support/fixture-site.ts";
import { succeed } from "../../test-support/programs.ts";
import { inParallelTabs } from "../tabs.ts";
import { listStories } from "./stories.ts";

vi.setConfig({ testTimeout: 240_000, hookTimeout: 400_000 });

const fixtures = join(import.meta.dirname, "fixtures");
const SOURCE = ["--storybook", "storybook-static"];

const VERSIONS = {
  11: async (root) => {
    symlinkSync(
      join(import.meta.dirname, "../../../node_modules"),
      join(root, "node_modules"),
      "junction",
    );
  },
  // It is older than the `storyFinished` event.
  8: async (root) => {
    cpSync(join(fixtures, "storybook-8"), root, { recursive: true });
    await succeed("npm ci --ignore-scripts", root);
  },
};

describe.each(Object.keys(VERSIONS))("Storybook %s, with no config", (version) => {
  const approved = new FixtureSite();
  let approval;

  beforeAll(async () => {
    const project = new FixtureSite();
    project.write("package.json", '{ "type": "module" }');
    for (const folder of [".storybook", "stories"]) {
      cpSync(join(fixtures, folder), project.path(folder), { recursive: true });
    }
    await VERSIONS[version](project.root);
    await succeed(
      `npx --no storybook build --quiet -o "${approved.path("storybook-static")}"`,
      project.root,
    );
    project.remove();
    approved.remove("gate.config.mjs");
    approval = await approved.run("approve", SOURCE);
  });
  afterAll(() => approved.remove());

  const record = (name) => approved.read(`visual-baselines/stories/forms-button/${name}.yml`);

  test("takes each story at its own widths, except one that opts out", () => {
    const cwd = approved.path("visual-baselines/stories/forms-button");
    const all = ["1024-dark", "1024-light", "360-dark", "360-light"];
    expect(
      globSync("*/*.png", { cwd })
        .map((it) => it.replace("\\", "/").slice(0, -4))
        .sort(),
    ).toEqual([
      ...all.map((shot) => `closed/${shot}`),
      "note/360-light",
      ...all.map((shot) => `opened/${shot}`),
      "tablet/768-light",
    ]);
  });

  test("takes a story after its play function", () => {
    expect(record("opened/360-dark")).toContain("Opened by play");
    expect(record("closed/360-dark")).not.toContain("Opened by play");
  });

  test("refuses a story that throws, and says what it threw", () => {
    expect(approval.output).toMatch(
      /broken\/in-play 360-light\n.*The play function failed on purpose/,
    );
    expect(approval.output).toMatch(/broken\/in-render 360-light\n.*The render failed on purpose/);
    expect(approval.output).toContain("12 shots approved, 0 unchanged, 0 removed, 2 refused");
    expect(approval.code).toBe(1);
  });

  test("switches a story to another theme with one render, and no load", async () => {
    const folder = approved.path("storybook-static");
    const { url, close } = await serveFolder(folder);
    onTestFinished(close);
    const stories = await listStories(folder, url, { themeParameter: "theme" });
    const themed = stories.find(({ id }) => id === "stories/themed/label");
    await inParallelTabs(url, [themed], async ({ live }, story) => {
      await live.open(story, story.visits[0]);
      await live.switchTo(story, story.visits[1]);
      const { page } = live.camera;
      expect(await page.innerText("#storybook-root")).toBe("The theme is dark");
      expect(await page.evaluate("renderedIn")).toEqual(["light", "dark"]);
    });
  });

  test("names a missing file once, if Storybook cannot start", async () => {
    const site = approved.copy();
    onTestFinished(() => site.remove());
    site.remove("gate.config.mjs");
    const [script] = /assets\/iframe-[\w-]+\.js/.exec(site.read("storybook-static/iframe.html"));
    site.remove(`storybook-static/${script}`);
    expect(await site.run("check", SOURCE)).toEqual({
      code: 2,
      output: expect.stringContaining(`These files did not load: /${script}. Build it again.`),
    });
  });

  test("passes unchanged stories, though they leave styles behind, and names a change", async () => {
    const site = approved.copy();
    onTestFinished(() => site.remove());
    site.remove("gate.config.mjs");
    const check = () => site.run("check", [...SOURCE, "forms-button"]);
    expect(await check()).toEqual({
      code: 0,
      output: expect.stringContaining("10 shots checked, 0 red"),
    });

    // A scan would have left a note in this machine's memory.
    expect(globSync(".cache/gate/memory-*/*", { cwd: site.root })).toEqual([]);

    const preview = "storybook-static/iframe.html";
    site.write(preview, site.read(preview).replace("#3730a3", "#3730a4"));
    expect(await check()).toEqual({
      code: 1,
      output: expect.stringMatching(/1 cause, 9 shots\n.*--accent.* #3730a3 → #3730a4/),
    });
  });
});
