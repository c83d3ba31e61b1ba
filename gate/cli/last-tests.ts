// With no source, `check` and `review` work from the last run of Playwright tests.
import { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import type { Job } from "../sources/plan.ts";
import { updateTestRun } from "../sources/playwright/source.ts";
import { readTestRun } from "../sources/playwright/test-run.ts";
import { hasSource } from "./arguments.ts";
import { printSummary } from "./summary.ts";

/** The last run, if Playwright tests made it and the command should use it. */
export function findLastTests(
  { config, settings, filters }: Job,
  isAsked = false,
): LastRun | undefined {
  const lastRun = new LastRun(settings);
  if (!isAsked && (hasSource(config) || !readTestRun(lastRun))) return undefined;
  if (!readTestRun(lastRun) || lastRun.shots().length === 0) {
    throw new Error(
      "The last run has no shots from Playwright tests. Run tests that call toMatchBaseline.",
    );
  }
  if (filters.length > 0) {
    throw new Error(
      "This command takes the whole of the last test run. To limit it, filter the tests.",
    );
  }
  return lastRun;
}

/** Gives the verdict on the last run, with its orphans, which no single test can know about. */
export function checkLastTests(lastRun: LastRun, job: Job, signal: AbortSignal): Promise<number> {
  const work = async () => {
    console.log("Reading the last run of Playwright tests. No test is run again.");
    await updateTestRun(lastRun, { signal });
    return printSummary(lastRun, job);
  };
  return withLock(job.settings, work, signal);
}
