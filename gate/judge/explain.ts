import { diffLines } from "diff";
import { browserFlag } from "../shared/engines.ts";
import { describeFinding } from "../shared/finding.ts";
import type { Change } from "../capture/pictures.ts";
import { count, folders } from "../shared/project.ts";
import type { Result, Verdict } from "./result.ts";
import type { ShotName } from "../shared/types.ts";

export function isMatch(verdict: Verdict): boolean {
  return verdict === "same" || verdict === "equivalent";
}

export function needsApproval({ verdict }: Result): boolean {
  return !isMatch(verdict) && verdict !== "skipped";
}

export function isRed(result: Result): boolean {
  return needsApproval(result) || result.findings.length > 0;
}

export function titleOf({ subject, shot }: ShotName): string {
  return `${subject} ${shot}`;
}

export function approveCommand({ subject, shot }: ShotName): string {
  return ["npm run visual:approve --", subject, ...browserFlag([shot])].join(" ");
}

/** Says why a shot is red, and what to do next. */
export function explain(result: Result, difference?: Change): string {
  const faults = describeFindings(result);
  if (faults.length > 0) faults.push("Fix the faults first. Approval cannot waive them.");
  return underTitle(result, [...explainVerdict(result, difference), ...faults]);
}

export function explainRefusal(result: Result): string {
  return `Refused ${underTitle(result, describeFindings(result))}`;
}

function describeFindings({ findings }: Result): string[] {
  return abridge(findings.map(describeFinding));
}

function underTitle(name: ShotName, lines: string[]): string {
  return [titleOf(name), ...lines.map((line) => `  ${printable(line)}`)].join("\n");
}

export function explainOrphan(orphan: ShotName): string {
  return `${titleOf(orphan)}\n  orphaned: no example or scene takes this shot now. Restore it, or remove the baseline: ${approveCommand(orphan)}`;
}

function explainVerdict(result: Result, difference?: Change): string[] {
  const { subject, shot, verdict, reason, approved, current } = result;
  const approve = approveCommand(result);
  if (verdict === "new") {
    return [
      `new: it has no baseline. Look at ${folders.shots}/${subject}/${shot}.png, then: ${approve}`,
    ];
  }
  if (verdict === "unusable") {
    return [
      `unusable baseline: ${reason} Restore it from git, or look at the shot and: ${approve}`,
    ];
  }
  if (verdict !== "changed" || !approved || !current) return [];

  const lines: string[] = [];
  if (difference) {
    const { x, y, width, height } = difference.bounds;
    lines.push(
      `changed: ${count(difference.pixels, "pixel")}, within ${width} × ${height} at x ${x}, y ${y}.`,
    );
  }
  if (approved.tree !== current.tree) {
    const edits = diffTrees(approved.tree, current.tree).filter(({ sign }) => sign !== " ");
    const edited = edits.map(({ sign, text }) => `${sign} ${text.replace(/^ *- /, "")}`);
    lines.push("changed: the accessibility tree.", ...abridge(edited).map((line) => `  ${line}`));
  }
  return [...lines, `If that is meant: ${approve}`];
}

export interface TreeLine {
  sign: "+" | "-" | " ";
  text: string;
}

export function diffTrees(approved: string, current: string): TreeLine[] {
  return diffLines(approved, current).flatMap(({ added, removed, value }) =>
    value
      .replace(/\n$/, "")
      .split("\n")
      .map((text): TreeLine => ({ sign: added ? "+" : removed ? "-" : " ", text })),
  );
}

/** One wrong token can fault every line of every shot. The review report has the whole list. */
function abridge(lines: string[], limit = 6): string[] {
  return lines.length > limit
    ? [...lines.slice(0, limit), `and ${lines.length - limit} more`]
    : lines;
}

/** A page's text must not move the cursor or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
