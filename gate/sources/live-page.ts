import type { Page } from "@playwright/test";
import { unescape } from "node:querystring";
import { findSettledOverflow, REFLOW_WIDTH, watchPage } from "../audit/page-checks.ts";
import { Camera } from "../capture/camera.ts";
import { runInPage } from "../capture/devtools.ts";
import { forgetStorage, untilQuiet } from "../capture/in-page.ts";
import { keepOnly, untilMatched } from "../capture/opening.ts";
import { parkPointer, playStep } from "../capture/steps.ts";
import type { Capture } from "../capture/types.ts";
import { addressOf, PATIENCE } from "../shared/address.ts";
import type { Finding } from "../shared/finding.ts";
import type { Shot, Subject, Visit } from "../shared/types.ts";

/** The current build, open in the browser. One tab serves every visit, to keep its caches warm. */
export class LivePage {
  readonly camera: Camera;
  /** The site's files that were loaded since this was last cleared, by path from its root. */
  readonly requested = new Set<string>();
  readonly #siteUrl: string;
  readonly #drainEvents: () => Finding[];
  /** What is open, while no step has been played on it. */
  #untouched: Subject | undefined;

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
    const { camera } = this;
    // A page that has only been photographed is as good as new, unless a resize may move its popup
    // or its palette is to change.
    const canShare = subject.minHeight === 0 && !shot.forcedColors && shot.darkMode !== "media";
    const isReusable = canShare && this.#untouched === subject && steps.length > 0;
    if (!isReusable) await this.#load(subject, shot);
    this.#untouched = steps.length === 0 && !shot.forcedColors ? subject : undefined;

    for (const step of steps) {
      await camera.pose(shot, subject.minHeight);
      await playStep(camera.page, step);
      await runInPage(camera.page, untilQuiet);
    }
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

  async #load(subject: Subject, shot: Shot): Promise<void> {
    const { camera } = this;
    if (!this.#untouched) await parkPointer(camera.page);
    await Promise.all([
      runInPage(camera.page, forgetStorage),
      camera.page.context().clearCookies(),
    ]);
    this.#untouched = undefined;
    await camera.prepare(shot, Math.ceil(subject.minHeight) || 1);
    this.#drainEvents();

    // A site page is cut down before it has loaded, which spares it from loading its frames.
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
