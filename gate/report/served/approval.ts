import { findObstacle, promote, refusalOf, type Refusal } from "../../core/approve.ts";
import type { LastRun, SavedShot } from "../../core/last-run.ts";
import { baselineOf } from "../../shared/engines.ts";
import { count } from "../../shared/project.ts";
import { DrawingTab } from "../../sources/drawing-tab.ts";
import { approveCause, INSEPARABLE } from "./approve-cause.ts";
import type { Check } from "./checker.ts";

/** One press of an Approve button: writes its shots, and counts what came of each. */
export class Approval {
  readonly refused: Refusal[] = [];
  /** Whether another engine must draw a shot again, because its baseline has only some of the edits. */
  needsEngines = false;
  #whole = 0;
  #partial = 0;
  #knownProblems = 0;
  readonly #tab = new DrawingTab();
  readonly #lastRun: LastRun;
  readonly #keys: string[] | undefined;

  /** With `keys`, only the reasons that have one of them are approved. */
  constructor(lastRun: LastRun, keys: string[] | undefined) {
    this.#lastRun = lastRun;
    this.#keys = keys;
  }

  get written(): number {
    return this.#whole + this.#partial;
  }

  get message(): string {
    const said = [
      `${count(this.written, "shot")} approved`,
      this.#partial > 0 && `${this.#partial} of them still red for another cause`,
      this.#knownProblems > 0 && `${count(this.#knownProblems, "problem")} recorded as known`,
      this.refused.length > 0 && `${this.refused.length} refused`,
    ];
    return `${said.filter(Boolean).join(", ")}.`;
  }

  /** Approves one baseline, which serves a shot in every engine. */
  async add(check: Check, baseline: string): Promise<void> {
    const keys = this.#keys;
    const sharing = check.shots.filter(({ shot }) => baselineOf(shot) === baseline);
    const red = sharing.filter(({ shot, entry }) => entry && !check.approved.get(shot)?.isWhole);
    const isWhole = red.every(({ entry }) =>
      entry?.reasons?.every(({ key }) => keys?.includes(key)),
    );
    if (!keys || isWhole) return this.#addWhole(check, red);

    const saved = red.find(({ shot }) => shot === baseline);
    const reasons = saved?.entry?.reasons?.filter(({ key }) => keys.includes(key)) ?? [];
    const obstacle = findObstacle(this.#lastRun, sharing, false);
    const outcome =
      saved && !obstacle && reasons.some(({ kind }) => kind === "edit")
        ? await approveCause(await this.#tab.open(), this.#lastRun, saved, keys)
        : (obstacle ?? INSEPARABLE);
    if ("rule" in outcome)
      return void this.refused.push(...red.slice(0, 1).map((it) => refusalOf(it, outcome)));

    const earlier = check.approved.get(baseline);
    // A shot that is no longer red stays in the report, marked as approved.
    if (outcome.entry) check.shots = check.shots.map((it) => (it === saved ? outcome : it));
    check.approved.set(baseline, {
      isWhole: !outcome.entry,
      reasons: [...(earlier?.reasons ?? []), ...(outcome.entry ? reasons : [])],
      before: earlier?.before ?? saved?.entry?.approved,
    });
    if (outcome.entry || sharing.length > 1) this.#partial++;
    else this.#whole++;
    this.needsEngines ||= sharing.length > 1;
  }

  close(): Promise<void> {
    return this.#tab.close();
  }

  async #addWhole(check: Check, shots: SavedShot[]): Promise<void> {
    const { approved, refused } = await promote(this.#lastRun, shots);
    this.refused.push(...refused);
    for (const { shot, entry } of approved) {
      const { reasons = [], before } = check.approved.get(shot) ?? {};
      check.approved.set(shot, { isWhole: true, reasons, before });
      this.#whole++;
      this.#knownProblems += entry?.newFindings?.length ?? 0;
    }
  }
}
