import type { Page } from "@playwright/test";
import type { PinOptions } from "../shared/settings.ts";
import { runInPage, sourceOfCall } from "./devtools.ts";
import { pinClock } from "./pins/clock.ts";
import { pinFonts } from "./pins/fonts.ts";
import { pinRandom } from "./pins/random.ts";
import { GATE_CSS, pinStyles } from "./pins/styles.ts";
import { trackTimers } from "./pins/timers.ts";
import { readStandInFonts, UNPINNED } from "./stand-in-fonts.ts";

export type { PagePins } from "./pins/page-pins.ts";

const DEFAULT_NOW = "2026-01-15T12:00:00Z";
/** Without it, a machine that hints its fonts rounds the width of each letter. */
const EXACT_TEXT = "* { text-rendering: geometricPrecision !important }";

/** The script to run before a page's own, in any engine. */
export function pinScript({
  now = DEFAULT_NOW,
  random = true,
  fonts = true,
}: PinOptions = {}): string {
  const start = now !== false && Date.parse(now);
  if (Number.isNaN(start)) {
    throw new Error(`The option "now" must be a date such as "${DEFAULT_NOW}". It is "${now}".`);
  }
  return [
    "window.upfrontPins = { resets: [], undo: [] }",
    sourceOfCall(pinPlatform),
    sourceOfCall(pinStyles, fonts ? GATE_CSS + EXACT_TEXT : GATE_CSS),
    fonts && sourceOfCall(pinFonts, readStandInFonts(), UNPINNED),
    sourceOfCall(trackTimers),
    start !== false && sourceOfCall(pinClock, start),
    random && sourceOfCall(pinRandom),
  ]
    .filter(Boolean)
    .join(";\n");
}

/** Starts the clock and the random values of an open page again, as a new load would. */
export function resetPins(page: Page): Promise<void> {
  return runInPage(page, () => window.upfrontPins.resets.forEach((reset) => reset()));
}

/** A keyboard shortcut's hint would say ⌘ on a Mac. */
function pinPlatform(): void {
  Object.defineProperty(navigator, "platform", { value: "Linux x86_64", configurable: true });
}
