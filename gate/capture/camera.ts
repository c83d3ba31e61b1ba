import type { Page, Response } from "@playwright/test";
import { captureWindow, devtools, runInPage } from "./devtools.ts";
import { decode } from "./pixels.ts";
import { settle } from "./in-page.ts";
import { hashPixels, isBlank } from "./pictures.ts";
import { parkPointer } from "./steps.ts";
import type { Capture, Picture } from "./types.ts";
import type { Shot } from "../shared/types.ts";

/** Chromium cannot capture a surface much taller. */
const MAX_HEIGHT = 16_000;

export type View = Pick<Shot, "width" | "theme" | "forcedColors">;

/** Poses a page and photographs it. Live pages and replays go through the same one. */
export class Camera {
  readonly page: Page;
  #window = { width: 0, height: 0 };
  #palette = "own";

  constructor(page: Page) {
    this.page = page;
  }

  get height(): number {
    return this.#window.height;
  }

  run<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return runInPage(this.page, script, ...args);
  }

  async load(
    url: string,
    waitUntil: "load" | "domcontentloaded" = "load",
  ): Promise<Response | null> {
    const isNewSite = new URL(this.page.url()).origin !== new URL(url).origin;
    const response = await this.page.goto(url, { waitUntil });
    // Another site gets a new process, which takes the pointer to be in the page's corner.
    if (isNewSite) await parkPointer(this.page);
    return response;
  }

  /** Sets the size and the palette of the window. */
  async prepare({ width, theme, forcedColors }: View, height: number): Promise<void> {
    const palette = forcedColors ? theme : "own";
    if (palette !== this.#palette) {
      this.#palette = palette;
      await this.page.emulateMedia(
        forcedColors
          ? { forcedColors: "active", colorScheme: theme }
          : { forcedColors: "none", colorScheme: "light" },
      );
    }
    await this.resize(width, height);
  }

  async resize(width: number, height = this.#window.height): Promise<void> {
    if (width === this.#window.width && height === this.#window.height) return;
    this.#window = { width, height };
    const session = await devtools(this.page);
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
  }

  async pose(view: View, minHeight: number): Promise<void> {
    await this.prepare(view, this.#window.height);
    await fitToContent(this, view, minHeight);
  }

  async picture(): Promise<Picture & { blank: boolean }> {
    const png = await captureWindow(this.page);
    const pixels = await decode(png);
    return { png, pixels: hashPixels(pixels), blank: isBlank(pixels) };
  }

  async capture(): Promise<Capture> {
    const [picture, tree] = await Promise.all([this.picture(), this.page.ariaSnapshot()]);
    // A link that script has set holds this run's port.
    const { origin } = new URL(this.page.url());
    return { ...picture, tree: `${tree.replaceAll(origin, "")}\n`, height: this.#window.height };
  }
}

/** Brings the page to rest in a window as tall as its content, so that nothing has to scroll. */
export async function fitToContent(
  view: Pick<Camera, "height" | "run" | "resize">,
  { width, theme }: View,
  minHeight: number,
): Promise<void> {
  const height = Math.max(1, Math.ceil(minHeight), await view.run(settle, theme));
  if (height > MAX_HEIGHT) {
    throw new Error(`The page is ${height} px tall, and a shot holds ${MAX_HEIGHT}. Shorten it.`);
  }
  const isShrinking = height < view.height;
  await view.resize(width, height);
  if (!isShrinking) return;
  // What hangs out of the page's box could not be measured while the window had room for it.
  const needed = await view.run(() => document.documentElement.scrollHeight);
  if (needed > height) await view.resize(width, needed);
}
