import type { Page } from "@playwright/test";
import { runInPage } from "../../capture/devtools.ts";
import { untilMatched } from "../../capture/opening.ts";
import { PATIENCE } from "../../shared/address.ts";

/** The gate runs axe itself, so Storybook's accessibility addon need not. */
export const PREVIEW = "iframe.html?globals=a11y.manual:!true";

/** Waits until Storybook's preview, opened with no story, has started. */
export async function untilPreviewStarted(page: Page): Promise<void> {
  await runInPage(page, untilMatched, ".sb-show-nopreview, .sb-show-errordisplay", PATIENCE);
  const error = await runInPage(
    page,
    () => document.querySelector(".sb-show-errordisplay #error-message")?.textContent,
  );
  if (error) throw new Error(`Storybook could not start: ${error}`);
}
