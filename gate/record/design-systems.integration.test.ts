import { chromium } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { gateLaunchOptions } from "../capture/launch.ts";
import {
  buildCases,
  CASES,
  installDesignSystems,
  runGate,
  writeConfig,
} from "../test-support/design-systems.ts";
import { writeOtherMachine } from "../test-support/other-machine.ts";

const folder = mkdtempSync(join(tmpdir(), "upfront-design-systems-"));
const machines = { "the approver's": process.env.CHROME_PATH, another: writeOtherMachine(folder) };
const changed = CASES.filter(({ change }) => change);
let approval;

async function measureText(executablePath) {
  const browser = await chromium.launch({ ...gateLaunchOptions(), executablePath });
  try {
    const page = await browser.newPage();
    await page.setContent('<span style="font: 14px sans-serif">Orders and returns</span>');
    return (await page.locator("span").boundingBox()).width;
  } finally {
    await browser.close();
  }
}

beforeAll(async () => {
  // Unless the other machine changes the width of text, nothing below proves anything about it.
  const [own, other] = await Promise.all(Object.values(machines).map(measureText));
  expect(Math.abs(own - other)).toBeGreaterThan(1);

  await installDesignSystems(folder);
  await Promise.all([
    buildCases(folder, "site"),
    buildCases(folder, "changed", { withChanges: true }),
  ]);
  writeConfig(folder);
  approval = await runGate(folder, "approve --site site");
}, 900_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("every case can be approved", () => {
  expect([CASES.length, changed.length]).toEqual([97, 30]);
  expect(approval.output).toContain("97 shots approved, 0 unchanged, 0 removed, 0 refused.");
});

test("another machine raises no false alarm", async () => {
  const { output } = await runGate(folder, "check --site site", machines.another);
  expect(output).toContain("97 shots checked, 0 red.");
}, 600_000);

describe.each(Object.entries(machines))("on %s machine", (_, browser) => {
  let causes;
  beforeAll(async () => {
    await runGate(
      folder,
      `review --site changed --out report ${changed.map(({ id }) => id).join(" ")}`,
      browser,
    );
    ({ causes } = JSON.parse(readFileSync(join(folder, "report/review.json"), "utf8")));
  }, 600_000);

  test.each(changed)("the change to $id is caught, with its cause alone", ({ id, change }) => {
    const own = causes.filter(({ shots }) => shots.some((shot) => shot.startsWith(`${id}/`)));
    expect(own.map(({ summary }) => summary)).toEqual([expect.stringMatching(change.cause)]);
  });
});
