import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readBaseline } from "../baselines/baselines.ts";
import { FixtureSite } from "../test-support/fixture-site.ts";
import { SECOND_RENDERER } from "../test-support/second-renderer.ts";
import pages from "./fixtures/version-1.js";

const BASELINES = "visual-tests/baselines";
const fixture = (name) => join(import.meta.dirname, "fixtures", name);

function releasedProject() {
  const site = new FixtureSite();
  onTestFinished(() => site.remove());
  cpSync(fixture("version-1"), site.path(BASELINES), { recursive: true });
  cpSync(fixture("version-1.css"), site.path("dist/site.css"));
  for (const [name, page] of Object.entries(pages)) site.example(name, page);
  return site;
}

test("version 1 baselines pass as they are, with sizes that were measured in system fonts", async () => {
  const site = releasedProject();
  const before = site.baselines();
  expect((await site.run("check")).output).toContain("8 shots checked, 0 red.");
  expect((await site.run("approve")).output).toContain("0 shots approved, 8 unchanged");
  expect(site.baselines()).toEqual(before);
});

test("version 1 baselines are redrawn, with their state, on a machine with other colours", async () => {
  // The second renderer's other flag would change what the page measures.
  const [, colours] = SECOND_RENDERER.split(" ");
  const { output } = await releasedProject().run("check", [], { CHROME_FLAGS: colours });
  expect(output).toContain("8 shots checked, 0 red.");
  expect(output).toMatch(/8 .*redrawn/);
});

test("a change to a version 1 baseline has its cause, also through --base once it is version 2", async () => {
  const site = releasedProject();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: site.root,
    });
  git("init", "-q");
  git("add", "visual-tests");
  git("commit", "-qm", "Approve with the first release");
  const cause = "button: background colour #3730a3 → #3730a4";

  site.example("state", { ...pages.state, css: ".action { background: #3730a4 }" });
  expect((await site.run("check", ["demo/state"])).output).toContain(cause);
  await site.run("approve", ["demo/state"]);
  expect(site.read(`${BASELINES}/demo/state/360-light.yml`)).toContain("version: 2");

  await site.run("review", ["--base", "HEAD", "--out", "report"]);
  const { causes } = JSON.parse(site.read("report/review.json"));
  expect(causes.map(({ summary, shots }) => [summary, shots.length])).toEqual([[cause, 4]]);
});

test("a version 1 baseline whose font is of another release is unusable", async () => {
  const site = releasedProject();
  const record = `${BASELINES}/demo/state/360-light.yml`;
  site.write(record, site.read(record).replace("inter-latin-", "inter-greek-"));
  expect(
    await readBaseline(site.path(BASELINES), { subject: "demo/state", shot: "360-light" }),
  ).toMatchObject({
    state: "unusable",
    reason: expect.stringContaining("another release of the font"),
  });
});
