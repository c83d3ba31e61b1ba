import { rmSync } from "node:fs";
import { resolve } from "node:path";
import type { LastRun } from "../core/last-run.ts";
import { withLock } from "../core/lock.ts";
import { baselineOf } from "../shared/engines.ts";
import { count, hash } from "../shared/project.ts";
import { makeTemporaryFolder } from "../shared/temporary.ts";
import { idOf, type Plan, type Subject } from "../shared/types.ts";
import { hashInputs } from "./last-green.ts";
import { makePlan, shotIdsOf, type Job } from "./plan.ts";
import { checkSubjects } from "./run.ts";
import { runBuild, withSite } from "./site.ts";

export interface Round {
  signal: AbortSignal;
  /** The subject to check before the others. */
  first?: string | undefined;
  /** Says what is being built or checked. */
  onActivity(activity: string): void;
  /** The subjects that this round covers, orphans included. */
  onPlan(subjects: string[]): void;
  /** A subject's results in the last run are now up to date. Its causes may follow in a second call. */
  onSubject(subject: string): void;
}

/** What a served review follows. */
export interface Source {
  lastRun: LastRun;
  /** Globs for the files whose change calls for another round. */
  watch: string[];
  /** Builds if necessary, and checks every shot into `lastRun`. Start one round at a time. */
  run(round: Round): Promise<void>;
}

/** Pages or stories, checked again and again as their files change. */
export class WatchedSource implements Source {
  readonly lastRun: LastRun;
  readonly watch: string[];
  readonly #job: Job;
  /** For each subject, the built files that it loaded, and a hash of all that it depended on. */
  readonly #inputs = new Map<string, { requested: string[]; hash: string }>();

  constructor(job: Job, lastRun: LastRun) {
    this.#job = job;
    this.lastRun = lastRun;
    const { watch, build, site = job.config.storybook } = job.config;
    // A build would start itself again if its output were watched.
    this.watch = watch ?? (site && !build ? [`${site}/**`] : []);
  }

  run(round: Round): Promise<void> {
    const { buildPages, pages, site } = this.#job.config;
    const work = () =>
      buildPages && pages && site ? this.#runInStages(round) : this.#runWhole(round);
    return withLock(this.#job.settings, work, round.signal);
  }

  async #runWhole(round: Round): Promise<void> {
    const { config } = this.#job;
    round.onActivity("Building");
    if (config.build) await runBuild(config.build, round.signal);
    await withSite(config, async (url) => {
      const subjects = await this.#start(await makePlan(this.#job, url), round);
      await this.#check(url, config.site, subjects, round);
    });
  }

  /** The open page is built alone. Parts of pages come last, as they tend to need the whole site. */
  async #runInStages(round: Round): Promise<void> {
    const { config, settings } = this.#job;
    const [first, ...rest] = await this.#start(await makePlan(this.#job), round);
    const stages = [
      first ? [first] : [],
      rest.filter((it) => !it.only),
      rest.filter((it) => it.only),
    ];
    for (const stage of stages.filter(({ length }) => length > 0)) {
      round.onActivity(
        `Building ${stage.length === 1 ? stage[0]?.id : count(stage.length, "page")}`,
      );
      const folder = makeTemporaryFolder(settings.folders.cache);
      try {
        const site = resolve(folder, "site");
        const paths = stage.map(({ path }) => path);
        await config.buildPages?.({ outDir: site, paths, signal: round.signal });
        await withSite({ site }, (url) => this.#check(url, site, stage, round));
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    }
  }

  /** Drops the results that the plan no longer has, and returns its subjects in the order to check them. */
  async #start({ subjects, orphans }: Plan, round: Round): Promise<Subject[]> {
    const { lastRun } = this;
    const previous = lastRun.shots();
    const ids = new Set(subjects.map(({ id }) => id));
    const planned = new Set(subjects.flatMap(shotIdsOf));
    for (const saved of previous) {
      if (planned.has(idOf({ ...saved, shot: baselineOf(saved.shot) }))) continue;
      lastRun.remove(saved);
      this.#inputs.delete(saved.subject);
    }
    for (const orphan of orphans) await lastRun.saveOrphan(orphan);
    const gone = new Set(orphans.map(({ subject }) => subject).filter((id) => !ids.has(id)));
    round.onPlan([...ids, ...gone]);
    for (const id of gone) round.onSubject(id);

    // What was red is what the reviewer will open next.
    const red = new Set(previous.filter(({ entry }) => entry).map(({ subject }) => subject));
    const rank = ({ id }: Subject) => (id === round.first ? 0 : red.has(id) ? 1 : 2);
    return subjects.toSorted((a, b) => rank(a) - rank(b));
  }

  /** Skips the pages of a built `site` whose inputs are as they were at their last check. */
  async #check(
    url: string,
    site: string | undefined,
    subjects: Subject[],
    round: Round,
  ): Promise<void> {
    const due = subjects.filter((subject) => {
      const last = this.#inputs.get(subject.id);
      if (!site || !last || last.hash !== this.#hash(subject, site, last.requested)) return true;
      round.onSubject(subject.id);
      return false;
    });
    for (const { id } of due) this.#inputs.delete(id);

    let left = due.length;
    round.onActivity(`Checking, ${left} to go`);
    await checkSubjects(url, due, this.lastRun, {
      signal: round.signal,
      onVerdicts: ({ id }) => round.onSubject(id),
      onChecked: ({ subject, shots, requested }) => {
        if (site && !shots.some(({ entry, refusal }) => refusal || entry?.findings.length)) {
          this.#inputs.set(subject.id, { requested, hash: this.#hash(subject, site, requested) });
        }
        round.onSubject(subject.id);
        round.onActivity(`Checking, ${--left} to go`);
      },
    });
  }

  /** It covers the saved results too, because approving one cause rewrites them. */
  #hash(subject: Subject, site: string, requested: string[]): string {
    const results = JSON.stringify(this.lastRun.shots([subject.id]));
    return hash(hashInputs(subject, site, requested, this.#job.settings), results);
  }
}
