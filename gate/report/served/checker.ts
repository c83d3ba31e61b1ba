import { FONTS } from "../../baselines/baselines.ts";
import type { Reason } from "../../causes/model.ts";
import type { Image } from "../../core/entry.ts";
import type { SavedShot } from "../../core/last-run.ts";
import { withLock } from "../../core/lock.ts";
import { hashFiles, listFiles } from "../../shared/files.ts";
import { messageOf } from "../../shared/project.ts";
import type { Source } from "../../sources/watched.ts";
import { stampBaselines } from "./baseline-files.ts";

/** What has been written to a shot's baseline since the shot was checked. */
export interface Approved {
  isWhole: boolean;
  /** The reasons whose edits were written, while others are still red. */
  reasons: Reason[];
  /** The approved picture from before those edits. */
  before: Image | undefined;
}

/** The latest results of one subject. */
export interface Check {
  /** The results are up to date only while this is the current round. */
  round: number;
  shots: SavedShot[];
  /** By the shot's name. */
  approved: Map<string, Approved>;
}

/** Keeps the results in step with the sources and with the baselines on disk. */
export class Checker {
  /** The subject that the reviewer is looking at. */
  open: string | undefined;
  activity: string | undefined = "Starting";
  error: string | undefined;
  round = 0;
  readonly checks = new Map<string, Check>();
  readonly #source: Source;
  readonly #onChange: () => void;
  #sources: string | undefined;
  #baselines = new Map<string, string>();
  #controller = new AbortController();
  #work: Promise<void> = Promise.resolve();
  #isWriting = false;
  #isClosed = false;

  constructor(source: Source, onChange: () => void) {
    this.#source = source;
    this.#onChange = onChange;
  }

  /** Starts a new round if a source or a baseline has changed. */
  refresh(): void {
    if (this.#isWriting || this.#isClosed) return;
    const sources = hashFiles(".", listFiles(".", this.#source.watch, ["**/node_modules"]));
    const [known, present] = [this.#baselines, this.#stampBaselines()];
    const touched = [...known.keys(), ...present.keys()].filter(
      (subject) => known.get(subject) !== present.get(subject),
    );
    if (sources === this.#sources && touched.length === 0) return;
    this.#sources = sources;
    this.#baselines = present;
    for (const subject of touched) this.checks.get(subject)?.approved.clear();

    this.#controller.abort();
    const { signal } = (this.#controller = new AbortController());
    const round = ++this.round;
    this.error = undefined;
    this.#announce("Checking");
    this.#work = this.#work.then(() => this.#run(round, signal));
  }

  /** Starts a new round, as soon as nothing is being written. */
  invalidate(): void {
    this.#sources = undefined;
    this.refresh();
  }

  /** Runs the report's own change to these subjects' baselines, which needs no new round. */
  async writing<Outcome>(
    subjects: string[],
    write: () => Promise<Outcome>,
    signal: AbortSignal,
  ): Promise<Outcome> {
    this.#isWriting = true;
    const writeAndNote = async () => {
      try {
        return await write();
      } finally {
        const present = this.#stampBaselines();
        for (const subject of [...subjects, FONTS]) {
          const stamp = present.get(subject);
          if (stamp) this.#baselines.set(subject, stamp);
          else this.#baselines.delete(subject);
        }
      }
    };
    try {
      // A round that is under way already has the lock.
      if (this.activity) return await writeAndNote();
      return await withLock(this.#source.lastRun.settings, writeAndNote, signal);
    } finally {
      this.#isWriting = false;
      this.refresh();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#controller.abort();
    await this.#work;
  }

  #stampBaselines(): Map<string, string> {
    return stampBaselines(this.#source.lastRun.settings.folders.baselines);
  }

  #announce(activity: string | undefined): void {
    this.activity = activity;
    this.#onChange();
  }

  async #run(round: number, signal: AbortSignal): Promise<void> {
    const unlessAborted =
      <Value>(act: (value: Value) => void) =>
      (value: Value) =>
        void (signal.aborted || act(value));
    try {
      signal.throwIfAborted();
      await this.#source.run({
        signal,
        first: this.open,
        onActivity: unlessAborted((activity) => this.#announce(activity)),
        onPlan: unlessAborted((subjects) => {
          const planned = new Set(subjects);
          for (const id of this.checks.keys()) if (!planned.has(id)) this.checks.delete(id);
        }),
        onSubject: unlessAborted((subject) => {
          const shots = this.#source.lastRun.shots([subject]);
          this.checks.set(subject, { round, shots, approved: new Map() });
          this.#onChange();
        }),
      });
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
    }
    if (!signal.aborted) this.#announce(undefined);
  }
}
