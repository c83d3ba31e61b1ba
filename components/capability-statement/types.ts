import type { Tier } from "../shared/tier";

/** One behaviour of the agent: one row of the statement. */
export interface Capability {
  /** Unique in the list. `onEditPermissions` is called with it. */
  id: string;
  /** The tier that applies to the row now, including any choice that the person made. */
  tier: Tier;
  /** The action, starting with a verb: "Refund a customer". */
  text: string;
  /** The tool behind the action. A never row without one says "No tool connected". */
  toolId?: string;
  /** Every tool behind the action, when there are several. `toolId` is then the first of them. */
  toolIds?: readonly string[];
  /** The action's limit: "Up to $2,000 per ticket". It is never truncated. */
  limit?: string;
  /** The exact condition that `limit` puts in plain words. It is shown with `showToolIds`. */
  condition?: string;
  /** Why the row is in its tier: "Done by your billing team". */
  note?: string;
  /**
   * The tier that the policy gives the row. Set it only when the person chose a stricter `tier`.
   * The row then says "Changed by you", and keeps its Change button even in the never tier.
   */
  policyTier?: Tier;
  /**
   * Marks a row that is new, or that allows more, since the person last agreed to the statement.
   * A marked row is never hidden behind Show all.
   */
  sinceAgreed?: "new" | "freer";
}

/** How the statement differs from the one that the person last agreed to. */
export interface StatementChanges {
  /** The rows that they agreed to and that no longer exist. */
  removed?: readonly Pick<Capability, "id" | "text" | "limit">[];
  /** True when every row is the same as before, as when a server only reworded a description. */
  noRowChanged?: boolean;
}

/** A person's choice that no longer applies, because its row no longer exists. */
export interface UnappliedChoice {
  /** The id of the row that the choice was made for. */
  id: string;
  /** The tier that the person chose. */
  tier: Tier;
  /** That row's text, if it is known. Without it, the id is shown. */
  text?: string;
}

/** Where the list came from. */
export interface StatementSource {
  /** How many tools the list was built from. */
  toolCount: number;
  /** When it was built, as a `Date` or an ISO string. An invalid date is left out. */
  generatedAt: Date | string;
  /** Who last changed the tool set. */
  changedBy?: string;
}

/** One thing the agent would do for a sample request. */
export interface SampleStep {
  /** The action, starting with a verb. */
  text: string;
  /** An ask step waits for a person. A never step stops the path, and later steps are not taken. */
  tier: Tier;
}

/** A request that a person might make, and what the agent would do with it. */
export interface Sample {
  /** Unique in the list. */
  id: string;
  /** The request, in the person's words. */
  request: string;
  /** What the agent would do, in order. */
  steps: readonly SampleStep[];
}

/** Whether the list is loading, up to date, failed or out of date. */
export type StatementStatus = "loading" | "ready" | "error" | "stale";
