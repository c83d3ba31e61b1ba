import { tallyCauses } from "../causes/group.ts";
import { count } from "../shared/project.ts";
import { bySubject, KINDS, problemsOf, type Cause, type Entry, type Review } from "./model.ts";

/** Keeps the comment readable, and far inside GitHub's 65,536 characters. */
const MAX_ROWS = 40;
const MAX_CAUSES = 20;
const MAX_NAME = 120;
const MAX_SUMMARY = 300;

/** How many causes get a before and an after crop. */
export const PICTURED_CAUSES = 5;

/** The report in brief, as Markdown for a pull request comment. */
export function summarise(review: Review): string {
  const { base, filters, causes, entries, unchanged, skipped = [] } = review;
  const against = base ? `${code(base.ref)} (${code(base.commit)})` : "the approved baselines";
  const notes = [
    filters.length > 0 && `This run covered only ${code(filters.join(", "))}.`,
    base?.warning,
    skipped.length > 0 &&
      `Other browsers skipped ${count(skipped.length, "shot")}. The report lists them.`,
  ].flatMap((note) => (note ? `> ${note}` : []));

  const lead = causes.length > 0 ? `**${tallyCauses(causes)}**` : "**No shot changed**";
  const unlisted = causes.length - MAX_CAUSES;
  const blocks =
    entries.length === 0
      ? [`No visual changes against ${against}, in ${count(unchanged.length, "shot")}.`, ...notes]
      : [
          `${lead}, against ${against}.`,
          ...notes,
          ...causes.slice(0, MAX_CAUSES).flatMap(describeCause),
          ...(unlisted > 0 ? [`The report has ${count(unlisted, "more cause")}.`] : []),
          "### By page",
          `${tally(review)}.`,
          ...tabulate(entries),
        ];
  return `${["## Visual review", ...blocks].join("\n\n")}\n`;
}

/** The comment's workflow puts a cause's crops in place of its marker. Elsewhere the marker is invisible. */
function describeCause({ summary, shots, clearest, places }: Cause, index: number): string[] {
  const title = code(summary.replace(/`(--[\w-]+)`/g, "$1"), MAX_SUMMARY);
  const reach =
    count(shots.length, "shot") + (places.length > 1 ? `, in ${places.length} places` : "");
  return [
    `**${index + 1}.** ${title}  \n${reach}, clearest in ${code(clearest)}`,
    ...(index < PICTURED_CAUSES ? [`<!-- crops ${index + 1} -->`] : []),
  ];
}

function tabulate(entries: Entry[]): string[] {
  const subjects = bySubject(entries);
  const hidden = subjects.length - MAX_ROWS;
  const table = [
    `| Page | ${Object.keys(KINDS).join(" | ")} | What differs |`,
    "| --- | --: | --: | --: | --: | --- |",
    ...subjects.slice(0, MAX_ROWS).map(([subject, shots]) => row(subject, shots)),
  ];
  return [
    table.join("\n"),
    ...(hidden > 0 ? [`The report has ${count(hidden, "more page")}.`] : []),
  ];
}

export function tally({ entries, unchanged }: Review): string {
  const [changed, added, removed, faulty] = countKinds(entries);
  return `${changed} changed, ${added} new, ${removed} removed, ${faulty} with problems, ${unchanged.length} unchanged`;
}

function countKinds(entries: Entry[]): number[] {
  return Object.values(KINDS).map((isOfKind) => entries.filter(isOfKind).length);
}

function row(subject: string, shots: Entry[]): string {
  const changed = shots.filter(KINDS.Changed);
  const pixels = Math.max(0, ...changed.map(({ difference }) => difference?.pixels ?? 0));
  const rules = new Set(shots.flatMap(problemsOf).map(({ rule }) => rule));
  const notes = [
    pixels > 0 && `up to ${count(pixels, "pixel")}`,
    changed.some(({ tree }) => tree.some(({ sign }) => sign !== " ")) && "accessibility tree",
    changed.some(({ caveat }) => caveat) && "unusable baseline",
    ...[...rules].slice(0, 5).map((rule) => code(rule)),
  ];
  const counts = countKinds(shots).map((amount) => amount || "");
  return `| ${[code(subject), ...counts, notes.filter(Boolean).join(", ")].join(" | ")} |`;
}

/** In a code span nothing links, mentions or renders. What could end the span or the cell is replaced. */
function code(text: string, longest = MAX_NAME): string {
  return `\`${text.slice(0, longest).replace(/[`|\\\p{Cc}\p{Cf}]/gu, "\uFFFD")}\``;
}
