import sharp from "sharp";
import type { Stored } from "../baselines/baselines.ts";
import { compare } from "../capture/pictures.ts";
import { plainReason } from "../causes/find-reasons.ts";
import { diffTrees, type TreeLine } from "../judge/explain.ts";
import type { Result, Verdict } from "../judge/result.ts";
import { hash } from "../shared/project.ts";
import { idOf, type ShotName } from "../shared/types.ts";
import { TREE_CONTEXT, type Entry, type Image, type Status } from "./entry.ts";

/** Stores a PNG, and returns its name. */
type Keep = (png: Buffer) => string;

const STATUS: Record<Verdict, Status> = {
  changed: "changed",
  unusable: "changed",
  new: "new",
  same: "faulty",
  equivalent: "faulty",
  unreached: "faulty",
  skipped: "faulty",
};

export async function describeResult(result: Result, keep: Keep): Promise<Entry> {
  const { subject, shot, verdict, reason, approved, current, findings, newFindings } = result;
  const compared = approved && current && (await compare(approved.png, current.png));
  const withImage = async ({ png, ...change }: NonNullable<typeof compared>) => ({
    ...change,
    image: await imageOf(png, keep),
  });
  const before = approved?.tree ?? (verdict === "new" ? "" : current?.tree);
  const sides = [approved, current].map((side) => `${side?.pixels} ${side?.tree}`);
  return {
    subject,
    shot,
    fingerprint: hash(idOf(result), ...sides, ...(result.audit?.known ?? [])),
    status: STATUS[verdict],
    approved: approved && (await imageOf(approved.png, keep)),
    current: current && (await imageOf(current.png, keep)),
    difference: compared && (await withImage(compared)),
    tree: shortDiff(before ?? "", current?.tree ?? ""),
    findings,
    newFindings,
    refusal: result.refusal,
    caveat: verdict === "unusable" ? reason : undefined,
    doubt: result.doubt,
  };
}

export async function describeOrphan(name: ShotName, stored: Stored, keep: Keep): Promise<Entry> {
  const { png, record } = stored.state === "absent" ? {} : stored;
  return {
    ...name,
    fingerprint: hash(idOf(name), `${record?.pixels}`),
    status: "removed",
    reasons: [plainReason("removed", `Removed shots of ${name.subject}`)],
    approved: png && (await imageOf(png, keep)),
    tree: diffTrees(record?.tree ?? "", ""),
    findings: [],
  };
}

/** Leaves out the lines that are never shown, which a large run could not keep in memory. */
function shortDiff(before: string, after: string): TreeLine[] {
  const lines = diffTrees(before, after);
  // One line more marks each gap.
  const reach = TREE_CONTEXT + 1;
  return lines.filter((_, at) =>
    lines.slice(Math.max(0, at - reach), at + reach + 1).some(({ sign }) => sign !== " "),
  );
}

async function imageOf(png: Buffer, keep: Keep): Promise<Image> {
  const { width, height } = await sharp(png).metadata();
  return { src: keep(png), width, height };
}
