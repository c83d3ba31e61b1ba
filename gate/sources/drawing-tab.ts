import type { Browser } from "@playwright/test";
import { Replayer } from "../record/replayer.ts";
import { launchChromium } from "./chromium.ts";

/** A tab for drawing recordings when no page is open. Its browser starts on first use. */
export class DrawingTab {
  #browser: Promise<Browser> | undefined;
  #replayer: Promise<Replayer> | undefined;

  open(): Promise<Replayer> {
    this.#browser ??= launchChromium();
    return (this.#replayer ??= this.#browser.then((browser) => new Replayer(browser)));
  }

  async close(): Promise<void> {
    // Whoever opened the tab has already been given any error.
    await this.#replayer?.then((replayer) => replayer.close()).catch(() => {});
    await this.#browser?.then((browser) => browser.close()).catch(() => {});
  }
}
