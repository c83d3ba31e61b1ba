// The gate's commands without their processes, for tests that keep one browser open. Each works on
// the fixture site that is the working folder.
import { promote } from "../core/approve.ts";
import { LastRun } from "../core/last-run.ts";
import { DEFAULT_SETTINGS } from "../shared/settings.ts";
import { pageList, validate } from "../sources/config/schema.ts";
import { inspect as inspectSubject } from "../sources/inspect.ts";
import { subjectOf } from "../sources/pages.ts";
import { planSubjects } from "../sources/plan.ts";
import { CONFIG, listFixturePages } from "./fixture-site.ts";

export function settingsFor(baselines = CONFIG.baselines, more = {}) {
  const { strict, commands } = CONFIG;
  const folders = { ...DEFAULT_SETTINGS.folders, baselines };
  return { ...DEFAULT_SETTINGS, folders, strict, commands, ...more };
}

export function makePlan(filters, baselines) {
  const { pages } = validate(pageList, { pages: listFixturePages() }, "The fixture");
  const subjects = pages.map((page) => subjectOf(page.name, page, CONFIG));
  const job = { config: CONFIG, settings: settingsFor(baselines), filters, engines: [] };
  return planSubjects(subjects, job);
}

export function inspect(tabs, subject, baselines, settings = {}) {
  return inspectSubject(tabs, subject, settingsFor(baselines, settings));
}

/** Returns each result with `isWritten`, and with why it was refused as its `findings`. */
export async function approveSubject(tabs, subject, { baselines, force = false, ...settings }) {
  const lastRun = new LastRun(settingsFor(baselines, settings));
  const results = await inspectSubject(tabs, subject, lastRun.settings, { force, confirm: true });
  for (const result of results) await lastRun.save(result);
  const { approved, refused } = await promote(lastRun, results, { force });
  return results.map((result) => ({
    ...result,
    findings: refused.find(({ shot }) => shot === result.shot)?.findings ?? [],
    isWritten: approved.some(({ shot }) => shot === result.shot),
  }));
}
