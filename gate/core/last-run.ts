import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { hashBaseline, readBaseline, writeBaseline, type Stored } from "../baselines/baselines.ts";
import type { Reason } from "../causes/model.ts";
import { explain, explainOrphan } from "../judge/explain.ts";
import { isMatch, isRed, type Result, type Verdict } from "../judge/result.ts";
import { baselineOf } from "../shared/engines.ts";
import { listFiles, readCached, writeFile } from "../shared/files.ts";
import type { Finding } from "../shared/finding.ts";
import { hash } from "../shared/project.ts";
import type { Settings } from "../shared/settings.ts";
import { idOf, type ShotName } from "../shared/types.ts";
import { describeOrphan, describeResult } from "./describe.ts";
import type { Entry, Outcome } from "./entry.ts";

/** Part of the name of each result, so that results in another format are not found. */
const RESULT = ".result-1.json";

export interface SavedShot extends ShotName {
  verdict: Verdict | "orphaned";
  reason?: string | undefined;
  /** Only for a red shot or an orphan. */
  entry?: Entry;
  /** What the terminal says about the entry. */
  explanation?: string;
  hasCandidate: boolean;
  refusal?: Finding | undefined;
  /** A hash of the baseline that it was compared with. Only for a shot that approval may change. */
  comparedWith?: string;
}

/**
 * The results of the last run, on disk. Each shot has its own files, so several processes can
 * write at once, and no reader needs all the pictures in memory.
 */
export class LastRun {
  readonly settings: Settings;
  readonly folder: string;

  constructor(settings: Settings) {
    this.settings = settings;
    this.folder = settings.folders.lastRun;
  }

  /** The filters that the run was limited to. */
  get filters(): string[] {
    return readCached(join(this.folder, "filters.json")) ?? [];
  }

  /** Discards the previous run. */
  start(filters: string[] = []): void {
    rmSync(this.folder, { recursive: true, force: true });
    writeFile(join(this.folder, "filters.json"), JSON.stringify(filters));
  }

  remove(name: ShotName): void {
    rmSync(this.#fileOf(name), { force: true });
  }

  async save(result: Result, reasons?: Reason[]): Promise<SavedShot> {
    const { subject, shot, verdict, reason, candidate, refusal, audit } = result;
    const saved: SavedShot = { subject, shot, verdict, reason, refusal, hasCandidate: !!candidate };
    if (candidate) await writeBaseline(this.#candidates, result, { ...candidate, audit });
    if (candidate || isRed(result)) saved.comparedWith = this.hashBaseline(result);
    if (isRed(result)) {
      saved.entry = { ...(await describeResult(result, this.#keep)), reasons };
      saved.explanation = explain(result, saved.entry.difference, this.settings);
    }
    return this.update(saved);
  }

  async saveOrphan({ subject, shot }: ShotName): Promise<SavedShot> {
    const name = { subject, shot };
    const stored = await readBaseline(this.settings.folders.baselines, name);
    return this.update({
      ...name,
      verdict: "orphaned",
      entry: await describeOrphan(name, stored, this.#keep),
      explanation: explainOrphan(name, this.settings),
      hasCandidate: false,
      comparedWith: this.hashBaseline(name),
    });
  }

  update(saved: SavedShot): SavedShot {
    writeFile(this.#fileOf(saved), JSON.stringify(saved));
    return saved;
  }

  /** Every saved shot, or those of some subjects, in the order of their names. */
  shots(subjects?: string[]): SavedShot[] {
    return this.#resultFiles(subjects).flatMap((file) => readCached<SavedShot>(file) ?? []);
  }

  read(subjects?: string[]): Outcome {
    return outcomeOf(this.shots(subjects));
  }

  picturePath(src: string): string {
    return join(this.folder, "pictures", basename(src));
  }

  /** The verified baseline that approval would write. Check `hasCandidate` first. */
  candidate({ subject, shot }: ShotName): Promise<Stored> {
    return readBaseline(this.#candidates, { subject, shot: baselineOf(shot) });
  }

  /** The present value of `comparedWith`. */
  hashBaseline({ subject, shot }: ShotName): string {
    return hashBaseline(this.settings.folders.baselines, { subject, shot: baselineOf(shot) });
  }

  get #candidates(): string {
    return join(this.folder, "candidates");
  }

  readonly #keep = (png: Buffer): string => {
    const src = `${hash(png)}.png`;
    writeFile(this.picturePath(src), png);
    return src;
  };

  #fileOf(name: ShotName): string {
    return join(this.folder, "results", idOf(name) + RESULT);
  }

  #resultFiles(subjects?: string[]): string[] {
    const root = join(this.folder, "results");
    const list = (folder: string, glob: string) =>
      listFiles(folder, glob + RESULT).map((file) => join(folder, file));
    return subjects?.flatMap((id) => list(join(root, id), "*")) ?? list(root, "**/*");
  }
}

export function outcomeOf(shots: SavedShot[]): Outcome {
  const green = shots.filter(({ entry }) => !entry);
  return {
    entries: shots.flatMap(({ entry }) => entry ?? []),
    unchanged: green.filter(({ verdict }) => verdict !== "orphaned" && isMatch(verdict)).map(idOf),
    skipped: green
      .filter(({ verdict }) => verdict === "skipped")
      .map((shot) => ({ name: idOf(shot), reason: shot.reason ?? "" })),
  };
}
