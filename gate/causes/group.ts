import { groupBy } from "../shared/group-by.ts";
import { count } from "../shared/project.ts";
import { CAUSE_KINDS, type Cause, type Reason } from "./model.ts";

/** A red shot, as far as grouping needs it. */
export interface Explained {
  subject: string;
  shot: string;
  reasons?: Reason[] | undefined;
}

/** One reason in one shot. */
interface Occurrence extends Explained {
  reason: Reason;
}

const NAMED_PARTS = 3;
const idOf = ({ subject, shot }: Explained) => `${subject}/${shot}`;
const distinct = (names: string[]) => [...new Set(names)];
const partsOf = ({ reason }: Occurrence) => reason.places.flatMap(({ part }) => part ?? []);

/** Groups shots by cause. Within a kind the rarest is first, since a stray edit hides among many. */
export function groupByCause(shots: Explained[]): Cause[] {
  const occurrences = shots.flatMap((shot) =>
    (shot.reasons ?? []).map((reason) => ({ ...shot, reason })),
  );
  const groups = [...groupBy(occurrences, ({ reason }) => reason.key).values()];
  const inTheme = (theme: string) =>
    groups.filter((group) => group.every((it) => it.reason.themed && it.shot.endsWith(theme)));
  const darkByReach = groupBy(inTheme("dark"), reachOf);
  const darkOf = new Map(inTheme("light").map((it) => [it, darkByReach.get(reachOf(it))?.shift()]));
  const merged = new Set(darkOf.values());

  const rank = ({ kind }: Cause) => CAUSE_KINDS.indexOf(kind);
  return groups
    .filter((group) => !merged.has(group))
    .flatMap((group) => causeOf(group, darkOf.get(group) ?? []))
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        a.shots.length - b.shots.length ||
        a.summary.localeCompare(b.summary, "en"),
    );
}

/** A light and a dark value are one edit when they reach the same parts of the same pages. */
function reachOf(group: Occurrence[]): string {
  const names = group.flatMap((it) => [`${it.reason.themed}`, it.subject, ...partsOf(it)]);
  return distinct(names).sort().join();
}

function causeOf(group: Occurrence[], inDarkTheme: Occurrence[]): Cause | [] {
  const all = clearestFirst([...group, ...inDarkTheme]);
  const [clearest] = all;
  const reason = group[0]?.reason;
  if (!clearest || !reason) return [];

  // A side is called left in one direction of text and right in the other.
  const leftToRight = group.filter((it) => !it.reason.isRightToLeft);
  const worded = leftToRight.length > 0 ? leftToRight : group;
  const [wording, ...otherWordings] = distinct(worded.flatMap((it) => it.reason.wordings)).sort(
    (a, b) => a.length - b.length || a.localeCompare(b, "en"),
  );
  const dark = inDarkTheme[0]?.reason.wordings[0]?.replace(`${reason.themed} `, "");
  const parts = listParts(distinct(all.flatMap(partsOf)));
  return {
    id: reason.key,
    kind: reason.kind,
    summary: `${parts}${wording}${dark ? `, and in the dark theme ${dark}` : ""}`,
    keys: distinct(all.map((it) => it.reason.key)),
    shots: distinct(all.map(idOf)).sort(),
    clearest: idOf(clearest),
    places: listPlaces(all),
    otherWordings,
  };
}

function listPlaces(occurrences: Occurrence[]): Cause["places"] {
  const found = occurrences.flatMap((it) =>
    it.reason.places.map((place) => ({ ...place, clearest: idOf(it) })),
  );
  return [...groupBy(found, ({ id }) => id).values()]
    .sort((a, b) => a.length - b.length)
    .flatMap((same) => same.find(({ region }) => region) ?? same.slice(0, 1))
    .map(({ id, part, clearest }) => ({ id, part, clearest }));
}

function listParts(parts: string[]): string {
  const rest = parts.length - NAMED_PARTS;
  const named = rest > 1 ? [...parts.slice(0, NAMED_PARTS), `${rest} more`] : parts;
  return parts.length > 0 ? `${new Intl.ListFormat("en-GB").format(named)}: ` : "";
}

/** What makes a cause harder to see in a shot, from the greatest drawback to the least. */
const DRAWBACKS: ((it: Occurrence) => boolean | number)[] = [
  ({ reason }) => !reason.places.some(({ region }) => region),
  ({ reason }) => Boolean(reason.isRightToLeft),
  ({ reason }) => Boolean(reason.hasForcedColors),
  ({ shot }) => shot.endsWith("dark"),
  ({ reasons = [] }) => reasons.length,
  ({ shot }) => shot.includes("."),
  ({ shot }) => Number(/(\d+)-\w+$/.exec(shot)?.[1] ?? 0),
];

function clearestFirst(occurrences: Occurrence[]): Occurrence[] {
  return occurrences.toSorted((a, b) => {
    for (const drawback of DRAWBACKS) {
      const difference = Number(drawback(a)) - Number(drawback(b));
      if (difference !== 0) return difference;
    }
    return idOf(a) < idOf(b) ? -1 : 1;
  });
}

/** "2 causes, 214 shots" */
export function tallyCauses(causes: Cause[]): string {
  const shots = new Set(causes.flatMap((cause) => cause.shots)).size;
  return `${count(causes.length, "cause")}, ${count(shots, "shot")}`;
}
