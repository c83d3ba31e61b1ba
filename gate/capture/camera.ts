import type { Page, Response } from "@playwright/test";
import type { Shot } from "../shared/types.ts";
import { captureWindow, devtools, runInPage } from "./devtools.ts";
import { fitToContent, type Resizable } from "./fit.ts";
import { hashPixels, isBlank } from "./pictures.ts";
import { decode } from "./pixels.ts";
import { untilAnswered } from "./requests.ts";
import { readDom } from "./dom.ts";
import { endAnimations, settle, type Pose } from "./settle.ts";
import { parkPointer } from "./steps.ts";
import { readTree } from "./tree.ts";
import type { Capture, Picture } from "./types.ts";

/** An answer can lead to another request, as when a style sheet names a font. */
const REQUEST_ROUNDS = 5;

export type View = Omit<Shot, "name">;
export type Media = NonNullable<Parameters<Page["emulateMedia"]>[0]>;

/** Poses a page in one of the gate's own tabs, and captures it. Live pages and replays both use it. */
export class Camera implements Resizable {
  readonly page: Page;
  #window = { width: 0, height: 0 };
  #media = "";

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

  /** Sets the size and the colours of the window. */
  async prepare({ width, theme, darkMode, forcedColors }: View, height: number): Promise<void> {
    await this.emulate({
      colorScheme: darkMode === "media" || forcedColors ? theme : "light",
      forcedColors: forcedColors ? "active" : "none",
    });
    await this.resize(width, height);
  }

  async emulate(media: Media): Promise<void> {
    if (JSON.stringify(media) === this.#media) return;
    this.#media = JSON.stringify(media);
    await this.page.emulateMedia(media);
  }

  async resize(width: number, height = this.#window.height): Promise<void> {
    if (width === this.#window.width && height === this.#window.height) return;
    this.#window = { width, height };
    const session = await devtools(this.page);
    const metrics = { width, height, deviceScaleFactor: 1, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
  }

  settle(pose: Pose): Promise<number> {
    return settlePage(this.page, pose);
  }

  async pose(view: View, minHeight: number): Promise<void> {
    await this.prepare(view, this.#window.height);
    await fitToContent(this, view, minHeight);
  }

  async picture(): Promise<Picture & { blank: boolean }> {
    return toPicture(await captureWindow(this.page));
  }

  async capture(): Promise<Capture> {
    return toCapture(this.page, await captureWindow(this.page), this.#window.height);
  }
}

/** Brings a page to rest with its requests answered, and returns the height of its content. */
export async function settlePage(page: Page, pose: Pose): Promise<number> {
  for (let round = 1; ; round++) {
    const height = await runInPage(page, settle, readDom, endAnimations, pose);
    if (round === REQUEST_ROUNDS || !(await untilAnswered(page))) return height;
  }
}

export async function toPicture(png: Buffer): Promise<Picture & { blank: boolean }> {
  const pixels = await decode(png);
  return { png, pixels: hashPixels(pixels), blank: isBlank(pixels) };
}

/** Adds the accessibility tree to a screenshot that was just taken. */
export async function toCapture(page: Page, png: Buffer, height: number): Promise<Capture> {
  const [picture, tree] = await Promise.all([toPicture(png), readTree(page)]);
  return { ...picture, tree, height };
}
