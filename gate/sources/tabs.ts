import type { Browser, BrowserContext } from "@playwright/test";
import { EngineFrame } from "../engines/frame.ts";
import type { Engine } from "../shared/engines.ts";
import { contextOptions } from "../capture/browser.ts";
import { prepareContext } from "../record/prepare.ts";
import type { PinOptions } from "../shared/settings.ts";
import { WORKERS } from "../capture/launch.ts";
import { launchChromium } from "./chromium.ts";
import { LivePage } from "./live-page.ts";
import { Replayer } from "../record/replayer.ts";

/** Two tabs of one browser: the current build, and the approved markup when it is needed. */
export class Tabs {
  readonly live: LivePage;
  readonly browser: Browser;
  readonly #context: BrowserContext;
  readonly #siteUrl: string;
  readonly #pins: PinOptions;
  readonly #engines = new Map<Engine, Promise<EngineFrame>>();
  #replayer: Replayer | undefined;
  #withSystemFonts: Promise<Tabs> | undefined;

  private constructor(
    context: BrowserContext,
    live: LivePage,
    siteUrl: string,
    pins: PinOptions,
    browser: Browser,
  ) {
    this.browser = browser;
    this.#context = context;
    this.#siteUrl = siteUrl;
    this.#pins = pins;
    this.live = live;
  }

  static async open(browser: Browser, siteUrl: string, pins: PinOptions = {}): Promise<Tabs> {
    const context = await browser.newContext({ ...contextOptions, viewport: null });
    await prepareContext(context, pins);
    return new Tabs(
      context,
      new LivePage(await context.newPage(), siteUrl),
      siteUrl,
      pins,
      browser,
    );
  }

  async replayer(): Promise<Replayer> {
    return (this.#replayer ??= new Replayer(this.browser));
  }

  /** Tabs that draw text as the gate did when it wrote version 1 baselines. */
  withSystemFonts(): Promise<Tabs> {
    const pins = { ...this.#pins, fonts: false };
    return (this.#withSystemFonts ??= Tabs.open(this.browser, this.#siteUrl, pins));
  }

  /** Another engine, started when it is first asked for. */
  engine(name: Engine): Promise<EngineFrame> {
    const frame = this.#engines.get(name) ?? EngineFrame.open(name, this.#siteUrl, this.#pins);
    this.#engines.set(name, frame);
    return frame;
  }

  async close(): Promise<void> {
    await this.#replayer?.close();
    await (await this.#withSystemFonts)?.close();
    await Promise.allSettled([...this.#engines.values()].map(async (it) => (await it).close()));
    await this.#context.close();
  }
}

/** Shares the items among several pairs of tabs. The signal closes the browser, which ends the work at once. */
export async function inParallelTabs<Item>(
  siteUrl: string,
  items: Item[],
  work: (tabs: Tabs, item: Item) => Promise<void>,
  {
    workers = WORKERS,
    signal,
    pins,
  }: { workers?: number; pins?: PinOptions; signal?: AbortSignal | undefined } = {},
): Promise<void> {
  if (items.length === 0) return;
  const browser = await launchChromium();
  const stop = () => void browser.close();
  signal?.addEventListener("abort", stop);
  const queue = items.values();
  const worker = async () => {
    const tabs = await Tabs.open(browser, siteUrl, pins);
    try {
      for (const item of queue) {
        signal?.throwIfAborted();
        await work(tabs, item);
      }
    } finally {
      await tabs.close();
    }
  };
  const running = items.slice(0, workers).map(worker);
  try {
    await Promise.all(running);
  } finally {
    signal?.removeEventListener("abort", stop);
    await browser.close();
    // After one has failed, the others must not go on writing results.
    await Promise.allSettled(running);
  }
}
