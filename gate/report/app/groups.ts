import { baselineOf } from "../../shared/engines.ts";
import { bySubject, idOf, KINDS, type Cause, type Entry, type Review } from "../model.ts";
import type { Filter, Place } from "./place.ts";

/** A cause's shots, the clearest first, or else those that have no cause. */
export interface ShotGroup {
  id: string;
  title: string;
  cause?: Cause;
  /** The shots that pass the filters. */
  entries: [Entry, ...Entry[]];
  /** All of its shots. A cause is approved whole, whatever the filters hide. */
  all: Entry[];
}

export function widthOf({ shot }: Entry): string {
  return /(\d+)-\w+$/.exec(baselineOf(shot))?.[1] ?? "";
}

/** Lets "bottom padding" find `bottom-padding`, and "text colour" find `text_colour`. */
const simplify = (text: string) => text.toLowerCase().replace(/[\s_`-]+/g, " ");

function wordsOf({ summary, otherWordings, places }: Cause): string {
  return [summary, ...otherWordings, ...places.map(({ part }) => part ?? "")].join("\n");
}

export function listGroups(review: Review, { kind, width, theme, text }: Filter): ShotGroup[] {
  const wanted = simplify(text).trim();
  const passes = (entry: Entry) =>
    (!kind || KINDS[kind](entry)) &&
    (!width || widthOf(entry) === width) &&
    entry.shot.endsWith(theme);

  return allGroups(review).flatMap((group): ShotGroup[] => {
    const isFound = !wanted || (group.cause && simplify(wordsOf(group.cause)).includes(wanted));
    const [first, ...rest] = group.all.filter(
      (entry) => passes(entry) && (isFound || simplify(idOf(entry)).includes(wanted)),
    );
    return first ? [{ ...group, entries: [first, ...rest] }] : [];
  });
}

function allGroups({ entries, causes }: Review): Omit<ShotGroup, "entries">[] {
  const byName = new Map(entries.map((entry) => [idOf(entry), entry]));
  return [
    {
      id: "problems",
      title: "Problems in shots that did not change",
      all: entries.filter(({ reasons }) => reasons?.length === 0),
    },
    ...causes.map((cause) => {
      const names = new Set([cause.clearest, ...cause.shots]);
      const members = [...names].flatMap((name) => byName.get(name) ?? []);
      const all = bySubject(members).flatMap(([, shots]) => shots);
      return { id: cause.id, title: cause.summary, cause, all };
    }),
    { id: "pending", title: "Finding the cause", all: entries.filter(({ reasons }) => !reasons) },
  ];
}

export function shotsOf(groups: ShotGroup[]): Set<Entry> {
  return new Set(groups.flatMap((group) => group.entries));
}

/** The place of a shot within a group, with the filters kept. */
export function placeOf(from: Place, group: ShotGroup, entry: Entry = group.entries[0]): Place {
  return { ...from, isOverview: false, shot: idOf(entry), cause: group.id, part: "" };
}

/** Whether a shot's baseline already has this cause's edits. */
export function isAccepted({ progress }: Entry, cause?: Cause): boolean {
  return Boolean(
    progress?.isApproved || progress?.accepted.some((key) => cause?.keys.includes(key)),
  );
}
