import { count } from "../shared/project.ts";
import { CAUSE_KINDS, type Cause, type Reason } from "./model.ts";

/** A red shot, as far as grouping needs it. */
export interface Explained {
  subject: string;
  shot: string;
  reasons?: Reason[] | undefined;
}

interface Sighting extends Explained {
  reason: Reason;
}

const NAMED_PARTS = 3;
const idOf = ({ subject, shot }: Explained) => `${subject}/${shot}`;
const distinct = (names: string[]) => [...new Set(names)];

/** Groups shots by cause. Within a kind the rarest is first, since a stray edit hides among many. */
export function groupByCause(shots: Explained[]): Cause[] {
  const sightings = shots.flatMap((shot) =>
    (shot.reasons ?? []).map((reason) => ({ ...shot, reason })),
  );
  const groups = [...Map.groupBy(sightings, ({ reason }) => reason.key).values()];
  const merged = new Set<Sighting[]>();
  const partners = new Map<Sighting[], Sighting[]>();
  for (const light of groups.filter((group) => isOnlyIn("light", group))) {
    const dark = groups.find(
      (it) => !merged.has(it) && isOnlyIn("dark", it) && reachOf(it) === reachOf(light),
    );
    if (!dark) continue;
    merged.add(dark);
    partners.set(light, dark);
  }

  const rank = ({ kind }: Cause) => CAUSE_KINDS.indexOf(kind);
  return groups
    .filter((group) => !merged.has(group))
    .flatMap((group) => causeOf(group, partners.get(group) ?? []))
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        a.shots.length - b.shots.length ||
        a.summary.localeCompare(b.summary, "en"),
    );
}

function isOnlyIn(theme: string, group: Sighting[]): boolean {
  return group.every(({ shot, reason }) => reason.themed && shot.endsWith(theme));
}

/** A light and a dark value are one edit when they reach the same parts of the same examples. */
function reachOf(group: Sighting[]): string {
  const names = group.flatMap(({ subject, reason }) => [
    `${reason.themed}`,
    subject,
    ...reason.parts,
  ]);
  return distinct(names).sort().join();
}

function causeOf(group: Sighting[], inTheDark: Sighting[]): Cause | [] {
  const all = [...group, ...inTheDark];
  const [clearest] = all.toSorted(
    (a, b) => obscurity(a) - obscurity(b) || idOf(a).localeCompare(idOf(b), "en"),
  );
  const reason = group[0]?.reason;
  if (!clearest || !reason) return [];

  const parts = distinct(all.flatMap((it) => it.reason.parts));
  const [wording, ...otherWordings] = distinct(group.flatMap((it) => it.reason.wordings)).sort(
    (a, b) => a.length - b.length || a.localeCompare(b, "en"),
  );
  const dark = inTheDark[0]?.reason.wordings[0]?.replace(`${reason.themed} `, "");
  return {
    id: reason.key,
    kind: reason.kind,
    summary: `${listParts(parts)}${wording}${dark ? `, and in the dark ${dark}` : ""}`,
    keys: distinct(all.map((it) => it.reason.key)),
    shots: all.map(idOf).sort(),
    clearest: idOf(clearest),
    parts,
    otherWordings,
  };
}

function listParts(parts: string[]): string {
  const rest = parts.length - NAMED_PARTS;
  const named = rest > 1 ? [...parts.slice(0, NAMED_PARTS), `${rest} more`] : parts;
  return parts.length > 0 ? `${new Intl.ListFormat("en-GB").format(named)}: ` : "";
}

/** A cause is clearest where it is alone, and then in a narrow, light shot of a page at rest. */
function obscurity({ shot, reasons = [], reason }: Sighting): number {
  const drawbacks = [
    !reason.region,
    shot.includes("."),
    !shot.includes("360-"),
    shot.endsWith("dark"),
  ];
  return reasons.length * drawbacks.length + drawbacks.filter(Boolean).length;
}

/** "2 causes, 214 shots" */
export function tallyCauses(causes: Cause[]): string {
  const shots = new Set(causes.flatMap((cause) => cause.shots)).size;
  return `${count(causes.length, "cause")}, ${count(shots, "shot")}`;
}
