/** What an agent does on its own, asks about first, or never does. */
export type Tier = "auto" | "ask" | "never";

/** The order in which tiers are always shown. */
export const TIERS: readonly Tier[] = ["auto", "ask", "never"];

/** Used when `tierLabels` gives no usable title. */
export const DEFAULT_TIER_TITLES: Record<Tier, string> = {
  auto: "Does on its own",
  ask: "Asks you first",
  never: "Never does",
};

/** A tier's heading, and the line under it. */
export interface TierLabel {
  /** The heading, which also tags sample steps: "Does on its own". */
  title: string;
  /** What the tier means for the reader: "Logged on the record". */
  note: string;
}
