import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { explainCauses } from "../causes/explain.ts";
import { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import { unpackBase } from "../report/base.ts";
import type { Base } from "../report/model.ts";
import { serveUntilStopped } from "../report/served/start.ts";
import { tally } from "../report/summary.ts";
import { refuseToOverwrite, writeReport } from "../report/write-report.ts";
import { progress } from "../shared/progress.ts";
import type { Settings } from "../shared/settings.ts";
import { makeTemporaryFolder } from "../shared/temporary.ts";
import type { Job } from "../sources/plan.ts";
import { compareTestRun, testRunSource, updateTestRun } from "../sources/playwright/source.ts";
import { checkSubjects } from "../sources/run.ts";
import { WatchedSource } from "../sources/watched.ts";
import { readArguments, readJob } from "./arguments.ts";
import { findLastTests } from "./last-tests.ts";
import { checkJob, withSession } from "./session.ts";

/** Exits 0 once the report is written, whatever it shows. `check` gives the verdict. */
export async function review(args: string[], signal: AbortSignal): Promise<number> {
  const parsed = readArguments(args, {
    base: { type: "string" },
    out: { type: "string" },
    serve: { type: "boolean" },
    "last-run": { type: "boolean" },
  });
  const { values } = parsed;
  if (values.serve && (values.base ?? values.out) !== undefined) {
    throw new Error(
      "--serve approves against this tree's own baselines and writes no report, so it takes neither --base nor --out.",
    );
  }
  let job = await readJob(parsed);
  const { folders } = job.settings;
  const out = resolve(values.out ?? folders.review);
  if (!values.serve) refuseToOverwrite(out);
  const lastTests = findLastTests(job, values["last-run"]);

  const temporary = makeTemporaryFolder(folders.cache);
  try {
    const base =
      values.base === undefined ? undefined : unpackBase(values.base, folders.baselines, temporary);
    if (base) job = withFolders(job, { baselines: temporary });
    if (!lastTests) await checkJob(job);
    if (values["dry-run"]) return 0;
    // A served review, and a comparison of tests with a base, have results of their own.
    const ownResults = withFolders(job, { lastRun: join(temporary, ".results") });
    if (values.serve)
      await serveUntilStopped(lastTests ? testRunSource(lastTests) : watch(ownResults), signal);
    else if (lastTests) await writeFromTests(lastTests, ownResults, out, base, signal);
    else await write(job, out, base, signal);
    return 0;
  } finally {
    rmSync(temporary, { recursive: true, force: true });
  }
}

function withFolders(job: Job, folders: Partial<Settings["folders"]>): Job {
  return {
    ...job,
    settings: { ...job.settings, folders: { ...job.settings.folders, ...folders } },
  };
}

function watch(job: Job): WatchedSource {
  const lastRun = new LastRun(job.settings);
  lastRun.start(job.filters);
  return new WatchedSource(job, lastRun);
}

function writeFromTests(
  lastTests: LastRun,
  { settings }: Job,
  out: string,
  base: Base | undefined,
  signal: AbortSignal,
): Promise<void> {
  const work = async () => {
    await updateTestRun(lastTests, { signal });
    const shown = base ? new LastRun(settings) : lastTests;
    if (base) await compareTestRun(lastTests, shown);
    await writeAndPrint(out, shown, base);
  };
  return withLock(settings, work, signal);
}

function write(job: Job, out: string, base: Base | undefined, signal: AbortSignal): Promise<void> {
  return withSession(job, signal, async ({ siteUrl, plan, lastRun }) => {
    const report = progress(plan.subjects.length);
    await checkSubjects(siteUrl, plan.subjects, lastRun, {
      signal,
      onChecked({ subject, shots }) {
        const { length: red } = shots.filter(({ entry }) => entry);
        report(`${subject.id}: ${red > 0 ? `${red} to review` : "unchanged"}`, red > 0);
      },
    });
    for (const orphan of plan.orphans) await lastRun.saveOrphan(orphan);
    await writeAndPrint(out, lastRun, base);
  });
}

async function writeAndPrint(out: string, lastRun: LastRun, base: Base | undefined): Promise<void> {
  const written = await writeReport(out, lastRun, base);

  if (written.causes.length > 0) console.log(`\n${explainCauses(written.causes)}`);
  console.log(`\n${tally(written)}.`);
  if (base?.warning) console.log(base.warning);
  console.log(`Open ${pathToFileURL(join(out, "index.html"))}`);
}
