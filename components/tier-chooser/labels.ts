import type { Message } from "../shared/messages";

/** All of the component's own text, including text for screen readers. */
export interface TierChooserLabels {
  /** The instruction above the options. */
  question: Message;
  /** Marks the tier that the policy gives the row. Choosing it takes a choice back. */
  defaultTier: Message;
  /** Replaces the note of a tier that allows more than the policy does. */
  unavailable: Message;
  /** The primary action. */
  save: Message;
  /** The primary action while the choice is being saved. It is also announced. */
  saving: Message;
  /** The button that closes the chooser without saving. */
  cancel: Message;
  /** The heading of the notice when saving fails. It is also announced. */
  failedTitle: Message;
  /** The text of that notice. */
  failedText: Message;
  /** The title when the row has no text and no id. */
  untitled: Message;
  /** Shown in place of the options when the row's tier is not valid. */
  errorText: Message;
}

export const tierChooserLabels: TierChooserLabels = {
  question: "Choose what the agent does",
  defaultTier: "Default",
  unavailable: "Not available. The agent's rules don't allow it.",
  save: "Save",
  saving: "Saving…",
  cancel: "Cancel",
  failedTitle: "We could not save your change",
  failedText: "Try again, or cancel and check the list.",
  untitled: "Change an action",
  errorText: "This action can't be changed here.",
};
