import type { Rule, Tier } from "upfront-ui/policy";
import { canonicalJson } from "../../../policy/core/canonical-json.ts";
import { STRICTNESS } from "../../../policy/core/tiers.ts";
import { hasContext } from "./own-rules.ts";

/** A rule's tier, with the fields that a change of tier may have to remove. */
export type Terms = Pick<
  Rule,
  "tier" | "limit" | "limitText" | "total" | "otherwise" | "otherwiseLimitText"
>;

function termsOf({ tier, limit, limitText, total, otherwise, otherwiseLimitText }: Terms): Terms {
  return { tier, limit, limitText, total, otherwise, otherwiseLimitText };
}

/** A cap must stay a cap: a call past the limit gets a stricter tier than a call within it. */
function movedTo(tier: Tier, terms: Terms, rule: Rule): Terms {
  if (tier === terms.tier) return termsOf(terms);
  const isCap = !!terms.otherwise && STRICTNESS[terms.otherwise] > STRICTNESS[terms.tier];
  const otherwise = isCap && tier !== "auto" ? "never" : terms.otherwise;
  const moved = { ...termsOf(terms), tier, otherwise };
  if (tier !== "never" || !(isCap || terms.total)) return moved;
  // Never allows no call, so it has nothing to cap or to add up.
  return hasContext(rule) ? { ...moved, total: undefined } : termsOf({ tier });
}

/**
 * The terms of a rule after a change of tier. `original` is what the rule had before its earlier
 * changes of tier. It is used unless the rule has been edited since, so that no limit is lost.
 */
export function changeTier(
  rule: Rule,
  tier: Tier,
  original?: Terms,
): { terms: Terms; original: Terms } {
  const current = termsOf(rule);
  const isUnedited =
    original && canonicalJson(movedTo(rule.tier, original, rule)) === canonicalJson(current);
  const from = isUnedited ? original : current;
  return { terms: movedTo(tier, from, rule), original: from };
}
