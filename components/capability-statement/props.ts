import type { HeadingLevel } from "../shared/heading-level";
import type { Tier, TierLabel } from "../shared/tier";
import type { CapabilityStatementLabels } from "./labels";
import type {
  Capability,
  Sample,
  StatementChanges,
  StatementSource,
  StatementStatus,
  UnappliedChoice,
} from "./types";

export interface CapabilityStatementProps {
  /** The rows, one for each action. Build them from the agent's real tools. */
  capabilities: readonly Capability[];
  /** The heading and note of each tier. */
  tierLabels: Record<Tier, TierLabel>;
  /**
   * Where the list came from, shown in the footer. It is ignored while loading and after an error.
   */
  source: StatementSource;
  /** The state of the list. The primary action is enabled only when it is `"ready"`. */
  status: StatementStatus;
  /** Example requests, each with the steps that the agent would take. */
  samples?: readonly Sample[];
  /**
   * Shows each row's tool id, for technical readers.
   * @default false
   */
  showToolIds?: boolean;
  /**
   * Shows every auto row, with no Show all button.
   * @default false
   */
  showAllRows?: boolean;
  /**
   * What has changed since the person agreed. Pass it until they agree again. A notice counts the
   * rows that have `sinceAgreed` and lists the removed rows, or says that no row changed.
   */
  changes?: StatementChanges;
  /** The person's choices that no longer apply. A notice lists them. */
  unappliedChoices?: readonly UnappliedChoice[];
  /** Called by the primary action. Without it, that button is not shown. */
  onEnable?: () => void;
  /**
   * Called by Change, on an auto or ask row or a row that the person changed. The component never
   * changes a permission itself.
   */
  onEditPermissions?: (capabilityId: string) => void;
  /** Called by Refresh when the list is stale, and by Try again after an error. */
  onRefresh?: () => void;
  /**
   * Disables the primary action while your app handles `onEnable`.
   * @default false
   */
  enabling?: boolean;
  /** Why enabling failed. It is shown next to the primary action, and announced. */
  enableError?: string;
  /** The sample that is open at first. */
  defaultOpenSampleId?: string;
  /**
   * How many skeleton rows and samples to draw while loading. Rows and samples that are passed
   * while loading, as on a refresh, set the size of the skeleton instead.
   * @default { auto: 3, ask: 3, never: 3, samples: 0 }
   */
  skeletonCounts?: Partial<Record<Tier | "samples", number>>;
  /** Replaces any of the component's own text. */
  labels?: Partial<CapabilityStatementLabels>;
  /**
   * The language of dates, numbers and plurals.
   * @default "en-US"
   */
  locale?: string;
  /**
   * The IANA zone that `source.generatedAt` is shown in.
   * @default "UTC"
   */
  timeZone?: string;
  /** More phrases to hide as disclaimers, such as those of another language. */
  disclaimerPatterns?: readonly RegExp[];
  /**
   * The heading level of the title. The tiers' headings are one level lower.
   * @default 2
   */
  headingLevel?: HeadingLevel;
  /**
   * `"plain"` drops the border, background and side padding, for a sheet that has its own.
   * @default "card"
   */
  variant?: "card" | "plain";
  /** Added to the root element. */
  className?: string;
}
