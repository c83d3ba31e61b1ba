import type { HeadingLevel } from "../shared/heading-level";
import type { Tier, TierLabel } from "../shared/tier";
import type { TierChooserLabels } from "./labels";

/** The parts of a statement's row that the chooser reads. Pass the whole `Capability`. */
export interface ChoosableRow {
  /** The row's id, which is passed to `onChoose`. */
  id: string;
  /** The tier that applies now. It is selected at first. */
  tier: Tier;
  /** The action, which becomes the title. */
  text: string;
  /** The action's limit, shown under the title. */
  limit?: string;
  /** The tier that the policy gives the row, if the person chose a stricter one. */
  policyTier?: Tier;
}

export interface TierChooserProps {
  /** The row to change. The chooser is open while this is given. */
  capability?: ChoosableRow;
  /** The same titles and notes that the statement shows. */
  tierLabels: Record<Tier, TierLabel>;
  /**
   * Called by Save when the selection has changed. `tier` is undefined when the person goes back
   * to the policy's tier, so remove their stored choice. Return a promise to keep the chooser open
   * until the choice is stored. If it rejects, the chooser shows an error.
   */
  onChoose: (capabilityId: string, tier: Tier | undefined) => unknown;
  /** Called after a successful save, and by Cancel and Escape. Stop passing `capability`. */
  onClose: () => void;
  /**
   * `"dialog"` opens a modal dialog. `"card"` is drawn in the page, and `"plain"` is a card with no
   * border, background or side padding, for a popover or sheet of your own.
   * @default "dialog"
   */
  variant?: "dialog" | "card" | "plain";
  /** Replaces any of the component's own text. */
  labels?: Partial<TierChooserLabels>;
  /** More phrases to hide as disclaimers. Pass the same ones as to the statement. */
  disclaimerPatterns?: readonly RegExp[];
  /**
   * The heading level of the title.
   * @default 2
   */
  headingLevel?: HeadingLevel;
  /** Added to the panel's root element. */
  className?: string;
}
