import type { Message } from "./messages";
import type { HeadingLevel } from "./heading-level";

/** The props that the approval request, the receipt and the blocked notice share. */
export interface ActionPanelProps {
  /**
   * The language of dates, numbers and plurals.
   * @default "en-US"
   */
  locale?: string;
  /**
   * The heading level of the title. Headings inside the panel are lower.
   * @default 2
   */
  headingLevel?: HeadingLevel;
  /**
   * `"plain"` drops the border, background and side padding, for a sheet that has its own.
   * `"compact"` is for a conversation: a few lines, with the rest behind Details. A list of
   * receipts has no compact form.
   * @default "card"
   */
  variant?: "card" | "plain" | "compact";
  /** Added to the root element. */
  className?: string;
}

/** The labels for who makes a call, and for its input. */
export interface CallLabels {
  /** An actor who works for someone. Takes `{actor}` and `{name}`. */
  onBehalfOf: Message;
  /** Shown for a person or agent with no name or id. */
  unnamed: Message;
  /** The label of the thing that the call acts on. */
  resource: Message;
  /** The label of the goal that the call serves. */
  purpose: Message;
  /** The label of the tool's id. */
  tool: Message;
  /** The label of an input that has no fields. */
  input: Message;
  /** The button that shows the tool's id and raw input. */
  exactCall: Message;
  /** Shown in place of a secret input's value. */
  withheld: Message;
  /** Introduces the note that a person wrote when they declined. */
  declineNote: Message;
}
