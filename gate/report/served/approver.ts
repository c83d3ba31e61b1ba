import { promote } from "../../core/approve.ts";
import { explainRefusal } from "../../judge/explain.ts";
import { baselineOf } from "../../shared/engines.ts";
import { count } from "../../shared/project.ts";
import type { Answer, ApprovalRequest, Entry, Progress } from "../model.ts";
import { BaselineBackup } from "./baseline-backup.ts";
import type { Check, Checker } from "./checker.ts";

/** A request that is declined whole, with nothing written. */
export class Declined extends Error {}

interface Action {
  id: number;
  acceptedBefore: Map<string, string[]>;
  written: Entry[];
  backups: BaselineBackup[];
}

interface Shown {
  check: Check;
  entry: Entry;
}

/** One baseline serves a shot in every engine, so its entries are approved together. */
function sharingBaseline({ check, entry }: Shown): Shown[] {
  return check.entries
    .filter(
      ({ subject, shot }) =>
        subject === entry.subject && baselineOf(shot) === baselineOf(entry.shot),
    )
    .map((other) => ({ check, entry: other }));
}

/** Approves what the report shows, and takes approvals back. */
export class Approver {
  activity: string | undefined;
  /** By a shot's fingerprint, the keys of its approved reasons, while it waits for others. */
  #accepted = new Map<string, string[]>();
  readonly #written = new WeakSet<Entry>();
  readonly #history: Action[] = [];
  #nextId = 1;
  readonly #checker: Checker;
  readonly #onChange: () => void;

  constructor(checker: Checker, onChange: () => void) {
    this.#checker = checker;
    this.#onChange = onChange;
  }

  get undoable(): number | undefined {
    return this.#history.at(-1)?.id;
  }

  progressOf(check: Check, entry: Entry): Progress {
    return {
      isStale: !this.#checker.isCurrent(check),
      isApproved: this.#written.has(entry),
      accepted: this.#accepted.get(entry.fingerprint) ?? [],
    };
  }

  async approve({ shots, keys }: ApprovalRequest): Promise<Answer> {
    this.#declineIfBusy();
    const shown = this.#findShown(shots).filter(({ entry }) => !this.#written.has(entry));
    const action: Action = {
      id: this.#nextId++,
      acceptedBefore: new Map(this.#accepted),
      written: [],
      backups: [],
    };

    const acceptedWith = ({ fingerprint }: Entry) => [
      ...(this.#accepted.get(fingerprint) ?? []),
      ...(keys ?? []),
    ];
    const isSettled = (it: Shown) =>
      !keys ||
      sharingBaseline(it).every(({ entry }) =>
        entry.reasons?.every(({ key }) => acceptedWith(entry).includes(key)),
      );
    const waiting = shown.filter((it) => !isSettled(it));
    const ticked = waiting.filter(({ entry }) =>
      keys?.some((key) => !this.#accepted.get(entry.fingerprint)?.includes(key)),
    );
    const withTwins = shown.filter(isSettled).flatMap(sharingBaseline);
    const settled = [...new Map(withTwins.map((it) => [it.entry, it])).values()];
    for (const { entry } of ticked) this.#accepted.set(entry.fingerprint, acceptedWith(entry));

    const refusals = await this.#write(settled, action);
    if (action.written.length + ticked.length > 0) this.#history.push(action);
    this.#announce(undefined);

    const refused = settled.length - action.written.length;
    const said = [
      `${count(action.written.length, "shot")} approved`,
      waiting.length > 0 && `${waiting.length} still red for another cause`,
      refused > 0 && `${refused} refused`,
    ];
    return { message: `${said.filter(Boolean).join(", ")}.`, refusals };
  }

  undo(id: number): Answer {
    this.#declineIfBusy();
    const action = this.#history.at(-1);
    if (action?.id !== id)
      throw new Declined("That approval is no longer the last one, so nothing was undone.");
    const touched = action.backups.find(({ isRestorable }) => !isRestorable);
    if (touched) {
      throw new Declined(
        `The baselines of ${touched.subject} have changed since, so nothing was undone. Restore them with git.`,
      );
    }

    this.#history.pop();
    for (const backup of action.backups) backup.restore();
    for (const entry of action.written) this.#written.delete(entry);
    this.#accepted = action.acceptedBefore;
    // A shot that was checked again since the approval was judged against the undone baseline.
    const current = this.#checker.checks.filter((check) => this.#checker.isCurrent(check));
    const listed = new Set(current.flatMap(({ entries }) => entries));
    this.#checker.refresh({ force: action.written.some((entry) => !listed.has(entry)) });
    this.#onChange();
    return { message: "The last approval was undone.", refusals: [] };
  }

  #declineIfBusy(): void {
    if (this.activity) throw new Declined("Another approval is being written. Wait for it to end.");
  }

  #announce(activity: string | undefined): void {
    this.activity = activity;
    this.#onChange();
  }

  #findShown(fingerprints: string[]): Shown[] {
    // The watcher may not have heard of a save yet.
    this.#checker.refresh();
    const current = this.#checker.checks.filter((check) => this.#checker.isCurrent(check));
    const known = new Map(
      current.flatMap((check) =>
        check.entries.map((entry) => [entry.fingerprint, { check, entry }]),
      ),
    );
    return [...new Set(fingerprints)].map((fingerprint) => {
      const shown = known.get(fingerprint);
      if (shown) return shown;
      throw new Declined(
        "The source has changed since that was shown, so nothing was approved. Look again once it has been checked.",
      );
    });
  }

  /** Returns why each refused shot was. */
  async #write(settled: Shown[], action: Action): Promise<string[]> {
    const { lastRun } = this.#checker;
    const subjects = new Set(settled.map(({ entry }) => entry.subject));
    const { baselines } = lastRun.settings.folders;
    const backups = [...subjects].map((subject) => new BaselineBackup(baselines, subject));
    this.#announce("Approving");
    const { approved, refused } = await promote(
      lastRun,
      settled.map(({ entry }) => entry),
    );
    for (const { entry } of settled) {
      if (!approved.some((it) => it.entry?.fingerprint === entry.fingerprint)) continue;
      this.#written.add(entry);
      this.#accepted.delete(entry.fingerprint);
      action.written.push(entry);
    }
    for (const backup of backups) backup.seal();
    action.backups.push(...backups);
    return refused.map(explainRefusal);
  }
}
