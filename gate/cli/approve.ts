import { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import { titleOf } from "../judge/explain.ts";
import { progress } from "../shared/progress.ts";
import { chooser, type Job } from "../sources/plan.ts";
import { updateTestRun } from "../sources/playwright/source.ts";
import { readTestRun } from "../sources/playwright/test-run.ts";
import { checkSubjects } from "../sources/run.ts";
import { Approval } from "./approval.ts";
import { hasSource, readArguments, readJob, refuseTogether } from "./arguments.ts";
import { checkJob, onlyChanged, withSession } from "./session.ts";

export async function approve(args: string[], signal: AbortSignal): Promise<number> {
  const parsed = readArguments(args, {
    changed: { type: "boolean" },
    force: { type: "boolean" },
    "last-run": { type: "boolean" },
  });
  const { changed, force = false, "last-run": isLastRun, "dry-run": isDry } = parsed.values;
  refuseTogether(parsed.values, ["last-run", "changed"]);
  const job = await readJob(parsed);
  if (isLastRun || !hasSource(job.config)) {
    return isDry ? 0 : withLock(job.settings, () => approveLastRun(job, force, signal), signal);
  }
  await checkJob(job);
  if (isDry) return 0;

  return withSession(job, signal, async ({ siteUrl, plan, lastRun }) => {
    const { subjects, orphans } = changed && !force ? await onlyChanged(plan, job) : plan;
    const approval = new Approval(lastRun, force);
    const report = progress(subjects.length);
    await checkSubjects(siteUrl, subjects, lastRun, {
      signal,
      force,
      confirm: true,
      causes: false,
      async onChecked({ subject, shots }) {
        const written = (await approval.add(shots)).map(({ shot }) => shot);
        const outcome = written.length > 0 ? `wrote ${written.join(", ")}` : "nothing written";
        report(`${subject.id}: ${outcome}`, written.length > 0);
      },
    });
    for (const orphan of orphans) await approval.add([await lastRun.saveOrphan(orphan)]);
    return approval.finish();
  });
}

async function approveLastRun(
  { settings, filters }: Job,
  force: boolean,
  signal: AbortSignal,
): Promise<number> {
  const lastRun = new LastRun(settings);
  if (readTestRun(lastRun)) await updateTestRun(lastRun, { signal, isForApproval: true });
  const shots = lastRun.shots();
  if (shots.length === 0) {
    throw new Error(
      "There is no last run to approve. Run your tests or `check` first, or pass --site DIR, --url URL or --storybook DIR.",
    );
  }
  const isChosen = chooser(
    filters,
    shots.map(({ subject }) => subject),
  );
  const approval = new Approval(lastRun, force);
  const chosen = shots.filter(({ subject }) => isChosen(subject));
  for (const saved of await approval.add(chosen)) {
    if (saved.verdict !== "orphaned") console.log(`Wrote ${titleOf(saved)}`);
  }
  return approval.finish();
}
