import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface CapabilityStatementLabels {
  /** The panel's heading. */
  title: Message;
  /** Shown in a tier that has no rows. */
  emptyTier: Message;
  /** The note of a never row that has no tool and no note of its own. */
  noTool: Message;
  /** Replaces a row's or a step's text when it is missing or is a disclaimer. */
  withheldText: Message;
  /** Marks a row whose limit or note was hidden because it is a disclaimer. */
  withheldDetail: Message;
  /** The Change button on a row. */
  change: Message;
  /** The accessible name of Change. Takes `{row}`. Start it with the visible label. */
  changeRow: Message;
  /** Marks a row whose tier the person chose. */
  changedByYou: Message;
  /** Shows a row's exact condition, with `showToolIds`. Takes `{condition}`. */
  condition: Message;
  /** Marks a row that is new since the person agreed. */
  newMark: Message;
  /** Marks a row that allows more than the person agreed to. */
  freerMark: Message;
  /** Expands a long auto tier. Takes `{count}`, the number of hidden rows. */
  showAll: Message;
  /** Collapses the auto tier again. */
  showFewer: Message;
  /** The heading over the samples. */
  samplesTitle: Message;
  /** The line under the samples' heading. */
  samplesNote: Message;
  /** A step's number, in the locale's digits. Takes `{count}`. */
  stepNumber: Message;
  /** Marks an ask step. */
  stepWaits: Message;
  /** Marks the first never step. */
  stepStops: Message;
  /** Marks each step after the first never step. */
  stepNotTaken: Message;
  /** Says where the list came from. Takes `{count}`, the number of tools. */
  provenance: Message;
  /** Says where a stale list came from. Takes `{count}`. */
  staleProvenance: Message;
  /** Says who last changed the tools. Takes `{name}`. */
  changedBy: Message;
  /** The stale notice's heading. */
  staleTitle: Message;
  /** The stale notice's text. */
  staleText: Message;
  /** The stale notice's button. */
  refresh: Message;
  /** The heading of the notice about `changes`. It is also announced. */
  changesTitle: Message;
  /** Counts the new rows in that notice. Takes `{count}`. */
  newCount: Message;
  /** Counts the rows that allow more. Takes `{count}`. */
  freerCount: Message;
  /** Shown in place of the counts when no row is new or allows more. */
  nothingFreer: Message;
  /** The heading of the list of removed rows. */
  removedTitle: Message;
  /** The notice's heading when no row changed. It is also announced. */
  unchangedTitle: Message;
  /** The notice's text when no row changed. */
  unchangedText: Message;
  /** The heading of the notice about `unappliedChoices`. Takes `{count}`. */
  unappliedTitle: Message;
  /** The text of that notice. */
  unappliedText: Message;
  /** One choice in that notice. Takes `{row}` and `{tier}`. */
  unappliedChoice: Message;
  /** The error notice's heading. */
  errorTitle: Message;
  /** The error notice's text. */
  errorText: Message;
  /** The error notice's button. */
  retry: Message;
  /** The primary action. */
  enable: Message;
  /** The primary action while there are `changes`. */
  agree: Message;
  /** The primary action while `enabling` is true. It is also announced. */
  enabling: Message;
  /** Why the primary action is disabled while loading. */
  loadingReason: Message;
  /** Why the primary action is disabled when the list is stale. */
  staleReason: Message;
  /** Why the primary action is disabled after an error. */
  errorReason: Message;
  /** Announced when loading starts. */
  loadingAnnouncement: Message;
  /** Announced when the list arrives. */
  readyAnnouncement: Message;
  /** Announced when the list goes stale. */
  staleAnnouncement: Message;
  /** Announced when the list fails. */
  errorAnnouncement: Message;
  /** Announced when a row moves to another tier. Takes `{row}` and `{tier}`. */
  movedAnnouncement: Message;
}

export const capabilityStatementLabels: CapabilityStatementLabels = {
  title: "What this agent can do",
  emptyTier: "Nothing in this group",
  noTool: "No tool connected",
  withheldText: "No description available",
  withheldDetail: "Some details can't be shown",
  change: "Change",
  changeRow: "Change: {row}",
  changedByYou: "Changed by you",
  condition: "Exact rule: {condition}",
  newMark: "New",
  freerMark: "Allows more than before",
  showAll: "Show all ({count} more)",
  showFewer: "Show fewer",
  samplesTitle: "See what it would do",
  samplesNote: "Pick a request. Nothing runs.",
  stepNumber: "{count}",
  stepWaits: "Waits for you here",
  stepStops: "Stops here",
  stepNotTaken: "Not taken",
  provenance: {
    one: "Built from the {count} tool enabled here",
    other: "Built from the {count} tools enabled here",
  },
  staleProvenance: {
    one: "Built from an earlier set of {count} tool",
    other: "Built from an earlier set of {count} tools",
  },
  changedBy: "Changed by {name}",
  staleTitle: "This list is out of date",
  staleText: "The agent's tools have changed, so it may do more or less than this.",
  refresh: "Refresh",
  changesTitle: "This list has changed since you agreed to it",
  newCount: { one: "{count} action is new.", other: "{count} actions are new." },
  freerCount: {
    one: "{count} action allows more than before.",
    other: "{count} actions allow more than before.",
  },
  nothingFreer: "Nothing is new, and nothing allows more than before.",
  removedTitle: "Removed from the list",
  unchangedTitle: "Nothing in this list has changed",
  unchangedText: "The agent was updated, but its actions and limits are the same.",
  unappliedTitle: {
    one: "A change that you made no longer applies",
    other: "{count} changes that you made no longer apply",
  },
  unappliedText: "Check the list, and make the change again if you need it.",
  unappliedChoice: "{row} (you chose “{tier}”)",
  errorTitle: "The list could not be built",
  errorText: "We can't show what this agent would do right now.",
  retry: "Try again",
  enable: "Enable agent",
  agree: "Agree and continue",
  enabling: "Enabling…",
  loadingReason: "You can enable it once the list has loaded.",
  staleReason: "You can enable it once the list is up to date.",
  errorReason: "You can enable it once the list can be shown.",
  loadingAnnouncement: "Loading what this agent can do.",
  readyAnnouncement: "The list is ready.",
  staleAnnouncement: "The tools changed. The list needs a refresh.",
  errorAnnouncement: "Building the list failed.",
  movedAnnouncement: "“{row}” moved to “{tier}”.",
};
