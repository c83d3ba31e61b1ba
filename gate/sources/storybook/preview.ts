import type { Page } from "@playwright/test";
import { runInPage } from "../../capture/devtools.ts";
import { untilMatched } from "../../capture/opening.ts";
import { PATIENCE } from "../../shared/address.ts";

/** The gate runs axe itself, so Storybook's accessibility addon need not. */
export const PREVIEW = "iframe.html?globals=a11y.manual:!true";

/** Waits until Storybook's preview, opened with no story, has started. */
export async function untilPreviewStarted(page: Page): Promise<void> {
  const started = ".sb-show-nopreview, .sb-show-errordisplay";
  await runInPage(page, untilMatched, started, PATIENCE).catch(async (cause) => {
    const missing = await runInPage(page, listMissingFiles);
    const reason =
      missing.length > 0
        ? `These files did not load: ${missing.join(", ")}. Build it again.`
        : "Open its iframe.html in a browser to see why.";
    throw new Error(`Storybook did not start. ${reason}`, { cause });
  });
  const error = await runInPage(
    page,
    () => document.querySelector(".sb-show-errordisplay #error-message")?.textContent,
  );
  if (error) throw new Error(`Storybook could not start: ${error}`);
}

/** Runs in the page. */
function listMissingFiles(): string[] {
  const requests = performance.getEntriesByType("resource") as PerformanceResourceTiming[];
  const failed = requests.filter((it) => it.responseStatus >= 400);
  return [...new Set(failed.map(({ name }) => new URL(name).pathname))];
}
