import type { Page } from "@playwright/test";
import { unescape } from "node:querystring";
import { findSettledOverflow, REFLOW_WIDTH, watchPage } from "../audit/page-checks.ts";
import { Camera } from "../capture/camera.ts";
import { runInPage } from "../capture/devtools.ts";
import { readDom } from "../capture/dom.ts";
import { forgetStorage } from "../capture/in-page.ts";
import { resetPins } from "../capture/pins.ts";
import { untilQuiet } from "../capture/settle.ts";
import { keepOnly, untilMatched } from "../capture/opening.ts";
import { parkPointer, playStep } from "../capture/steps.ts";
import type { Capture } from "../capture/types.ts";
import { addressOf, PATIENCE } from "../shared/address.ts";
import type { Finding } from "../shared/finding.ts";
import type { Shot, Subject, Visit } from "../shared/types.ts";
import { showStory } from "./storybook/in-page.ts";
import { untilPreviewStarted } from "./storybook/preview.ts";

/** The current build, open in the browser. One tab serves every visit, to keep its caches warm. */
export class LivePage {
  readonly camera: Camera;
  /** The site's files that were loaded since this was last cleared, by path from its root. */
  readonly requested = new Set<string>();
  readonly #siteUrl: string;
  readonly #drainEvents: () => Finding[];
  /** What is open, while no step has been played on it. */
  #untouched: Subject | undefined;
  #hasPlayedSteps = false;

  /** Whether Storybook's preview is open, and its last story finished without an error. */
  #canSwitch = false;
  /** Set after a red story. The next is likely to be red too, so a first try without a load would be wasted. */
  expectsChange = false;

  constructor(page: Page, siteUrl: string) {
    this.camera = new Camera(page);
    this.#siteUrl = siteUrl;
    this.#drainEvents = watchPage(page, siteUrl);
    page.setDefaultTimeout(PATIENCE);
    page.on("request", (request) => {
      const { origin, pathname } = new URL(request.url());
      const url = origin + pathname;
      if (url.startsWith(siteUrl)) this.requested.add(unescape(url.slice(siteUrl.length)));
    });
  }

  /** Plays the visit's steps on a page that no step has touched. */
  async open(subject: Subject, { steps, shots: [shot] }: Visit): Promise<void> {
    if (!shot) return;
    if (subject.story) return this.#loadStory(subject.story, subject, shot);
    const { camera } = this;
    // A page that has only been photographed is as good as new, unless a resize may move its popup
    // or its palette is to change.
    const canShare = subject.minHeight === 0 && !shot.forcedColors && shot.darkMode !== "media";
    const isReusable = canShare && this.#untouched === subject && steps.length > 0;
    if (!isReusable) await this.#load(subject, shot);
    this.#untouched = steps.length === 0 && !shot.forcedColors ? subject : undefined;
    this.#hasPlayedSteps = steps.length > 0;

    for (const step of steps) {
      await camera.pose(shot, subject.minHeight);
      await playStep(camera.page, step);
      await runInPage(camera.page, untilQuiet, readDom);
    }
  }

  /**
   * Shows a story in the preview that is already open, which is much faster than loading it. Earlier
   * stories may have left styles behind, so only a match counts. Returns false if it did not try.
   */
  async switchTo(subject: Subject, { shots: [shot] }: Visit): Promise<boolean> {
    if (!subject.story || !shot || !this.#canSwitch || this.expectsChange) return false;
    await this.#reset(subject, shot);
    await this.#showStory(subject.story, subject, shot);
    return true;
  }

  async capture(subject: Subject, shot: Shot): Promise<Capture> {
    await this.camera.pose(shot, subject.minHeight);
    return this.camera.capture();
  }

  /** Narrows the window, so it comes after a visit's last shot. */
  async auditReflow(): Promise<Finding[]> {
    await this.camera.resize(REFLOW_WIDTH);
    return findSettledOverflow(this.camera);
  }

  errors(): Finding[] {
    return this.#drainEvents();
  }

  /** Leaves nothing of the last visit in storage, and gives the window the shot's size. */
  async #reset({ minHeight }: Subject, shot: Shot): Promise<void> {
    const { camera } = this;
    const { page } = camera;
    if (this.#hasPlayedSteps) await parkPointer(page);
    await Promise.all([runInPage(page, forgetStorage), page.context().clearCookies()]);
    this.#untouched = undefined;
    this.#hasPlayedSteps = this.#canSwitch = false;
    await camera.prepare(shot, Math.ceil(minHeight) || 1);
    this.#drainEvents();
  }

  async #loadStory(story: string, subject: Subject, shot: Shot): Promise<void> {
    await this.#reset(subject, shot);
    await this.camera.load(this.#siteUrl + subject.path);
    await untilPreviewStarted(this.camera.page);
    await this.#showStory(story, subject, shot);
  }

  async #showStory(story: string, { themeParameter, ready }: Subject, shot: Shot): Promise<void> {
    const { camera } = this;
    const globals = themeParameter ? { [themeParameter]: shot.theme } : null;
    await resetPins(camera.page);
    await camera.run(showStory, story, globals, PATIENCE);
    if (ready) await camera.run(untilMatched, ready, PATIENCE);
    await camera.run(untilQuiet, readDom);
    this.#canSwitch = true;
  }

  async #load(subject: Subject, shot: Shot): Promise<void> {
    const { camera } = this;
    await this.#reset(subject, shot);

    // A page is cut down to its parts before it has loaded, so that its frames need not load.
    const waitUntil = subject.only ? "domcontentloaded" : "load";
    const address = addressOf(this.#siteUrl, subject, shot);
    // Going to a fragment of the open page would only scroll it.
    if (address.hash) await camera.page.goto("about:blank");
    const response = await camera.load(address.href, waitUntil);
    if (!response?.ok()) {
      throw new Error(`The site answered ${response?.status()} for ${address.pathname}.`);
    }
    for (const selector of [subject.ready ?? [], subject.only ?? []].flat()) {
      await runInPage(camera.page, untilMatched, selector, PATIENCE);
    }
    if (!subject.only) return;
    await runInPage(camera.page, keepOnly, subject.only);
    await camera.page.waitForLoadState();
  }
}
