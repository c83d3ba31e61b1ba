import type {
  FullResult,
  Reporter,
  Suite,
  TestCase,
  TestError,
  TestResult,
} from "@playwright/test/reporter";
import { dirname } from "node:path/posix";
import { groupByCause } from "../causes/group.ts";
import { browserFlag, ENGINE_TITLES, engineOf, ENGINES } from "../shared/engines.ts";
import { idOf, type Entry, type Skipped } from "../report/model.ts";
import { explainCauses } from "../causes/explain.ts";
import { count, folders, progress } from "../shared/project.ts";

/** The attachment in which a test hands over its outcome. The underscore hides it from people. */
export const JUDGED = "_judged";

export interface Judged {
  entries: Entry[];
  unchanged: string[];
  skipped: Skipped[];
  /** What to print for each red shot, by its name. */
  explanations: Record<string, string>;
  /** The shots that matched only once their baseline was redrawn. */
  redrawn: string[];
}

/** With more red shots than this, each cause's clearest one speaks for the rest. */
const MAX_LISTED = 12;

/** A line for each example as it finishes, then the causes, the failures, and what to do. */
export default class GateReporter implements Reporter {
  readonly #judged: Judged[] = [];
  #report = progress(0);
  #expected = 0;
  readonly #errors = new Set<string>();

  printsToStdio(): boolean {
    return true;
  }

  onBegin(_: unknown, suite: Suite): void {
    this.#expected = suite.allTests().length;
    this.#report = progress(this.#expected);
  }

  onTestEnd({ title }: TestCase, { status, errors, attachments }: TestResult): void {
    this.#report(`${status === "passed" ? "ok " : "RED"} ${title}`);
    const body = attachments.find(({ name }) => name === JUDGED)?.body;
    const judged: Judged | undefined = body && JSON.parse(body.toString());
    if (judged) this.#judged.push(judged);
    // The first error of a red test only repeats its explanations.
    for (const error of errors.slice(judged?.entries.length ? 1 : 0)) this.onError(error);
  }

  onError({ message, value }: TestError): void {
    this.#errors.add(message ?? value ?? "");
  }

  async onEnd({ status }: FullResult): Promise<Pick<FullResult, "status">> {
    const { entries, unchanged } = this.outcome();
    this.#printFailures(entries);

    const orphans = entries.filter((entry) => entry.status === "removed").length;
    const red = entries.length - orphans;
    const orphaned = orphans > 0 ? `, ${count(orphans, "baseline")} orphaned` : "";
    console.log(`\n${count(red + unchanged.length, "shot")} checked, ${red} red${orphaned}.`);
    this.#printEngines();
    const redrawn = this.#judged.flatMap((it) => it.redrawn).filter((id) => !engineOf(id)).length;
    if (redrawn > 0) {
      console.log(
        `This machine draws differently from the one that approved: ${count(redrawn, "shot")} matched the approved markup, redrawn here.`,
      );
    }

    const isComplete = this.#judged.length === this.#expected;
    if (isComplete && entries.length > 0) {
      console.log(`The gate is red. To see why, and approve what is meant:
  npm run visual:review -- ${["--serve", ...browserFlag(entries.map(idOf))].join(" ")}
  npx playwright show-report ${folders.playwrightReport}`);
      return { status: "failed" };
    }
    if (isComplete && status === "passed") return { status };
    console.log("The gate could not finish, so some shots were not checked.");
    return { status: "interrupted" };
  }

  /** In one order, whichever worker or shard finished first. */
  protected outcome(): Pick<Judged, "entries" | "unchanged" | "skipped"> {
    const entries = this.#judged.flatMap((judged) => judged.entries);
    return {
      entries: entries.sort((a, b) => a.subject.localeCompare(b.subject, "en")),
      unchanged: this.#judged.flatMap((judged) => judged.unchanged),
      skipped: this.#judged
        .flatMap((judged) => judged.skipped)
        .sort((a, b) => a.name.localeCompare(b.name, "en")),
    };
  }

  #printEngines(): void {
    const { entries, unchanged, skipped } = this.outcome();
    const redrawn = this.#judged.flatMap((judged) => judged.redrawn);
    for (const engine of ENGINES) {
      const tally = (ids: string[]) => ids.filter((id) => engineOf(id) === engine).length;
      const [red, drawn] = [tally(entries.map(idOf)), tally(redrawn)];
      const own = skipped.filter(({ name }) => engineOf(name) === engine);
      if (red + tally(unchanged) + own.length === 0) continue;
      console.log(
        `${ENGINE_TITLES[engine]}: ${red} red, ${drawn} drawn and equal, ${tally(unchanged) - drawn} with an unchanged recording, ${own.length} skipped.`,
      );
      for (const [reason, shots] of Map.groupBy(own, (it) => it.reason)) {
        const subjects = new Set(shots.map(({ name }) => dirname(name)));
        console.log(
          `  ${count(shots.length, "shot")} skipped, as ${reason}: ${[...subjects].join(", ")}`,
        );
      }
    }
  }

  #printFailures(entries: Entry[]): void {
    const causes = groupByCause(entries);
    if (causes.length > 0) console.log(`\n${explainCauses(causes)}\n`);

    const clearest = new Set(causes.map((cause) => cause.clearest));
    const isSpokenFor = (entry: Entry) =>
      entry.findings.length === 0 &&
      entry.reasons?.every(({ kind }) => kind === "edit" || kind === "engine") &&
      !clearest.has(idOf(entry));
    const listed = entries.filter((entry) => entries.length <= MAX_LISTED || !isSpokenFor(entry));
    const explanations = new Map(this.#judged.flatMap((it) => Object.entries(it.explanations)));
    for (const entry of listed) console.log(explanations.get(idOf(entry)));
    const rest = entries.length - listed.length;
    if (rest > 0) console.log(`${count(rest, "more shot")} changed for the same causes.`);
    for (const error of [...this.#errors].sort()) console.log(`\n${error}`);
  }
}
