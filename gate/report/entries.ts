import sharp from "sharp";
import { findReasons, plainReason } from "../causes/find-reasons.ts";
import { baselineOf, engineOf } from "../shared/engines.ts";
import { describeEngineChange } from "../engines/reasons.ts";
import { readBaseline } from "../baselines/baselines.ts";
import { diffTrees, isMatch, isRed } from "../judge/explain.ts";
import { compare } from "../capture/pictures.ts";
import { hash } from "../shared/project.ts";
import type { Tabs } from "../sources/tabs.ts";
import type { Result, Verdict } from "../judge/result.ts";
import type { ShotName, Subject } from "../shared/types.ts";
import { idOf, type Entry, type Image, type Skipped, type Status } from "./model.ts";

/** Some of a run's shots, described for the report. */
export interface Outcome {
  entries: Entry[];
  unchanged: string[];
  skipped: Skipped[];
  /** The PNGs that the entries name. */
  pictures: Map<string, Buffer>;
}

const STATUS: Record<Verdict, Status> = {
  changed: "changed",
  unusable: "changed",
  new: "new",
  same: "faulty",
  equivalent: "faulty",
  unreached: "faulty",
  skipped: "faulty",
};

export function joinOutcomes(outcomes: Outcome[]): Outcome {
  return {
    entries: outcomes.flatMap(({ entries }) => entries),
    unchanged: outcomes.flatMap(({ unchanged }) => unchanged),
    skipped: outcomes.flatMap(({ skipped }) => skipped),
    pictures: new Map(outcomes.flatMap(({ pictures }) => [...pictures])),
  };
}

/** Describes the red shots, as yet without their reasons. */
export async function describeResults(results: Result[]): Promise<Outcome> {
  const pictures = new Map<string, Buffer>();
  const red = results.filter(isRed);
  const entries = await Promise.all(red.map((result) => entryOfResult(result, pictures)));
  const rest = results.filter((result) => !isRed(result));
  const unchanged = rest.filter(({ verdict }) => isMatch(verdict)).map(idOf);
  const skipped = rest
    .filter(({ verdict }) => !isMatch(verdict))
    .map((result) => ({ name: idOf(result), reason: result.reason ?? "" }));
  return { entries, unchanged, skipped, pictures };
}

export async function addReasons(
  tabs: Tabs,
  subject: Subject,
  results: Result[],
  { entries }: Outcome,
): Promise<void> {
  for (const result of results) {
    const entry = entries.find(({ shot }) => shot === result.shot);
    if (!entry) continue;
    const engine = engineOf(result.shot);
    if (engine && result.verdict === "changed") {
      const chromium = results.find(({ shot }) => shot === baselineOf(result.shot));
      entry.reasons = [plainReason("engine", describeEngineChange(engine, chromium))];
    } else {
      entry.reasons = await findReasons(tabs, subject, result);
    }
  }
}

async function entryOfResult(result: Result, pictures: Outcome["pictures"]): Promise<Entry> {
  const { subject, shot, verdict, reason, approved, current, findings } = result;
  const compared = approved && current && (await compare(approved.png, current.png));
  const withImage = async ({ png, ...change }: NonNullable<typeof compared>) => ({
    ...change,
    image: await keep(png, pictures),
  });
  const before = approved?.tree ?? (verdict === "new" ? "" : current?.tree);
  const sides = [approved, current].map((side) => `${side?.pixels} ${side?.tree}`);
  return {
    subject,
    shot,
    fingerprint: hash(idOf(result), ...sides),
    status: STATUS[verdict],
    approved: approved && (await keep(approved.png, pictures)),
    current: current && (await keep(current.png, pictures)),
    difference: compared && (await withImage(compared)),
    tree: diffTrees(before ?? "", current?.tree ?? ""),
    findings,
    caveat: verdict === "unusable" ? reason : undefined,
  };
}

export async function describeOrphans(orphans: ShotName[], baselines: string): Promise<Outcome> {
  const pictures = new Map<string, Buffer>();
  const entries: Entry[] = [];
  for (const name of orphans) {
    const stored = await readBaseline(baselines, name);
    const { png, record } = stored.state === "absent" ? {} : stored;
    entries.push({
      ...name,
      fingerprint: hash(idOf(name), `${record?.pixels}`),
      status: "removed",
      reasons: [plainReason("removed", `Removed shots of ${name.subject}`)],
      approved: png && (await keep(png, pictures)),
      tree: diffTrees(record?.tree ?? "", ""),
      findings: [],
    });
  }
  return { entries, unchanged: [], skipped: [], pictures };
}

export function pictureName(png: Buffer): string {
  return `${hash(png)}.png`;
}

async function keep(png: Buffer, pictures: Outcome["pictures"]): Promise<Image> {
  const src = pictureName(png);
  pictures.set(src, png);
  const { width, height } = await sharp(png).metadata();
  return { src, width, height };
}
