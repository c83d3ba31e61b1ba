import type { Row, Tier } from "upfront-ui/policy";
import { formatOrigin } from "../../../policy/core/input-error.ts";
import { looser, STRICTNESS } from "../../../policy/core/tiers.ts";
import { TIER_NAMES } from "../fields.tsx";
import type { Entry } from "./entries.ts";

export const isLeft = ({ tool }: Entry): boolean =>
  !!tool && (!!tool.generated || !!tool.change || tool.lacksRule);

/** Why a row needs a closer look than the others. */
export function flagOf({ tool }: Entry): string | undefined {
  if (tool?.change) return "Changed";
  if (tool?.generated?.problem) return "Check the words";
  return tool?.lacksRule ? "No rule" : undefined;
}

/** Flagged rows, then the others that are left, then the rest. */
export const rankOf = (entry: Entry): number => (flagOf(entry) ? 0 : isLeft(entry) ? 1 : 2);

/** Why a row is in its tier, and where that is written. */
export function whyOf({ reason, rule }: Row): string {
  const place = [rule?.name, rule?.origin && formatOrigin(rule.origin)].filter(Boolean);
  return place.length > 0 ? `${reason} See ${place.join(" at ")}.` : reason;
}

const loosestOf = (rows: readonly Row[]): Tier =>
  rows.map(({ tier }) => tier).reduce(looser, "never");

/** What to know of a tier that is chosen for a tool, where the choice alone does not settle it. */
export function tierNote(
  { rows, tool }: Entry,
  chosen: Tier,
  hostName?: string,
): string | undefined {
  const hostTier = loosestOf(tool?.hostRows ?? []);
  const hostRow = tool?.hostRows?.find(({ tier }) => tier === hostTier);
  if (hostRow && STRICTNESS[chosen] < STRICTNESS[hostTier]) {
    return `It stays ${TIER_NAMES[hostTier]}, because ${hostName}'s settings decide that and a policy cannot loosen them. ${whyOf(hostRow)}`;
  }
  if (!rows.some(({ tier }) => tier === chosen)) {
    return tool?.definition.providerRun
      ? `It stays ${TIER_NAMES[rows[0].tier]}, because the model's provider runs it and no policy can hold it back.`
      : `It stays ${TIER_NAMES[rows[0].tier]}. ${whyOf(rows[0])}`;
  }
  if (hostRow && STRICTNESS[chosen] > STRICTNESS[hostTier]) {
    return `${hostName}'s settings make this ${TIER_NAMES[hostTier]}, and it does not read the policy. ${TIER_NAMES[chosen]} holds only where the guard wraps the call, so change the settings too.`;
  }
  return undefined;
}
