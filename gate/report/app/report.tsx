import { useState, type ReactNode } from "react";
import { focusOf, idOf, type Entry, type Review } from "../model.ts";
import { Comparison, type Mode } from "./comparison.tsx";
import { Action, Group, KeysEnabled } from "./controls.tsx";
import { Details } from "./details.tsx";
import { Filters } from "./filters.tsx";
import { listGroups, placeOf, shotsOf, type ShotGroup } from "./groups.ts";
import { plural, shotLabel, Tags } from "./labels.tsx";
import { ShotList } from "./lists.tsx";
import { Notices } from "./notices.tsx";
import { Overview } from "./overview.tsx";
import { goTo, usePlace, type Filter, type Place } from "./place.ts";
import { useLive } from "./use-live.ts";

export function Report({ first }: { first: Review }): ReactNode {
  const place = usePlace();
  const session = useLive(first, place.shot.split("/").slice(0, -1).join("/"));
  const [mode, setMode] = useState<Mode>("Side by side");
  const [hasKeys, setHasKeys] = useState(true);
  const { review } = session;
  const { base, unchanged } = review;

  const groups = listGroups(review, place);
  const open = place.isOverview
    ? undefined
    : review.entries.find((entry) => idOf(entry) === place.shot);
  const holders = groups.filter(({ entries }) => open && entries.includes(open));
  const group = holders.find(({ id }) => id === place.cause) ?? holders[0];

  const changeFilter = (filter: Filter) => {
    const next = { ...place, ...filter };
    const left = listGroups(review, next);
    const staysOpen = !open || left.some(({ entries }) => entries.includes(open));
    goTo(staysOpen || !left[0] ? next : placeOf(next, left[0]), "replace");
  };

  return (
    <KeysEnabled value={hasKeys}>
      <header>
        <div>
          <h1>Visual review</h1>
          <p>
            {base ? `Against ${base.ref} at ${base.commit}` : "Against the baselines"},{" "}
            {plural(unchanged.length, "shot")} unchanged
          </p>
        </div>
        <Filters review={review} filter={place} onChange={changeFilter} />
        <label className="keys">
          <input type="checkbox" checked={hasKeys} onChange={() => setHasKeys(!hasKeys)} /> Keys
        </label>
      </header>
      <Notices session={session} />

      <main tabIndex={-1}>
        <div className="heading">
          <div role="status">
            {open ? (
              <>
                <h2>{open.subject}</h2>
                <p>
                  {shotLabel(open)} <Tags entry={open} />{" "}
                  {group
                    ? `${group.entries.indexOf(open) + 1} of ${group.entries.length}`
                    : "hidden by the filters"}
                </p>
              </>
            ) : (
              <Headline review={review} groups={groups} place={place} />
            )}
          </div>
          <Movement groups={groups} place={place} group={group} open={open} />
        </div>
        {open && (
          <>
            <Comparison
              entry={open}
              focus={focusOf(open, group?.cause, place.part)}
              mode={mode}
              onMode={setMode}
            />
            <Details entry={open} group={group} place={place} session={session} />
          </>
        )}
        {!open && <Overview groups={groups} place={place} session={session} />}
      </main>

      {open && groups.length > 0 && (
        <ShotList groups={groups} place={place} openGroup={group} open={open} />
      )}
    </KeysEnabled>
  );
}

interface ViewProps {
  groups: ShotGroup[];
  place: Place;
}

function Headline({ review, groups, place }: ViewProps & { review: Review }): ReactNode {
  const [title, note] = place.isOverview
    ? describeGroups(review, groups)
    : describeAbsence(review, place.shot);
  return (
    <>
      <h2>{title}</h2>
      <p>{note}</p>
    </>
  );
}

function describeGroups({ entries, live }: Review, groups: ShotGroup[]): [string, string] {
  const causes = groups.filter(({ cause }) => cause);
  if (groups.length > 0) {
    const approved = [...shotsOf(groups)].filter(({ progress }) => progress?.isApproved).length;
    const title = `${plural(causes.length, "cause")}, ${plural(shotsOf(causes).size, "shot")}`;
    if (causes.length === 0)
      return [`${plural(shotsOf(groups).size, "shot")} to look at`, "Overview"];
    return [
      title,
      approved > 0 ? `Overview, ${approved} approved` : "Overview, with the rarest first",
    ];
  }
  if (entries.length > 0) return ["Nothing to review", "No shot passes these filters."];
  if (live?.activity ?? live?.error)
    return ["Nothing yet", "Shots that differ appear here as they are checked."];
  return ["Nothing to review", "Every shot matches, and none has a problem."];
}

function describeAbsence({ unchanged, live }: Review, shot: string): [string, string] {
  if (unchanged.includes(shot)) return ["This shot matches its baseline", shot];
  if (live?.activity) return ["This shot has not been checked yet", shot];
  return [
    "This report has no such shot",
    `${shot} was renamed or removed, or this run did not cover it.`,
  ];
}

function Movement({
  groups,
  place,
  group,
  open,
}: ViewProps & { group: ShotGroup | undefined; open: Entry | undefined }): ReactNode {
  const stops = groups.flatMap((each) => each.entries.map((entry) => ({ group: each, entry })));
  const at = stops.findIndex((stop) => stop.group === group && stop.entry === open);
  const toStop = (stop?: (typeof stops)[number]) =>
    stop && (() => goTo(placeOf(place, stop.group, stop.entry)));
  const nextGroup = group && groups[groups.indexOf(group) + 1];
  const leaveOverview = place.shot ? () => goTo({ ...place, isOverview: false }) : toStop(stops[0]);

  return (
    <Group label="Move between shots">
      <Action shortcut="K" onPress={toStop(stops[at - 1])}>
        Previous
      </Action>
      <Action shortcut="J" onPress={toStop(stops[at + 1])}>
        Next
      </Action>
      <Action
        shortcut="L"
        onPress={group ? nextGroup && (() => goTo(placeOf(place, nextGroup))) : toStop(stops[0])}
      >
        Next cause
      </Action>
      <Action
        shortcut="O"
        pressed={place.isOverview}
        onPress={place.isOverview ? leaveOverview : () => goTo({ ...place, isOverview: true })}
      >
        Overview
      </Action>
    </Group>
  );
}
