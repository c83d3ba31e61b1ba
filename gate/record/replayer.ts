import type { Browser, Page } from "@playwright/test";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { contextOptions } from "../capture/browser.ts";
import { Camera, toCapture, toPicture } from "../capture/camera.ts";
import { captureWindow } from "../capture/devtools.ts";
import { fitToContent } from "../capture/fit.ts";
import { screenshotArea } from "../capture/hold.ts";
import { readDom } from "../capture/dom.ts";
import { parkPointer } from "../capture/steps.ts";
import type { Capture, Picture } from "../capture/types.ts";
import { restoreState, showPictures } from "./in-page/restore.ts";
import { prepareContext } from "./prepare.ts";
import type { Baseline, Files, ShotRecord } from "./recording.ts";
import {
  buildCall,
  hasPictures,
  hasState,
  PageHistory,
  REPLAY_PAGE,
  sendRecorded,
} from "./replay.ts";

const PLAIN_MEDIA = {
  forcedColors: "none",
  reducedMotion: "no-preference",
  contrast: "no-preference",
  media: "screen",
} as const;

interface Tab {
  camera: Camera;
  history: PageHistory;
  isHovering: boolean;
}

/** Draws recordings, one at a time. Its server has one baseline's files, and nothing of the app. */
export class Replayer {
  readonly #browser: Pick<Browser, "newContext">;
  readonly #server: Server;
  /** One for each device that a recording has asked for. */
  readonly #tabs = new Map<string, Promise<Tab>>();
  #files: Files = new Map();
  #camera: Camera | undefined;

  constructor(browser: Pick<Browser, "newContext">) {
    this.#browser = browser;
    this.#server = createServer(({ url = "" }, response) =>
      sendRecorded(this.#files, url.slice(1), response),
    );
    // A drawing that is cut short may start it after `close`, and must not keep the command alive.
    this.#server.unref();
  }

  /** The camera of the tab that has the last recording. */
  get camera(): Camera {
    if (!this.#camera) throw new Error("No recording has been loaded.");
    return this.#camera;
  }

  get page(): Page {
    return this.camera.page;
  }

  async draw(baseline: Baseline): Promise<Picture> {
    await this.load(baseline);
    return toPicture(await this.#screenshot(baseline.record));
  }

  /** Draws a recording, and reads its accessibility tree too. */
  async capture(baseline: Baseline): Promise<Capture> {
    await this.load(baseline);
    const { record } = baseline;
    const height = record.fixedWindow ? record.height : this.camera.height;
    return toCapture(this.page, await this.#screenshot(record), height);
  }

  /** Builds a recording and poses it. `alter` may change the page before its state is put back. */
  async load(baseline: Baseline, alter?: (page: Page) => Promise<void>): Promise<void> {
    const { record, files } = baseline;
    const tab = await this.#tabFor(record);
    const { camera } = tab;
    const { page } = camera;
    this.#camera = camera;
    this.#files = files;

    if (tab.isHovering) await parkPointer(page);
    tab.isHovering = false;
    await camera.emulate({ ...PLAIN_MEDIA, ...record.media });
    if (record.fixedWindow)
      await page.setViewportSize({ width: record.width, height: record.height });
    else await camera.resize(record.width, Math.ceil(record.minHeight ?? 0) || record.height);
    try {
      if (tab.history.needsLoadFor(baseline)) await camera.load(await this.#address());
      await camera.run(...buildCall(baseline));
    } catch (error) {
      tab.history.forget();
      throw error;
    }

    const pose = () =>
      record.fixedWindow
        ? camera.settle({})
        : fitToContent(camera, { width: record.width }, record.minHeight ?? 0);
    await alter?.(page);
    await pose();
    if (!hasState(baseline) && !alter) return;
    const pointer = await camera.run(restoreState, readDom);
    if (pointer) await page.mouse.move(pointer.x, pointer.y);
    tab.isHovering = pointer !== undefined;
    await pose();
    if (hasPictures(baseline)) await camera.run(showPictures, readDom);
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    this.#server.close();
    const tabs = [...this.#tabs.values()];
    this.#tabs.clear();
    await Promise.allSettled(tabs.map(async (tab) => (await tab).camera.page.context().close()));
  }

  #screenshot({ fixedWindow }: ShotRecord): Promise<Buffer> {
    return fixedWindow ? screenshotArea(this.page) : captureWindow(this.page);
  }

  async #address(): Promise<string> {
    if (!this.#server.listening) await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/${REPLAY_PAGE}`;
  }

  #tabFor(record: ShotRecord): Promise<Tab> {
    const key = JSON.stringify([record.fixedWindow, record.device]);
    const tab = this.#tabs.get(key) ?? this.#openTab(record);
    this.#tabs.set(key, tab);
    return tab;
  }

  async #openTab({ fixedWindow, width, height, device = {} }: ShotRecord): Promise<Tab> {
    const { systemFonts, deviceScaleFactor = 1, isMobile = false, hasTouch = false } = device;
    // Inside a Playwright test, an option that is left out would take the test's value.
    const context = await this.#browser.newContext({
      ...contextOptions,
      locale: device.locale ?? contextOptions.locale,
      ...(fixedWindow
        ? { viewport: { width, height }, deviceScaleFactor, isMobile, hasTouch }
        : { viewport: null }),
      storageState: { cookies: [], origins: [] },
      offline: false,
      bypassCSP: false,
    });
    await prepareContext(context, { now: false, random: false, fonts: !systemFonts });
    const camera = new Camera(await context.newPage());
    return { camera, history: new PageHistory(), isHovering: false };
  }
}
