import { diffLines } from "diff";
import type { Change } from "../capture/pictures.ts";
import { browserFlag } from "../shared/engines.ts";
import { describeFinding, type Finding } from "../shared/finding.ts";
import { count } from "../shared/project.ts";
import { DEFAULT_SETTINGS, type Settings } from "../shared/settings.ts";
import { idOf, type ShotName } from "../shared/types.ts";
import type { Result } from "./result.ts";

export function titleOf({ subject, shot }: ShotName): string {
  return `${subject} ${shot}`;
}

export function approveCommand({ subject, shot }: ShotName, { commands }: Settings): string {
  return [commands.approve, subject, ...browserFlag([shot])].join(" ");
}

export function picturePathOf(name: ShotName, { folders }: Settings): string {
  return `${folders.cache}/shots/${idOf(name)}.png`;
}

/** Says why a shot is red, and what to do next. */
export function explain(result: Result, difference?: Change, settings = DEFAULT_SETTINGS): string {
  const { findings, newFindings = [], refusal } = result;
  const lines = [
    ...explainVerdict(result, difference, settings),
    ...describeFindings([...findings, ...newFindings, ...(refusal ? [refusal] : [])]),
  ];
  if (findings.length > 0 || refusal)
    lines.push("Fix these first. Until then, the shot cannot be approved.");
  else if (newFindings.length > 0) {
    lines.push(`Fix these, or record them as known: ${approveCommand(result, settings)}`);
  }
  return underTitle(result, lines);
}

export function explainRefusal(refused: ShotName & { findings: Finding[] }): string {
  return `Refused ${underTitle(refused, describeFindings(refused.findings))}`;
}

function describeFindings(findings: Finding[]): string[] {
  return abridge(findings.map(describeFinding));
}

function underTitle(name: ShotName, lines: string[]): string {
  return [titleOf(name), ...lines.map((line) => `  ${printable(line)}`)].join("\n");
}

export function explainOrphan(orphan: ShotName, settings: Settings): string {
  return underTitle(orphan, [
    `orphaned: nothing takes this shot now. Restore it, or remove the baseline: ${approveCommand(orphan, settings)}`,
  ]);
}

function explainVerdict(
  result: Result,
  difference: Change | undefined,
  settings: Settings,
): string[] {
  const { verdict, reason, approved, current } = result;
  const approve = approveCommand(result, settings);
  if (verdict === "new") {
    return [
      `new: it has no baseline. Look at ${picturePathOf(result, settings)}, then: ${approve}`,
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
  if (result.doubt) lines.push(result.doubt);
  return [...lines, `If that is intended: ${approve}`];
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

/** One wrong token can cause a finding on every line of every shot. The review report has the whole list. */
function abridge(lines: string[], limit = 6): string[] {
  return lines.length > limit
    ? [...lines.slice(0, limit), `and ${lines.length - limit} more`]
    : lines;
}

/** A page's text must not move the cursor or start a line of its own. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
