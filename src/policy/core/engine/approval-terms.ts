import type { ApprovalTerms } from "../format/types.ts";
import { clausesIn, type Layer } from "./clause.ts";
import { allHold, type CallValues } from "./conditions.ts";

/** What every rule that asks about a call lets an approval cover, so their order is of no account. */
export function approvalTermsOf(
  layers: readonly Layer[],
  call: CallValues,
): ApprovalTerms | undefined {
  const all = clausesIn(layers)
    .filter((it) => it.source && it.tier === "ask" && allHold(it.conditions, call) !== false)
    .map(({ approval }) => approval);
  if (all.length < 2 || !all.some(Boolean)) return all[0];

  const [purpose, another] = new Set(all.flatMap((terms) => terms?.purpose ?? []));
  const [expires] = all
    .flatMap((terms) => terms?.expires ?? [])
    .sort((a, b) => Date.parse(a) - Date.parse(b));
  const isWide = !another && all.every((terms) => terms?.scope === "this_capability");
  return {
    scope: isWide ? "this_capability" : "this_action",
    ...(purpose && !another && { purpose }),
    ...(expires && { expires }),
  };
}
