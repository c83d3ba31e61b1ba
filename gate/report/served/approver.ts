import { rmSync } from "node:fs";
import { join } from "node:path";
import type { LastRun } from "../../core/last-run.ts";
import { explainRefusal } from "../../judge/explain.ts";
import { baselineOf } from "../../shared/engines.ts";
import { messageOf } from "../../shared/project.ts";
import { makeTemporaryFolder } from "../../shared/temporary.ts";
import type { Answer, ApprovalRequest } from "../model.ts";
import { Approval } from "./approval.ts";
import { BaselineBackup } from "./baseline-files.ts";
import type { Check, Checker } from "./checker.ts";

/** A request that is declined whole, with nothing written. */
export class Declined extends Error {}

const OUT_OF_DATE =
  "The source has changed since that was shown, so nothing was approved. Look again once it has been checked.";

/** What Undo needs to take an approval back. */
interface Undoable {
  id: number;
  subjects: { backup: BaselineBackup; check: Check }[];
}

/** Approves what the report shows, and takes approvals back. */
export class Approver {
  activity: string | undefined;
  readonly #history: Undoable[] = [];
  readonly #stop = new AbortController();
  readonly #checker: Checker;
  readonly #lastRun: LastRun;
  readonly #onChange: () => void;
  #backups: string | undefined;
  #nextId = 1;
  #work: Promise<unknown> = Promise.resolve();

  constructor(checker: Checker, lastRun: LastRun, onChange: () => void) {
    this.#checker = checker;
    this.#lastRun = lastRun;
    this.#onChange = onChange;
  }

  get undoable(): number | undefined {
    return this.#history.at(-1)?.id;
  }

  async approve({ shots, keys }: ApprovalRequest): Promise<Answer> {
    this.#declineIfBusy();
    const chosen = this.#findShown(new Set(shots));
    const approval = new Approval(this.#lastRun, keys);
    const failure = await this.#write([...chosen.keys()], () => this.#approve(chosen, approval));
    if (approval.needsEngines) this.#checker.invalidate();
    const refusals = approval.refused.map(explainRefusal);
    return { message: approval.message, refusals: failure ? [...refusals, failure] : refusals };
  }

  async undo(id: number): Promise<Answer> {
    this.#declineIfBusy();
    const last = this.#history.at(-1);
    if (last?.id !== id) {
      throw new Declined("That approval is no longer the last one, so nothing was undone.");
    }
    const subjects = last.subjects.map(({ backup }) => backup.subject);
    await this.#write(subjects, async () => {
      const touched = last.subjects.find(({ backup }) => !backup.isRestorable)?.backup.subject;
      if (touched) {
        throw new Declined(
          `The baselines of ${touched} have changed since, so nothing was undone. Restore them with git.`,
        );
      }
      this.#history.pop();
      for (const { backup, check } of last.subjects) {
        backup.restore();
        if (check.round !== this.#checker.round) continue;
        this.#checker.checks.set(backup.subject, check);
        for (const saved of check.shots) this.#lastRun.update(saved);
      }
    });
    // A shot that was checked again after the approval was compared with the undone baseline.
    if (last.subjects.some(({ check }) => check.round !== this.#checker.round))
      this.#checker.invalidate();
    return { message: "The last approval was undone.", refusals: [] };
  }

  /** Lets the shot that is being written finish, and starts no other. */
  async close(): Promise<void> {
    this.#stop.abort(new Declined("The review is stopping, so the rest was not approved."));
    await this.#work.catch(() => {});
    if (this.#backups) rmSync(this.#backups, { recursive: true, force: true });
  }

  /** Returns why it stopped early, if it did. What was written until then stays, and can be undone. */
  async #approve(
    chosen: Map<string, Set<string>>,
    approval: Approval,
  ): Promise<string | undefined> {
    const { folders } = this.#lastRun.settings;
    const undoable: Undoable = { id: this.#nextId++, subjects: [] };
    const total = [...chosen.values()].reduce((sum, { size }) => sum + size, 0);
    try {
      this.#backups ??= makeTemporaryFolder(folders.cache);
      for (const [subject, baselines] of chosen) {
        const check = this.#checker.checks.get(subject) as Check;
        this.#declineIfReplaced(subject, check);
        const copy = join(this.#backups, `${undoable.id}-${undoable.subjects.length}`);
        const backup = new BaselineBackup(folders.baselines, subject, copy);
        undoable.subjects.push({ backup, check: { ...check, approved: new Map(check.approved) } });
        for (const baseline of baselines) {
          this.#stop.signal.throwIfAborted();
          this.#announce(`Approving, ${approval.written} of ${total} written`);
          await approval.add(check, baseline);
        }
      }
      return undefined;
    } catch (error) {
      return messageOf(error);
    } finally {
      for (const { backup } of undoable.subjects) backup.seal();
      if (approval.written > 0) this.#history.push(undoable);
      await approval.close();
    }
  }

  async #write<Outcome>(subjects: string[], write: () => Promise<Outcome>): Promise<Outcome> {
    this.#announce("Writing baselines");
    const work = this.#checker.writing(subjects, write, this.#stop.signal);
    this.#work = work;
    return work.finally(() => this.#announce(undefined));
  }

  #declineIfBusy(): void {
    this.#stop.signal.throwIfAborted();
    if (this.activity) throw new Declined("Another approval is being written. Wait for it to end.");
  }

  /** Another command may have replaced the recordings that approval would write. */
  #declineIfReplaced(subject: string, { shots, approved }: Check): void {
    const stored = new Set(this.#lastRun.shots([subject]).map(({ entry }) => entry?.fingerprint));
    const red = shots.filter(({ shot, entry }) => entry && !approved.get(shot)?.isWhole);
    if (red.every(({ entry }) => stored.has(entry?.fingerprint))) return;
    this.#checker.invalidate();
    throw new Declined(
      `Another run has replaced the results of ${subject}. They are being checked again.`,
    );
  }

  #announce(activity: string | undefined): void {
    this.activity = activity;
    this.#onChange();
  }

  /** The names of the baselines to write, by subject. */
  #findShown(fingerprints: Set<string>): Map<string, Set<string>> {
    // The watcher may not have reported a save yet.
    this.#checker.refresh();
    const chosen = new Map<string, Set<string>>();
    for (const [subject, { round, shots }] of this.#checker.checks) {
      if (round !== this.#checker.round) continue;
      // Until its causes are found, the round is still writing a subject's results.
      if (shots.some(({ entry }) => entry && !entry.reasons)) continue;
      const shown = shots.filter(({ entry }) => entry && fingerprints.delete(entry.fingerprint));
      if (shown.length > 0) chosen.set(subject, new Set(shown.map(({ shot }) => baselineOf(shot))));
    }
    if (fingerprints.size > 0) throw new Declined(OUT_OF_DATE);
    return chosen;
  }
}
