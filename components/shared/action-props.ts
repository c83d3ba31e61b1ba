import type { Message } from "./messages";
import type { HeadingLevel } from "./heading-level";

/** What the patterns about one call all take. */
export interface ActionPanelProps {
  /**
   * The language of dates, numbers and plurals.
   * @default "en-US"
   */
  locale?: string;
  /**
   * The level of the title. Headings inside are lower.
   * @default 2
   */
  headingLevel?: HeadingLevel;
  /**
   * `"plain"` drops the border, background and side padding, for a sheet that has its own. `"compact"`
   * is for a conversation: a few lines that open to the rest. A list of receipts has no such form.
   * @default "card"
   */
  variant?: "card" | "plain" | "compact";
  /** Added to the root element. */
  className?: string;
}

/** The words for who makes a call, and with what. */
export interface CallLabels {
  /** An actor who works for someone. Takes `{actor}` and `{name}`. */
  onBehalfOf: Message;
  /** Stands for a party with no name or id. */
  unnamed: Message;
  /** Names what the call acts on. */
  resource: Message;
  /** Names the goal that the call serves. */
  purpose: Message;
  /** Names the tool's id. */
  tool: Message;
  /** Names an input that has no fields. */
  input: Message;
  /** Opens the tool's id and input. */
  exactCall: Message;
  /** Stands for the value of a secret input. */
  withheld: Message;
}
