import type { Row, Tier } from "upfront-ui/policy";
import { formatOrigin } from "../../../policy/core/input-error.ts";
import { looser, STRICTNESS } from "../../../policy/core/tiers.ts";
import type { RowTerms } from "../draft.ts";
import { TIER_NAMES } from "../fields.tsx";
import type { Entry, Review } from "./entries.ts";
import type { Subject } from "./subjects.ts";

const isUnreviewed = ({ needsAccepting, rowsChange, tool }: Subject): boolean =>
  needsAccepting || !!rowsChange || !!tool?.change || !!tool?.lacksRule;

export const needsReview = ({ subjects }: Entry): boolean => subjects.some(isUnreviewed);

/** A row with no tool is counted only while it needs review. */
export function progressOf({ entries }: Review): { left: number; total: number } {
  const subjects = entries.flatMap((entry) => entry.subjects);
  return {
    left: subjects.filter(isUnreviewed).length,
    total: subjects.filter((it) => it.tool || isUnreviewed(it)).length,
  };
}

/** The rows whose limit is in a person's own words, if the conditions behind them have changed. */
export function outdatedWordings({ subjects, rows }: Entry): Row[] {
  const change = subjects.find((it) => it.rowsChange)?.rowsChange;
  const isAsReviewed = ({ condition }: Row): boolean =>
    !!change?.earlier?.some((it) => it.condition === condition);
  return change ? rows.filter((row) => row.condition && !isAsReviewed(row)) : [];
}

/** Why an entry needs a closer look. "Accept unflagged" leaves these entries alone. */
export function flagOf(entry: Entry): string | undefined {
  const { subjects, tool } = entry;
  if (outdatedWordings(entry).length > 0) return "Condition changed";
  if (subjects.some((it) => it.rowsChange)) return "Tier or limit changed";
  if (subjects.some((it) => it.tool?.change)) return "Tool changed";
  if (tool?.generated?.problem) return "Check the wording";
  return tool?.lacksRule ? "No rule" : undefined;
}

/** Flagged entries come first, then the others that need review, then the reviewed ones. */
export const rankOf = (entry: Entry): number => (flagOf(entry) ? 0 : needsReview(entry) ? 1 : 2);

export const describeTerms = ({ tier, condition }: RowTerms): string =>
  condition ? `${TIER_NAMES[tier]} (${condition})` : TIER_NAMES[tier];

/** Why a row is in its tier, and which rule says so. */
export function reasonFor({ reason, rule }: Row): string {
  const place = [rule?.name, rule?.origin && formatOrigin(rule.origin)].filter(Boolean);
  return place.length > 0 ? `${reason} See ${place.join(" at ")}.` : reason;
}

const loosestOf = (rows: readonly Row[]): Tier =>
  rows.map(({ tier }) => tier).reduce(looser, "never");

/** A warning for when the chosen tier is not the tier that will be enforced. */
export function tierNote(
  { rows, tool }: Entry,
  chosen: Tier,
  hostName?: string,
): string | undefined {
  const hostTier = loosestOf(tool?.hostRows ?? []);
  const hostRow = tool?.hostRows?.find(({ tier }) => tier === hostTier);
  if (hostRow && STRICTNESS[chosen] < STRICTNESS[hostTier]) {
    return `The tier stays ${TIER_NAMES[hostTier]}, because a policy can't loosen ${hostName}'s settings. ${reasonFor(hostRow)}`;
  }
  if (!rows.some(({ tier }) => tier === chosen)) {
    return tool?.definition.providerRun
      ? `The tier stays ${TIER_NAMES[rows[0].tier]}, because the model's provider runs this tool and no policy can restrict it.`
      : `The tier stays ${TIER_NAMES[rows[0].tier]}. ${reasonFor(rows[0])}`;
  }
  if (hostRow && STRICTNESS[chosen] > STRICTNESS[hostTier]) {
    return `${hostName} does not read the policy, and its settings make this tool ${TIER_NAMES[hostTier]}. ${TIER_NAMES[chosen]} applies only to calls that go through the guard, so change the settings too.`;
  }
  return undefined;
}
