import { baselineOf } from "../../shared/engines.ts";
import { bySubject, idOf, KINDS, type Cause, type Entry, type Review } from "../model.ts";
import type { Filter, Place } from "./place.ts";

/** A cause's shots, the clearest first, or else those that have no cause. */
export interface ShotGroup {
  id: string;
  title: string;
  cause?: Cause;
  entries: [Entry, ...Entry[]];
}

export function applyFilter(entries: Entry[], { kind, width, theme, text }: Filter): Entry[] {
  return entries.filter(
    (entry) =>
      (!kind || KINDS[kind](entry)) &&
      (baselineOf(entry.shot).split(".").at(-1) ?? "").startsWith(width) &&
      entry.shot.endsWith(theme) &&
      idOf(entry).includes(text.trim().toLowerCase().replaceAll(" ", "-")),
  );
}

export function listGroups(review: Review, filter: Filter): ShotGroup[] {
  const shown = applyFilter(review.entries, filter);
  const groups = [
    {
      id: "faults",
      title: "Faults in shots that did not change",
      entries: shown.filter(({ reasons }) => reasons?.length === 0),
    },
    ...review.causes.map((cause) => {
      const names = new Set(cause.shots);
      const isClearest = (entry: Entry) => Number(idOf(entry) === cause.clearest);
      const members = shown
        .filter((entry) => names.has(idOf(entry)))
        .sort((a, b) => isClearest(b) - isClearest(a));
      return {
        id: cause.id,
        title: cause.summary,
        cause,
        entries: bySubject(members).flatMap(([, shots]) => shots),
      };
    }),
    { id: "pending", title: "Finding the cause", entries: shown.filter(({ reasons }) => !reasons) },
  ];
  return groups.flatMap(({ entries: [first, ...rest], ...group }): ShotGroup[] =>
    first ? [{ ...group, entries: [first, ...rest] }] : [],
  );
}

/** The place of a shot within a group, with the filters kept. */
export function placeOf(from: Place, group: ShotGroup, entry: Entry = group.entries[0]): Place {
  return { ...from, isOverview: false, shot: idOf(entry), cause: group.id };
}

/** Whether a shot needs nothing more for this cause. */
export function isAccepted({ progress }: Entry, cause?: Cause): boolean {
  return Boolean(
    progress?.isApproved || progress?.accepted.some((key) => cause?.keys.includes(key)),
  );
}
