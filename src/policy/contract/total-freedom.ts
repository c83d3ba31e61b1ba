import { totalWords } from "../core/engine/limit-words.ts";
import { tierPastTotal, type Charge } from "../core/engine/totals.ts";
import { resourcesOf } from "../core/format/reach.ts";
import type { Total } from "../core/format/types.ts";

const CALENDAR: readonly Total["per"][] = ["hour", "day", "month"];

function isAsTight(old: Charge, fresh: Charge): boolean {
  const [was, is] = [old.clause.source, fresh.clause.source];
  const lastsAsLong =
    is.total.per === was.total.per ||
    (was.total.per !== "purpose" &&
      CALENDAR.indexOf(is.total.per) > CALENDAR.indexOf(was.total.per));
  return (
    lastsAsLong &&
    is.total.max <= was.total.max &&
    is.total.input === was.total.input &&
    fresh.owner === old.owner &&
    (tierPastTotal(is) === "never" || tierPastTotal(was) === "ask") &&
    // Tools that shared a total have more quota with one each.
    resourcesOf(was).every((resource) => resourcesOf(is).includes(resource))
  );
}

function wordsOf({ clause: { source }, owner }: Charge, other?: Charge): string {
  const names = resourcesOf(source).map((resource) => resource.replace(/^tool:/, ""));
  return [
    totalWords(source.total, {}),
    names.length > 1 && `shared by ${names.join(" and ")}`,
    other && other.owner !== owner && `counted for ${owner}`,
    tierPastTotal(source) === "ask" && "then asking first",
  ]
    .filter(Boolean)
    .join(", ");
}

/** For each total that has become looser for a call, the end of a sentence that says how. */
export function loosenedTotals(before: readonly Charge[], after: readonly Charge[]): string[] {
  return before
    .filter((old) => !after.some((fresh) => isAsTight(old, fresh)))
    .map((old) => {
      const now = after.map((fresh) => wordsOf(fresh, old)).join("; ");
      const change = now ? `has a looser total: ${now}` : "has calls that no total counts";
      return `${change}. Before, it was ${wordsOf(old, after[0])}.`;
    });
}
