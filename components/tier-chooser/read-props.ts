import { asPlainText, asText, createFormatter, type Translate } from "../shared/messages";
import { DEFAULT_TIER_TITLES, TIERS, type Tier } from "../shared/tier";
import { tierChooserLabels, type TierChooserLabels } from "./labels";
import type { TierChooserProps } from "./props";

export interface TierOption {
  tier: Tier;
  title: string;
  note?: string;
  /** Whether this is the tier that the policy gives. */
  isDefault: boolean;
  /** False for a tier that allows more than the policy does. */
  isAvailable: boolean;
}

/** A row that is safe to draw. */
export interface ChooserView {
  t: Translate<TierChooserLabels>;
  title: string;
  limit?: string;
  tier: Tier;
  /** Empty when the row is not valid, because a guess could offer more than the policy allows. */
  options: TierOption[];
}

/** Props may come from JSON or untyped code, so nothing here trusts their types. */
export function readProps(props: TierChooserProps, problems: string[]): ChooserView | undefined {
  const { t } = createFormatter(tierChooserLabels, props, problems);
  const { capability, tierLabels } = props;
  if (!capability) return undefined;
  const plain = (value: unknown) => asPlainText(value, props.disclaimerPatterns);

  const { id, tier } = capability;
  const loosest = TIERS.indexOf(capability.policyTier ?? tier);
  const isValid = id != null && loosest >= 0 && TIERS.indexOf(tier) >= loosest;
  if (!isValid) {
    problems.push(
      "capability needs an id, and a tier that is at least as strict as its policyTier, so an error is shown. Pass the statement's row as it is.",
    );
  }

  return {
    t,
    title: plain(capability.text) ?? asText(id) ?? t("untitled"),
    limit: plain(capability.limit),
    tier,
    options: (isValid ? TIERS : []).map((tier, index) => ({
      tier,
      title: plain(tierLabels?.[tier]?.title) ?? DEFAULT_TIER_TITLES[tier],
      note: index < loosest ? t("unavailable") : plain(tierLabels?.[tier]?.note),
      isDefault: index === loosest,
      isAvailable: index >= loosest,
    })),
  };
}
