import type { ApprovalTerms } from "../format/types.ts";
import { clausesIn, type Layer } from "./clause.ts";
import { allMet, type CallValues } from "./conditions.ts";

/** The narrowest approval terms of all the rules that ask about a call, whatever their order. */
export function approvalTermsOf(
  layers: readonly Layer[],
  call: CallValues,
): ApprovalTerms | undefined {
  const all = clausesIn(layers)
    .filter((it) => it.source && it.tier === "ask" && allMet(it.conditions, call) !== false)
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
