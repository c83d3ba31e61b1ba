import type { CallLabels } from "../shared/action-props";
import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface ActionReceiptLabels extends CallLabels {
  /** The status of a call that succeeded. */
  done: Message;
  /** The status of a call that was stopped. */
  refused: Message;
  /** The status of a call that reported an error. */
  failed: Message;
  /** The status of a call whose outcome was not recorded. */
  unknown: Message;
  /** The status while the call is being undone. */
  undoing: Message;
  /** The status after the call was undone. */
  undone: Message;
  /** Announced at each change. Takes `{status}` and `{action}`. */
  announcement: Message;
  /** The heading over the result. */
  resultTitle: Message;
  /** The result of a done call that has no message. */
  doneText: Message;
  /** The result of a refused call. */
  refusedText: Message;
  /** The result of a failed call. */
  failedText: Message;
  /** The result when the outcome is unknown. */
  unknownText: Message;
  /** The result while the call is being undone. */
  undoingText: Message;
  /** The result after the call was undone. */
  undoneText: Message;
  /** The heading over the reason, for an allowed call. */
  allowedTitle: Message;
  /** The heading over the reason, for a refused call. */
  refusedTitle: Message;
  /** Shown when the reason has no text. */
  noReason: Message;
  /** The heading over the confirmation. */
  confirmationTitle: Message;
  /** Shown for an allowed call that nobody confirmed. */
  unconfirmed: Message;
  /** Shown for a refused call that nobody confirmed. */
  nobody: Message;
  /** Who let a preview go ahead. Takes `{name}`. */
  previewBy: Message;
  /** Who confirmed. Takes `{name}`. */
  confirmBy: Message;
  /** Who confirmed with an identity check. Takes `{name}`. */
  stepUpBy: Message;
  /** Who confirmed with a review. Takes `{name}`. */
  reviewBy: Message;
  /** Marks a confirmation that covered a purpose. */
  forPurpose: Message;
  /** The heading over what the call acted on. */
  callTitle: Message;
  /** The label of the receipt's id. */
  receiptId: Message;
  /** The button that reverses a call. */
  undo: Message;
  /**
   * The accessible name of Undo in a list or the compact form. Takes `{action}`. Start it with the
   * visible label.
   */
  undoAction: Message;
  /** Shown next to Undo. */
  canUndo: Message;
  /** Shown in place of Undo when the call can't be reversed. */
  cannotUndo: Message;
  /** Shown in place of Undo when the call must be reversed manually. */
  undoByHand: Message;
  /** Why Undo is disabled. */
  undoingNote: Message;
  /** Who undid it. Takes `{name}`. */
  undoneBy: Message;
  /** The heading over the error when an undo fails. */
  undoFailed: Message;
  /** The title of a list. */
  listTitle: Message;
  /** The line under a list's title. Takes `{count}`. */
  count: Message;
  /** The button that expands a receipt in a list or the compact form. */
  details: Message;
  /** The accessible name of Details in a list. Takes `{action}`. Start it with the visible label. */
  detailsOf: Message;
  /** The heading of an empty list. */
  emptyTitle: Message;
  /** The text of an empty list. */
  emptyText: Message;
  /** The title of a receipt that has no text and no tool. */
  untitled: Message;
  /** The notice for a receipt of an unknown version or shape. */
  errorText: Message;
  /** The notice when `receipts` is not a list. */
  listErrorText: Message;
  /** The heading over the name of the person who declined. */
  declinedTitle: Message;
  /** The status of a declined call, in the compact form. Takes `{name}`. */
  declinedBy: Message;
}

export const actionReceiptLabels: ActionReceiptLabels = {
  onBehalfOf: "{actor}, for {name}",
  unnamed: "Not named",
  resource: "Acted on",
  purpose: "Purpose",
  tool: "Tool",
  input: "Input",
  exactCall: "Exact call",
  withheld: "Secret, not shown",
  declineNote: "Note to the agent",
  done: "Done",
  refused: "Refused",
  failed: "Failed",
  unknown: "Outcome unknown",
  undoing: "Undoing",
  undone: "Undone",
  announcement: "{status}: {action}",
  resultTitle: "Result",
  doneText: "It finished.",
  refusedText: "It did not run.",
  failedText: "It ran and reported an error.",
  unknownText: "It may still be running, or may have taken effect. Check before trying again.",
  undoingText: "It is being reversed.",
  undoneText: "It ran, and was then reversed.",
  allowedTitle: "Why it was allowed",
  refusedTitle: "Why it was refused",
  noReason: "No reason was recorded.",
  confirmationTitle: "Who confirmed",
  unconfirmed: "Nobody. The agent did this on its own.",
  nobody: "Nobody.",
  previewBy: "{name}, after a preview",
  confirmBy: "{name}",
  stepUpBy: "{name}, after an identity check",
  reviewBy: "{name}, after a review",
  forPurpose: "The approval also covered similar actions for the same purpose.",
  callTitle: "What was recorded",
  receiptId: "Receipt",
  undo: "Undo",
  undoAction: "Undo: {action}",
  canUndo: "This can be undone.",
  cannotUndo: "This can't be undone.",
  undoByHand: "This can only be undone manually.",
  undoingNote: "The action is being undone.",
  undoneBy: "Undone by {name}",
  undoFailed: "Undo failed, so the action is still in effect",
  listTitle: "What this agent did",
  count: { one: "{count} action", other: "{count} actions" },
  details: "Details",
  detailsOf: "Details: {action}",
  emptyTitle: "Nothing yet",
  emptyText: "Each action that the agent takes or is refused will be listed here.",
  untitled: "Action with no description",
  errorText: "This receipt can't be read.",
  listErrorText: "The receipts can't be shown.",
  declinedTitle: "Who declined",
  declinedBy: "Declined by {name}",
};
