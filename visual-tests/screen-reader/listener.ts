import { chromium, type Browser, type Page } from "@playwright/test";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { vi } from "vitest";
import { findOnPath } from "../../scripts/setup/shell.js";
import { serve, type Served } from "../../src/site/serve.ts";
import { siteBase } from "../../src/site/settings.ts";
import type { Passage } from "../../src/site/source/transcript.ts";
import { contextOptions, launchOptions } from "../../gate/capture/browser.ts";
import { Desktop } from "./desktop.ts";
import { Orca } from "./orca.ts";

/** By the name that a transcript gives, the name that xdotool takes. */
const KEYS: Record<string, string> = {
  H: "h",
  R: "r",
  Enter: "Return",
  Space: "space",
  "Say all": "KP_Add",
};

const MARKER = "Test marker";
/** Our markers, the page around the example, and Orca's notes on how it treats the arrow keys. */
const NOT_THE_PATTERN = new RegExp(`^${MARKER}|main content|^(Focus|Browse) mode$`);

type Words = string | RegExp;

/** A person at the keyboard, with Orca reading the built examples in Chromium. */
export class Listener {
  readonly #desktop = new Desktop();
  readonly orca = new Orca(this.#desktop);
  #site?: Served;
  #browser?: Browser;
  #page!: Page;
  readonly #passages: Passage[] = [];
  #markers = 0;

  async start(): Promise<void> {
    this.#site = await serve("dist", { base: siteBase });
    await this.#desktop.open();
    await this.orca.start();
    this.#browser = await chromium.launch({
      executablePath: findOnPath("chromium"),
      headless: false,
      args: [...(launchOptions("").args ?? []), "--force-renderer-accessibility"],
      env: this.#desktop.env,
    });
    const viewport = { width: 1024, height: 800 };
    this.#page = await this.#browser.newPage({ ...contextOptions, viewport });
    this.#page.setDefaultTimeout(60_000);
    await this.#page.clock.install();
  }

  async close(): Promise<void> {
    await this.#browser?.close();
    await this.#desktop.close();
    await this.#site?.close();
  }

  /** Starts a passage at the top of an example, once `ready` is there and the loading is spoken. */
  async open(example: string, title: string, ready = "html[data-ready]"): Promise<void> {
    const page = this.#page;
    await page.clock.resume();
    // With a theme in its address, the page is the bare example.
    await page.goto(`${this.#site?.url}examples/${example}/?theme=light`);
    await page.locator(ready).first().waitFor();
    // With no window manager, nothing else would give the window the keyboard.
    await this.#xdotool("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus");

    // Orca ignores a page until it has finished with the load, so this may take several tries.
    const focusTop = async (): Promise<void> => {
      const marker = this.#nextMarker();
      await page.evaluate((textContent) => {
        const button = Object.assign(document.createElement("button"), { textContent });
        document.querySelector("main")?.before(button);
        button.focus();
      }, marker);
      await this.orca.hear(marker, 3000);
    };
    await vi.waitFor(focusTop, { timeout: 60_000 });
    await page.evaluate(() => {
      document.body.insertAdjacentHTML(
        "beforeend",
        '<p id="marker" aria-live="polite">Test marker</p>',
      );
    });
    await this.#catchUp();
    this.#passages.push({ title, example, steps: [] });
  }

  /** Presses a key, waits for each of the words, and writes down all that is said. */
  async press(key: string, ...expected: Words[]): Promise<void> {
    await this.#xdotool("key", KEYS[key] ?? key);
    await this.#record(key, expected);
  }

  /** The same, to get somewhere. It is left out of the transcript. */
  async skipBy(key: string, ...expected: Words[]): Promise<void> {
    await this.press(key, ...expected);
    this.#passages.at(-1)?.steps.pop();
  }

  /** Reads from the pattern's title to the end of the page. */
  async readAll(...expected: Words[]): Promise<void> {
    await this.skipBy("2", "heading level 2");
    await this.press("Say all", ...expected);
  }

  /** Stops the page's timers, so that a passing state lasts until it has been heard. */
  async holdTime(): Promise<void> {
    await this.#page.clock.pauseAt((await this.#page.evaluate(() => Date.now())) + 60_000);
  }

  async letTimePass(...expected: Words[]): Promise<void> {
    await this.#page.clock.resume();
    await this.#record(undefined, expected);
  }

  /** The passages since this was last called. */
  take(): Passage[] {
    return this.#passages.splice(0);
  }

  async #record(key: string | undefined, expected: Words[]): Promise<void> {
    for (const words of expected) await this.orca.hear(words);
    const speech = await this.#catchUp();
    // An announcement is polite, so it follows other speech. A busy machine can swap the two.
    const announcement = await this.#page.locator("[data-slot=announcement]").allTextContents();
    const rank = (words: string): number => Number(announcement.includes(words));
    this.#passages
      .at(-1)
      ?.steps.push({ ...(key && { key }), says: speech.sort((a, b) => rank(a) - rank(b)) });
  }

  /** Orca handles events in order, so once it has announced a marker it has no more to say. */
  async #catchUp(): Promise<string[]> {
    const marker = this.#nextMarker();
    // A modal dialog silences everything outside it, so the marker has to be inside.
    await this.#page.locator("#marker").evaluate(async (it, text) => {
      const parent = document.querySelector("dialog:modal") ?? document.body;
      if (it.parentElement !== parent) {
        it.textContent = "";
        parent.append(it);
        // A live region is silent until the browser has told Orca about it.
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
      it.textContent = text;
    }, marker);
    await this.orca.hear(marker);
    return this.orca.take().filter((words) => !NOT_THE_PATTERN.test(words));
  }

  #nextMarker(): string {
    return `${MARKER} ${++this.#markers}`;
  }

  /** Orca does not see the keys that Playwright sends, so these go through the X server. */
  async #xdotool(...args: string[]): Promise<void> {
    await promisify(execFile)("xdotool", args, { env: this.#desktop.env, timeout: 60_000 });
  }
}
