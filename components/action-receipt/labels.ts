import type { CallLabels } from "../shared/action-props";
import type { Message } from "../shared/messages";

/** All of the component's own text, screen-reader text included. */
export interface ActionReceiptLabels extends CallLabels {
  /** The status of a call that succeeded. */
  done: Message;
  /** The status of a call that was stopped. */
  refused: Message;
  /** The status of a call that reported an error. */
  failed: Message;
  /** The status of a call with no outcome on record. */
  unknown: Message;
  /** The status while it is being undone. */
  undoing: Message;
  /** The status once it is undone. */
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
  /** The result while undoing. */
  undoingText: Message;
  /** The result once undone. */
  undoneText: Message;
  /** The heading over the reason. */
  allowedTitle: Message;
  /** The same, for a refused call. */
  refusedTitle: Message;
  /** Stands for a reason with no text. */
  noReason: Message;
  /** The heading over the confirmation. */
  confirmationTitle: Message;
  /** An allowed call with no confirmation. */
  unconfirmed: Message;
  /** A refused call with no confirmation. */
  nobody: Message;
  /** Who let a preview go ahead. Takes `{name}`. */
  previewBy: Message;
  /** Who confirmed. Takes `{name}`. */
  confirmBy: Message;
  /** Who confirmed with a step-up. Takes `{name}`. */
  stepUpBy: Message;
  /** Who confirmed with a review. Takes `{name}`. */
  reviewBy: Message;
  /** Marks a confirmation that covered a purpose. */
  forPurpose: Message;
  /** The heading over what the call acted on. */
  callTitle: Message;
  /** Names the receipt's id. */
  receiptId: Message;
  /** The button that reverses a call. */
  undo: Message;
  /** Its accessible name, when compact or in a list. Takes `{action}`; start it with the visible word. */
  undoAction: Message;
  /** Stands beside Undo. */
  canUndo: Message;
  /** Stands in its place for a final call. */
  cannotUndo: Message;
  /** Stands in its place when the tool has no undo. */
  undoByHand: Message;
  /** Why Undo is held. */
  undoingNote: Message;
  /** Who undid it. Takes `{name}`. */
  undoneBy: Message;
  /** Heads the error of a failed undo. */
  undoFailed: Message;
  /** The title of a list. */
  listTitle: Message;
  /** The line under it. Takes `{count}`. */
  count: Message;
  /** Opens a receipt that is compact or in a list. */
  details: Message;
  /** That button's accessible name in a list. Takes `{action}`; start it with the visible word. */
  detailsOf: Message;
  /** Heads an empty list. */
  emptyTitle: Message;
  /** The line under that. */
  emptyText: Message;
  /** Stands for a receipt with no text and no tool. */
  untitled: Message;
  /** The notice for a receipt of an unknown version or shape. */
  errorText: Message;
  /** The notice when `receipts` is not a list. */
  listErrorText: Message;
  /** The heading over who said no. */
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
  noReason: "No reason is on record.",
  confirmationTitle: "Who confirmed",
  unconfirmed: "Nobody. The agent did this on its own.",
  nobody: "Nobody.",
  previewBy: "{name}, from a preview",
  confirmBy: "{name}",
  stepUpBy: "{name}, with an identity check",
  reviewBy: "{name}, with a review",
  forPurpose: "Approved for the purpose, not for this action alone.",
  callTitle: "On the record",
  receiptId: "Receipt",
  undo: "Undo",
  undoAction: "Undo: {action}",
  canUndo: "This can be undone.",
  cannotUndo: "This can't be undone.",
  undoByHand: "This can be undone, but only by hand.",
  undoingNote: "Undo is under way.",
  undoneBy: "Undone by {name}",
  undoFailed: "Undo failed, so this still stands",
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
