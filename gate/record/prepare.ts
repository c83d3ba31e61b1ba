import type { BrowserContext } from "@playwright/test";
import { sourceOfCall } from "../capture/devtools.ts";
import { pinScript } from "../capture/pins.ts";
import { watchRequests } from "../capture/requests.ts";
import type { PinOptions } from "../shared/settings.ts";
import { keepSources } from "./in-page/sources.ts";

/** The script that a page must run before its own, to be recorded or to replay a recording. */
export function preparationScript(options?: PinOptions): string {
  return `${pinScript(options)};\n${sourceOfCall(keepSources)}`;
}

/** Call it before any of the context's pages loads. */
export async function prepareContext(context: BrowserContext, options?: PinOptions): Promise<void> {
  watchRequests(context);
  await context.addInitScript(preparationScript(options));
}
