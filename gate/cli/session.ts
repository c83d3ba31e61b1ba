import { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import { count } from "../shared/project.ts";
import type { Plan } from "../shared/types.ts";
import { launchChromium } from "../sources/chromium.ts";
import { LastGreen } from "../sources/last-green.ts";
import { makePlan, type Job } from "../sources/plan.ts";
import { runBuild, withSite } from "../sources/site.ts";
import { requireSource } from "./arguments.ts";

/** A built and served site, which no other command is using. */
export interface Session {
  siteUrl: string;
  plan: Plan;
  /** Empty at first. */
  lastRun: LastRun;
}

/** Refuses what can be refused before a build, such as a name that matches no page. */
export async function checkJob(job: Job): Promise<void> {
  requireSource(job.config);
  if (job.config.pages && !job.config.storybook) await makePlan(job);
}

export function withSession<Outcome>(
  job: Job,
  signal: AbortSignal,
  use: (session: Session) => Promise<Outcome>,
): Promise<Outcome> {
  const { config, settings, filters } = job;
  const work = async () => {
    if (config.build) {
      console.log("Building");
      await runBuild(config.build, signal);
    }
    return withSite(config, async (siteUrl) => {
      const plan = await makePlan(job, siteUrl);
      const lastRun = new LastRun(settings);
      lastRun.start(filters);
      return use({ siteUrl, plan, lastRun });
    });
  };
  return withLock(settings, work, signal);
}

/** The part of a plan that has changed since its last green run. */
export async function onlyChanged(plan: Plan, { config, settings }: Job): Promise<Plan> {
  if (!config.site) throw new Error("--changed compares a site's built files, so it needs --site.");
  if (process.env.CI) {
    console.log("CI is set, so --changed is ignored and every page is checked.");
    return plan;
  }
  const browser = await launchChromium();
  const version = browser.version();
  await browser.close();
  const lastGreen = new LastGreen(config.site, settings);
  const subjects = plan.subjects.filter((subject) => lastGreen.hasChanged(subject, version));
  const skipped = plan.subjects.length - subjects.length;
  console.log(`Skipping ${count(skipped, "page")} unchanged since the last green run.`);
  return { ...plan, subjects };
}
