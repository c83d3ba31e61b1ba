import { expect, test, type ExpectMatcherState, type Locator } from "@playwright/test";
import type { MatcherReturnType, Page, TestInfo } from "@playwright/test";
import { holdPage } from "../../capture/hold.ts";
import { findReasons } from "../../causes/find-reasons.ts";
import { groupByCause } from "../../causes/group.ts";
import { checkShot } from "../../core/check-shot.ts";
import type { LastRun, SavedShot } from "../../core/last-run.ts";
import { picturePathOf, printable } from "../../judge/explain.ts";
import { isRed, type Checker, type Result } from "../../judge/result.ts";
import { recordBaseline } from "../../record/record.ts";
import { writeFile } from "../../shared/files.ts";
import { idOf, type ShotName } from "../../shared/types.ts";
import { nameShot } from "./names.ts";
import { claimName } from "./test-run.ts";
import { attempts, replayers } from "./worker.ts";

export interface BaselineOptions {
  /** Locators or CSS selectors for what is covered in the picture and left out of the baseline. */
  mask?: (Locator | string)[];
  /** Locators or CSS selectors for what cannot be recorded, and is compared by its picture alone. */
  pictureOnly?: (Locator | string)[];
}

const PASSED: MatcherReturnType = { pass: true, message: () => "" };

/**
 * Compares the whole page, or one element, with its approved baseline. A difference fails the test
 * but does not stop it, so that one run collects every shot for review.
 */
export async function toMatchBaseline(
  this: ExpectMatcherState,
  target: Page | Locator,
  name: string,
  options: BaselineOptions = {},
): Promise<MatcherReturnType> {
  const info = test.info();
  const attempt = attempts.get(info);
  if (!attempt)
    throw new Error(
      'toMatchBaseline needs the `test` from "upfront-gate/playwright", and runs inside a test.',
    );
  const { lastRun, taken } = attempt;
  const { page, element } = readArguments(this, target, options);
  const shot = await nameOnPage(info, name, page);

  const browser = page.context().browser();
  if (browser && browser.browserType().name() !== "chromium") return skip(shot, info, lastRun);
  const replayer = browser && replayers.get(browser);
  if (!replayer) {
    throw new Error(
      "toMatchBaseline needs a page of the test's own browser: use the `page`, `context` or `browser` fixture.",
    );
  }
  const nameTaken = new Error(
    `The name "${name}" is used for another shot in this file. Give each shot its own name.`,
  );
  if (!claimName(lastRun, shot, info)) throw nameTaken;

  const checker = { settings: lastRun.settings, replayer: async () => replayer };
  await element?.waitFor({ timeout: this.timeout });
  const result = await checkHeld(shot, page, { ...options, element }, checker);
  // The same shot may be taken again, as a retried step does.
  const pixels = result.current?.pixels;
  if ((taken.get(idOf(shot)) ?? pixels) !== pixels) throw nameTaken;
  taken.set(idOf(shot), pixels);

  const reasons = isRed(result) ? await findReasons(replayer, result) : undefined;
  const saved = await lastRun.save(result, reasons);
  lastRun.update({ ...saved, comparedWith: lastRun.hashBaseline(shot) });
  if (!saved.entry) return PASSED;

  if (result.current) writeFile(picturePathOf(shot, lastRun.settings), result.current.png);
  await attachPictures(saved, info, lastRun);
  attempt.redShots++;
  await failSoftly.soft(describeFailure(saved, lastRun)).toMatchBaseline();
  return PASSED;
}

/** Playwright has no other way for a matcher to fail its test and let it continue. */
const failSoftly = expect.extend({
  toMatchBaseline: (message: string) => ({ pass: false, message: () => message }),
});

function readArguments(
  { isNot }: ExpectMatcherState,
  target: Page | Locator | undefined,
  options: BaselineOptions,
): { page: Page; element?: Locator } {
  if (isNot) throw new Error("toMatchBaseline cannot be used with `not`.");
  const unknown = Object.keys(options).find((key) => key !== "mask" && key !== "pictureOnly");
  if (unknown) {
    throw new Error(
      `toMatchBaseline has no option "${unknown}". Its options are mask and pictureOnly.`,
    );
  }
  if (Object.values(options).some((list) => list !== undefined && !Array.isArray(list))) {
    throw new Error("The options mask and pictureOnly each take a list.");
  }
  if (target instanceof Object && "mainFrame" in target) return { page: target };
  if (target instanceof Object && "elementHandle" in target)
    return { page: target.page(), element: target };
  throw new Error("toMatchBaseline takes a page or a locator, as in expect(page).");
}

async function nameOnPage(info: TestInfo, name: string, page: Page): Promise<ShotName> {
  const { width, isDark } = await page.evaluate(() => ({
    width: innerWidth,
    isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  }));
  return nameShot(info, name, page.viewportSize()?.width ?? width, isDark ? "dark" : "light");
}

async function checkHeld(
  shot: ShotName,
  page: Page,
  options: Parameters<typeof holdPage>[1],
  checker: Checker,
): Promise<Result> {
  const held = await holdPage(page, options);
  try {
    const open = { ...shot, page, capture: held.capture };
    return await checkShot(
      { ...open, record: (capture) => recordBaseline(page, capture) },
      checker,
    );
  } finally {
    await held.release();
  }
}

let hasWarned = false;

async function skip(shot: ShotName, info: TestInfo, lastRun: LastRun): Promise<MatcherReturnType> {
  const reason = "toMatchBaseline compares shots only in Chromium";
  const description = `${reason}, so it checks nothing in the project "${info.project.name}".`;
  info.annotations.push({ type: "warning", description });
  if (!hasWarned) console.warn(description);
  hasWarned = true;
  await lastRun.save({ ...shot, verdict: "skipped", reason, findings: [] });
  return PASSED;
}

async function attachPictures(
  { subject, entry }: SavedShot,
  info: TestInfo,
  lastRun: LastRun,
): Promise<void> {
  // These three endings give the shot a slider in Playwright's report.
  const images = {
    expected: entry?.approved,
    actual: entry?.current,
    diff: entry?.difference?.image,
  };
  for (const [ending, image] of Object.entries(images)) {
    const name = `${subject.split("/").at(-1)}-${entry?.shot}-${ending}.png`;
    if (image) await info.attach(name, { path: lastRun.picturePath(image.src) });
  }
}

function describeFailure({ entry, explanation }: SavedShot, { settings }: LastRun): string {
  const causes = entry?.status === "changed" ? groupByCause([entry]) : [];
  return [
    explanation,
    ...causes.map(({ summary }) => `  Cause: ${printable(summary)}`),
    `  To review the whole run: ${settings.commands.review} --serve`,
  ].join("\n");
}
