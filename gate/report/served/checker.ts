import { hashFiles, listSources } from "../../shared/files.ts";
import { inspect } from "../../sources/inspect.ts";
import { hashInputs } from "../../sources/last-green.ts";
import { count, folders, messageOf } from "../../shared/project.ts";
import { inParallelTabs, type Tabs } from "../../sources/tabs.ts";
import type { Plan, Subject } from "../../shared/types.ts";
import type { Result } from "../../judge/result.ts";
import { addReasons, describeOrphans, describeResults, type Outcome } from "../entries.ts";
import type { Builder } from "./builder.ts";
import { Round, type Build } from "./round.ts";

/** The latest look at a subject, or at the orphans. */
export interface Check extends Outcome {
  /** It holds only while this round is the current one. */
  round: Round;
  taken?: { subject: Subject; results: Result[]; siteUrl: string };
  /** The built files that it loaded, and a hash of all that it depends on. */
  inputs?: { paths: string[]; hash: string };
}

type TabPairs = [Tabs] | [Tabs, Tabs];

const ORPHANS = "orphans";

/** Keeps the verdicts in step with the sources, the open example's first. */
export class Checker {
  /** The subject that the reviewer is looking at. */
  open: string | undefined;
  activity: string | undefined = "Starting";
  error: string | undefined;
  #round: Round;
  #source: string | undefined;
  #checks = new Map<string, Check>();
  #order: string[] = [];
  #work: Promise<unknown> = Promise.resolve();
  readonly #plan: () => Plan;
  readonly #builder: Builder;
  readonly #onChange: () => void;

  constructor(plan: () => Plan, builder: Builder, onChange: () => void) {
    this.#plan = plan;
    this.#builder = builder;
    this.#onChange = onChange;
    this.#round = new Round(builder);
  }

  get checks(): Check[] {
    return this.#order.flatMap((id) => this.#checks.get(id) ?? []);
  }

  isCurrent({ round }: Check): boolean {
    return round === this.#round;
  }

  /** Starts again if a source has changed, or if told that the baselines have. */
  refresh({ force = false } = {}): void {
    const source = hashFiles(".", listSources(this.#builder.sources));
    if (source === this.#source && !force) return;
    const ending = this.#endRound();
    const round = (this.#round = new Round(this.#builder));
    this.#source = source;
    this.error = undefined;
    const running = this.#run(round).catch((error) => {
      if (!round.signal.aborted) this.error = messageOf(error);
    });
    this.#work = Promise.all([ending, running.then(() => this.#finish(round))]);
  }

  async close(): Promise<void> {
    await this.#endRound();
    this.#builder.close();
  }

  async #endRound(): Promise<void> {
    const round = this.#round;
    round.abort();
    await this.#work;
    await round.remove();
  }

  #finish(round: Round): void {
    if (round.signal.aborted) return;
    this.#builder.warmUp();
    this.#announce(round, undefined);
  }

  #announce(round: Round, activity: string | undefined): void {
    if (round.signal.aborted) return;
    this.activity = activity;
    this.#onChange();
  }

  #keep(id: string, check: Check): void {
    check.round.signal.throwIfAborted();
    this.#checks.set(id, check);
    this.#onChange();
  }

  async #run(round: Round): Promise<void> {
    this.#announce(round, "Building");
    const { subjects, orphans } = this.#plan();
    this.#order = [...subjects.map(({ id }) => id), ORPHANS];
    this.#keep(ORPHANS, { ...(await describeOrphans(orphans, folders.baselines)), round });

    const examples = subjects.filter(({ only }) => !only);
    const siteParts = subjects.filter(({ only }) => only);
    const open = subjects.find(({ id }) => id === this.open) ?? subjects[0];
    const stages = open?.only ? [siteParts, examples] : [open ? [open] : [], examples, siteParts];

    const isDue = ({ id }: Subject) => this.#checks.get(id)?.round !== round;
    for (const stage of stages) {
      if (!stage.some(isDue)) continue;
      this.#announce(
        round,
        `Building ${stage.length === 1 ? stage[0]?.id : stage[0]?.only ? "the site" : "the examples"}`,
      );
      const build = await round.build(stage);
      // What was red is what the reviewer will open next.
      const redness = ({ id }: Subject) => Math.sign(this.#checks.get(id)?.entries.length ?? 0);
      const due = stage.filter(isDue).sort((a, b) => redness(b) - redness(a));
      const check = async (tabs: Tabs, subject: Subject) => {
        // With nothing else to do, a second pair of tabs takes the scenes. Other engines
        // start too slowly for that to pay.
        const isSplit = due.length === 1 && subject.visits.length > 1 && !subject.engines?.length;
        const pairs: TabPairs = isSplit ? [tabs, await tabs.openMore()] : [tabs];
        try {
          await build.ready;
          const left = count(subjects.filter(isDue).length, "example");
          this.#announce(round, `Checking, ${left} to go`);
          await this.#check(pairs, subject, build, round);
        } finally {
          await pairs[1]?.close();
        }
      };
      await inParallelTabs(build.url, due, check, { signal: round.signal });
      if (!round.signal.aborted) this.#builder.warmUp();
    }
  }

  async #check(
    pairs: TabPairs,
    subject: Subject,
    { url, site }: Build,
    round: Round,
  ): Promise<void> {
    const last = this.#checks.get(subject.id);
    if (last?.taken && last.inputs?.hash === hashInputs(subject, site, last.inputs?.paths ?? [])) {
      return this.#keep(subject.id, { ...last, round, taken: { ...last.taken, siteUrl: url } });
    }

    const { results, paths } = await inspectTogether(pairs, subject);
    const inputs = { paths, hash: hashInputs(subject, site, paths) };
    const outcome = await describeResults(results);
    // The verdict is shown at once, and its causes follow.
    const check = { ...outcome, round, taken: { subject, results, siteUrl: url } };
    this.#keep(subject.id, check);
    await addReasons(pairs[0], subject, results, outcome);
    for (const result of results) delete result.recordings;
    const hasFaults = results.some(({ findings }) => findings.length > 0);
    this.#keep(subject.id, hasFaults ? check : { ...check, inputs });
  }
}

/** Inspects a subject, and lists the built files that it loaded. */
async function inspectTogether(
  pairs: TabPairs,
  subject: Subject,
): Promise<{ results: Result[]; paths: string[] }> {
  const { visits } = subject;
  // The first visit has the four shots at rest, and a scene has two.
  const cut = pairs.length === 1 ? visits.length : Math.floor(visits.length / 2);
  const shares = [visits.slice(0, cut), visits.slice(cut)];
  const results = await Promise.all(
    pairs.map((tabs, at) => {
      tabs.live.requested.clear();
      const share = { ...subject, visits: shares[at] ?? [] };
      return inspect(tabs, share, folders.baselines, { recordChanges: true });
    }),
  );
  return { results: results.flat(), paths: pairs.flatMap(({ live }) => [...live.requested]) };
}
