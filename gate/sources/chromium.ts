import type { Browser } from "@playwright/test";
import which from "which";
import { gateLaunchOptions } from "../capture/launch.ts";
import { messageOf } from "../shared/project.ts";

const BROWSERS = [
  "chromium",
  "google-chrome",
  "chromium-browser",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

const find = (name: string) => which.sync(name, { nothrow: true }) ?? undefined;

/** Starts `CHROME_PATH`, or else the fastest Chromium on this machine. */
export async function launchChromium(): Promise<Browser> {
  // Loading Playwright takes a third of a second, which a command that opens no browser is spared.
  const { chromium } = await import("@playwright/test");
  const launch = (executablePath?: string) =>
    chromium.launch({
      ...gateLaunchOptions(),
      ...(executablePath && { executablePath }),
      // The command handles these, so that it can stop its work before the browser closes.
      handleSIGINT: false,
      handleSIGTERM: false,
    });

  const chosen = process.env.CHROME_PATH;
  if (chosen && !find(chosen)) {
    throw new Error(`CHROME_PATH is ${chosen}, which is not a program. Correct it, or unset it.`);
  }
  const preferred = chosen || find("chromium-headless-shell");
  if (preferred) return launch(preferred);
  try {
    // With no path, Playwright starts the headless shell that it downloaded.
    return await launch();
  } catch (error) {
    const installed = BROWSERS.map(find).find(Boolean);
    if (installed) return launch(installed);
    if (!messageOf(error).includes("Executable doesn't exist")) throw error;
    throw new Error(
      "Chromium is not installed. Run `npx playwright install chromium`, or set CHROME_PATH to Chrome or Chromium.",
      { cause: error },
    );
  }
}
