import type { Root } from "../dom.ts";

/** What the scripts that run before a page's own leave for the gate to use later. */
export interface PagePins {
  /** Gives a document or a shadow root the gate's style sheet, if it lacks it. */
  addStyles(root: Root): void;
  /** Resolves once no short timeout is waiting. */
  untilTimersEnd(): Promise<void>;
  /** Resolves after the next frame, even if a test has replaced the page's timers. */
  untilFrame(): Promise<void>;
  /** Each function starts the clock or the random values again. */
  resets: (() => void)[];
  /** Each function takes back something that the gate did to the page for a shot. */
  undo: (() => void)[];
  /** Replaces the system fonts in a root of this window. Absent if the machine's own are kept. */
  pinFonts?(root: Root): void;
}

declare global {
  interface Window {
    upfrontPins: PagePins;
  }
  interface CSSStyleSheet {
    isGateSheet?: true;
  }
}
