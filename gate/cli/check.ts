import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import { progress } from "../shared/progress.ts";
import { LastGreen } from "../sources/last-green.ts";
import type { Job } from "../sources/plan.ts";
import { checkSubjects } from "../sources/run.ts";
import { readArguments, readJob, refuseTogether } from "./arguments.ts";
import { checkLastTests, findLastTests } from "./last-tests.ts";
import { checkInPlaywright, mergeInPlaywright } from "./playwright-project/start.ts";
import { checkJob, onlyChanged, withSession, type Session } from "./session.ts";
import { findShards, mergeShards, readShard, saveShard, SHARDS, startShard } from "./shards.ts";
import { printSummary } from "./summary.ts";

export async function check(args: string[], signal: AbortSignal): Promise<number> {
  const parsed = readArguments(args, {
    shard: { type: "string" },
    merge: { type: "string" },
    changed: { type: "boolean" },
  });
  const { values } = parsed;
  refuseTogether(values, ["shard", "merge", "changed"]);
  const shard = values.shard === undefined ? undefined : readShard(values.shard);
  const job = await readJob(parsed);
  if (values.merge !== undefined) return merge(job, values.merge, signal, values["dry-run"]);
  const lastTests = findLastTests(job);
  if (lastTests) return checkLastTests(lastTests, job, signal);
  await checkJob(job);
  if (values["dry-run"]) return 0;

  return withSession(job, signal, async (session) => {
    const part = shard && startShard(shard, session.plan, job);
    const plan = values.changed
      ? await onlyChanged(session.plan, job)
      : (part?.plan ?? session.plan);
    for (const orphan of plan.orphans) await session.lastRun.saveOrphan(orphan);
    if (job.config.playwrightReport)
      await checkInPlaywright({ ...session, plan }, job, signal, part?.folder);
    else await checkHere({ ...session, plan }, job, signal);

    const code = printSummary(session.lastRun, job);
    if (!part) return code;
    saveShard(part.folder, session.plan, session.lastRun);
    const browser = values.browser === undefined ? [] : ["--browser", values.browser];
    const command = [job.settings.commands.check, "--merge", SHARDS, ...job.filters, ...browser];
    console.log(`That was shard ${values.shard}. To combine them all: ${command.join(" ")}`);
    return code;
  });
}

function checkHere(
  { siteUrl, plan, lastRun }: Session,
  job: Job,
  signal: AbortSignal,
): Promise<void> {
  const report = progress(plan.subjects.length);
  const lastGreen = job.config.site ? new LastGreen(job.config.site, job.settings) : undefined;
  return checkSubjects(siteUrl, plan.subjects, lastRun, {
    signal,
    onChecked(checked) {
      lastGreen?.update(checked);
      const isRed = checked.shots.some(({ entry }) => entry);
      report(`${isRed ? "RED" : "ok "} ${checked.subject.id}`, isRed);
    },
  });
}

/** Needs no build and no browser. */
async function merge(
  job: Job,
  folder: string,
  signal: AbortSignal,
  isDry = false,
): Promise<number> {
  const { refuseToOverwrite, writeReport } = await import("../report/write-report.ts");
  const { config, settings, filters } = job;
  const shards = findShards(folder, job);
  refuseToOverwrite(settings.folders.review);
  if (isDry) return 0;

  const work = async () => {
    const lastRun = new LastRun(settings);
    lastRun.start(filters);
    mergeShards(shards, lastRun);
    if (config.playwrightReport) await mergeInPlaywright(shards, job, signal);
    const code = printSummary(lastRun, job);
    await writeReport(settings.folders.review, lastRun);
    console.log(
      `The review report is ${pathToFileURL(resolve(settings.folders.review, "index.html"))}`,
    );
    return code;
  };
  return withLock(settings, work, signal);
}
