import { pruneFonts } from "../baselines/baselines.ts";
import { promote, type Refusal } from "../core/approve.ts";
import type { LastRun, SavedShot } from "../core/last-run.ts";
import { explainRefusal, printable, titleOf } from "../judge/explain.ts";
import type { Finding } from "../shared/finding.ts";
import { groupBy } from "../shared/group-by.ts";
import { count } from "../shared/project.ts";

/** Approves shots a few at a time, and keeps count. */
export class Approval {
  readonly #lastRun: LastRun;
  readonly #force: boolean;
  readonly #refused: Refusal[] = [];
  /** Each finding that is now known, under the page or story that has it. */
  readonly #known = new Map<string, Finding[]>();
  readonly #tally = { written: 0, unchanged: 0, removed: 0 };

  constructor(lastRun: LastRun, force: boolean) {
    this.#lastRun = lastRun;
    this.#force = force;
  }

  /** Returns the shots that were written or removed. */
  async add(shots: SavedShot[]): Promise<SavedShot[]> {
    // --force cannot rewrite a shot that was not recorded.
    const due = shots.filter(
      ({ entry, hasCandidate, refusal }) => entry || hasCandidate || refusal,
    );
    const { approved, refused } = await promote(this.#lastRun, due, { force: this.#force });
    this.#refused.push(...refused);
    const compared = shots.filter(({ verdict }) => verdict !== "skipped");
    this.#tally.unchanged += compared.length - approved.length - refused.length;
    for (const saved of approved) this.#note(saved);
    return approved;
  }

  #note(saved: SavedShot): void {
    const { subject, shot, verdict, entry } = saved;
    if (verdict === "orphaned") {
      this.#tally.removed++;
      this.#lastRun.remove(saved);
      return console.log(`Removed ${titleOf(saved)}`);
    }
    this.#tally.written++;
    this.#lastRun.update({ subject, shot, verdict: "same", hasCandidate: false });
    if (!entry?.newFindings?.length) return;
    this.#known.set(subject, [...(this.#known.get(subject) ?? []), ...entry.newFindings]);
  }

  /** Prints the outcome, and returns the exit code. */
  finish(): number {
    pruneFonts(this.#lastRun.settings.folders.baselines);
    if (this.#known.size > 0) {
      console.log("\nThese findings are now recorded as known. Only new ones will be red.");
    }
    for (const [subject, findings] of this.#known) {
      console.log([subject, ...listByRule(findings)].join("\n  "));
    }
    for (const refusal of this.#refused) console.log(`\n${explainRefusal(refusal)}`);
    const { written, unchanged, removed } = this.#tally;
    console.log(
      `\n${count(written, "shot")} approved, ${unchanged} unchanged, ${removed} removed, ${this.#refused.length} refused.`,
    );
    return this.#refused.length > 0 ? 1 : 0;
  }
}

/** A line for each rule, with its elements, or with its messages if it has no element. */
function listByRule(findings: Finding[]): string[] {
  return [...groupBy(findings, ({ rule }) => rule)].map(([rule, alike]) => {
    const places = new Set(alike.map(({ target, message }) => target ?? message));
    return printable(`${rule}: ${[...places].join(", ")}`);
  });
}
