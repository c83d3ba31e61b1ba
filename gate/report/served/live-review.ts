import { groupByCause } from "../../causes/group.ts";
import { outcomeOf, type LastRun } from "../../core/last-run.ts";
import type { Entry, Review } from "../model.ts";
import type { Approver } from "./approver.ts";
import type { Check, Checker } from "./checker.ts";

/** The served report as it stands now. */
export function describeReview(
  { checks, round, activity, error }: Checker,
  approver: Approver,
  { filters, settings }: LastRun,
  revision: number,
): Review {
  const ordered = [...checks].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, check]) => check);
  const entries = ordered.flatMap((check) => entriesOf(check, check.round !== round));
  return {
    ...outcomeOf(ordered.flatMap(({ shots }) => shots)),
    filters,
    commands: settings.commands,
    causes: groupByCause(entries),
    entries,
    live: {
      revision,
      round,
      activity: approver.activity ?? activity,
      error,
      undoable: approver.undoable,
    },
  };
}

/** An approved cause keeps its card until the next check, so that nothing moves under the pointer. */
function entriesOf({ shots, approved }: Check, isStale: boolean): Entry[] {
  return shots.flatMap(({ shot, entry }) => {
    if (!entry) return [];
    const { isWhole = false, reasons = [], before } = approved.get(shot) ?? {};
    return {
      ...entry,
      reasons: entry.reasons && [...entry.reasons, ...reasons],
      progress: { isStale, isApproved: isWhole, accepted: reasons.map(({ key }) => key), before },
    };
  });
}
