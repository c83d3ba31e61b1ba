import type { LastRun } from "../../core/last-run.ts";
import type { Outcome } from "../../core/entry.ts";
import { hashFiles, listFiles } from "../../shared/files.ts";
import { messageOf } from "../../shared/project.ts";
import type { Source } from "../../sources/watched.ts";

/** The latest look at a subject. It holds only while its round is the current one. */
export interface Check extends Outcome {
  round: AbortController;
}

/** Keeps the verdicts in step with the sources, the open example's first. */
export class Checker {
  /** The subject that the reviewer is looking at. */
  open: string | undefined;
  activity: string | undefined = "Starting";
  error: string | undefined;
  readonly lastRun: LastRun;
  #round = new AbortController();
  #files: string | undefined;
  #checks = new Map<string, Check>();
  #order: string[] = [];
  #work: Promise<unknown> = Promise.resolve();
  readonly #source: Source;
  readonly #onChange: () => void;

  constructor(source: Source, onChange: () => void) {
    this.#source = source;
    this.lastRun = source.lastRun;
    this.#onChange = onChange;
  }

  get checks(): Check[] {
    return this.#order.flatMap((id) => this.#checks.get(id) ?? []);
  }

  isCurrent({ round }: Check): boolean {
    return round === this.#round;
  }

  /** Starts again if a source has changed, or if told that the baselines have. */
  refresh({ force = false } = {}): void {
    const files = hashFiles(".", listFiles(".", this.#source.watch));
    if (files === this.#files && !force) return;
    this.#round.abort();
    const round = (this.#round = new AbortController());
    const { signal } = round;
    this.#files = files;
    this.error = undefined;
    const onActivity = (activity?: string) => {
      if (signal.aborted) return;
      this.activity = activity;
      this.#onChange();
    };
    onActivity("Building");
    const run = () =>
      this.#source.run({
        signal,
        first: this.open,
        onActivity,
        onPlan: (subjects) => void (this.#order = subjects),
        onSubject: (subject) => {
          this.#checks.set(subject, { ...this.lastRun.read([subject]), round });
          this.#onChange();
        },
      });
    this.#work = this.#work
      .then(run)
      .catch((error) => signal.aborted || (this.error = messageOf(error)))
      .then(() => onActivity());
  }

  async close(): Promise<void> {
    this.#round.abort();
    await this.#work;
  }
}
