import type { Actions, WebDriver } from "selenium-webdriver";
import sharp from "sharp";
import { readDom, type Dom } from "../capture/dom.ts";
import { fitToContent, type Resizable } from "../capture/fit.ts";
import { endAnimations, settle, type Pose } from "../capture/settle.ts";
import { forgetStorage } from "../capture/in-page.ts";
import { PATIENCE } from "../shared/address.ts";
import { restoreState, showPictures } from "../record/in-page/restore.ts";
import { preparationScript } from "../record/prepare.ts";
import { buildCall, hasPictures, hasState, PageHistory, REPLAY_PAGE } from "../record/replay.ts";
import type { PinOptions } from "../shared/settings.ts";
import { hashPixels, isBlank } from "../capture/pictures.ts";
import type { Baseline } from "../record/recording.ts";
import type { Picture } from "../capture/types.ts";
import type { Subject } from "../shared/types.ts";
import type { Finding } from "../shared/finding.ts";
import { colorAt, decode } from "../capture/pixels.ts";
import { launch, type Session } from "./launch.ts";
import type { Engine } from "../shared/engines.ts";
import { runInDriver } from "./run-in-driver.ts";
import { EMPTY_PAGE, RECORDED, serveStage, type Stage } from "./stage.ts";

/** The strip of window to the left of the frame. */
const GUTTER = 16;
const RESTING_POINT = { x: -GUTTER / 2, y: 4 };
/** More than a browser's own bars and borders take of its window. */
const SLACK = { width: 120, height: 120 };
/** A larger window is slower to capture, but resizing is slow too, so the height changes in steps. */
const HEIGHT_STEP = 300;

export type Room = Pick<Subject, "minHeight">;

export interface Point {
  x: number;
  y: number;
}

export interface Drawing extends Picture {
  height: number;
  blank: boolean;
}

/**
 * Poses and photographs a page in Firefox or WebKitGTK. Their windows cannot be as narrow as a
 * phone, so the page is in a frame of the exact size, beside a gutter.
 */
export class EngineFrame implements Resizable {
  readonly engine: Engine;
  readonly driver: WebDriver;
  height = 0;
  #width = 0;
  #room = "";
  #captures = 0;
  #isPointerOver = false;
  readonly #history = new PageHistory();
  readonly #session: Session;
  readonly #stage: Stage;

  private constructor(engine: Engine, session: Session, stage: Stage) {
    this.engine = engine;
    this.driver = session.driver;
    this.#session = session;
    this.#stage = stage;
  }

  static async open(engine: Engine, siteUrl: string, pins: PinOptions = {}): Promise<EngineFrame> {
    // Both sides are drawn by this engine, so its own fonts will do.
    const preparation = preparationScript({ ...pins, fonts: false });
    const frame = new EngineFrame(
      engine,
      await launch(engine),
      await serveStage(siteUrl, preparation),
    );
    try {
      await frame.driver.get(frame.siteUrl + EMPTY_PAGE);
      await frame.#moveTo(RESTING_POINT).perform();
      return frame;
    } catch (error) {
      await frame.close();
      throw error;
    }
  }

  get siteUrl(): string {
    return this.#stage.url;
  }

  run<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    return runInDriver(this.driver, script, ...args);
  }

  /** Calls `look` until it returns a value. */
  async until<Value>(look: () => Promise<Value | undefined>, failure: string): Promise<Value> {
    return (await this.driver.wait(look, PATIENCE, failure, 20)) as Value;
  }

  /** Opens an address in a new frame, with nothing left of the last page. */
  async load(url: string, width: number, minHeight: number): Promise<void> {
    this.#history.forget();
    await this.#load(url, width, minHeight);
  }

  async #load(url: string, width: number, minHeight: number): Promise<void> {
    const height = Math.ceil(minHeight) || 1;
    await this.movePointer();
    await this.driver.switchTo().defaultContent();
    await this.run(forgetStorage);
    await this.run(replaceFrame, url, width, height, GUTTER);
    await this.driver.switchTo().frame(0);
    [this.#width, this.height] = [width, height];
    // Without it no focus ring is drawn, on either side.
    await this.until(() => this.run(() => document.hasFocus()), "The window never took focus.");
  }

  async resize(width: number, height = this.height): Promise<void> {
    if (width === this.#width && height === this.height) return;
    [this.#width, this.height] = [width, height];
    await this.run(resizeFrame, width, height);
  }

  settle(pose: Pose): Promise<number> {
    return this.run(settle, readDom, endAnimations, pose);
  }

  async pose(view: Pose & { width: number }, { minHeight }: Room): Promise<void> {
    await this.resize(view.width);
    await fitToContent(this, view, minHeight);
  }

  /** With no point, parks the pointer beside the frame. */
  async movePointer(point?: Point): Promise<void> {
    if (!point && !this.#isPointerOver) return;
    this.#isPointerOver = point !== undefined;
    if (point) await this.#makeRoom();
    await this.#perform(this.#moveTo(point ?? RESTING_POINT));
  }

  /** A pointer that stayed would put hover into the shot, so it goes back to rest. */
  async click(point: Point): Promise<void> {
    await this.#makeRoom();
    this.#isPointerOver = true;
    await this.#perform(this.#moveTo(point).press().release());
    await this.movePointer();
  }

  /**
   * WebKitGTK's capture of a frame is blank, so this crops a capture of the window. That may be
   * out of date, so it is accepted only once the gutter has the colour that was set for it.
   */
  async picture(): Promise<Drawing> {
    const [width, height] = [this.#width, this.height];
    await this.#makeRoom();
    const colour = ++this.#captures;
    const captureIfFresh = async () => {
      await this.run(repaint, colour);
      const whole = await decode(Buffer.from(await this.driver.takeScreenshot(), "base64"));
      const isWhole = whole.width >= GUTTER + width && colorAt(whole, 0, height - 1) === colour;
      return isWhole ? whole : undefined;
    };
    const { data: bytes, ...size } = await this.until(captureIfFresh, "The page was not painted.");
    const data = await sharp(bytes, { raw: { ...size, channels: 3 } })
      .extract({ left: GUTTER, top: 0, width, height })
      .raw()
      .toBuffer();
    const raw = { width, height, channels: 3 } as const;
    const png = await sharp(data, { raw }).png({ compressionLevel: 1 }).toBuffer();
    const pixels = { width, height, data };
    return { png, height, pixels: hashPixels(pixels), blank: isBlank(pixels) };
  }

  /** Draws a recording. `hasRing` overrides whether its focus ring shows. */
  async replay(baseline: Baseline, room: Room, hasRing?: boolean): Promise<Drawing> {
    const { width } = baseline.record;
    this.#stage.files = baseline.files;
    if (this.#history.needsLoadFor(baseline)) {
      await this.#load(this.siteUrl + RECORDED + REPLAY_PAGE, width, room.minHeight);
      await this.driver.executeScript(
        preparationScript({ now: false, random: false, fonts: false }),
      );
    }
    await this.movePointer();
    await this.resize(width, Math.ceil(room.minHeight) || 1);
    await this.run(...buildCall(baseline));
    await this.pose({ width }, room);
    if (hasState(baseline)) {
      if (hasRing !== undefined) await this.run(recordRing, readDom, hasRing);
      await this.movePointer(await this.run(restoreState, readDom));
      await this.pose({ width }, room);
    }
    if (hasPictures(baseline)) await this.run(showPictures, readDom);
    return this.picture();
  }

  /** What the page has thrown or logged since this was last called. */
  errors(): Promise<Finding[]> {
    return this.run(() => window.upfrontErrors?.splice(0) ?? []);
  }

  async close(): Promise<void> {
    await this.#session.close();
    this.#stage.close();
  }

  #moveTo({ x, y }: Point): Actions {
    const move = { x: GUTTER + Math.round(x), y: Math.round(y), duration: 0 };
    return this.driver.actions({ async: true }).move(move);
  }

  /** From outside the frame, because a driver refuses a point beyond the frame that it is in. */
  async #perform(actions: Actions): Promise<void> {
    await this.driver.switchTo().defaultContent();
    await actions.perform();
    await this.driver.switchTo().frame(0);
  }

  /** Fits the window around the frame. */
  async #makeRoom(): Promise<void> {
    const [width, height] = [this.#width, Math.ceil(this.height / HEIGHT_STEP) * HEIGHT_STEP];
    if (this.#room === `${width}x${height}`) return;
    this.#room = `${width}x${height}`;
    const size = { width: width + SLACK.width, height: height + SLACK.height };
    await this.driver.manage().window().setRect(size);
    const fits = (x: number, y: number) => parent.innerWidth >= x && parent.innerHeight >= y;
    await this.until(() => this.run(fits, GUTTER + width, height), "The window did not grow.");
  }
}

// The functions below run in the page.

async function replaceFrame(
  src: string,
  width: number,
  height: number,
  left: number,
): Promise<void> {
  const frame = Object.assign(document.createElement("iframe"), { src });
  frame.style.cssText = `position: fixed; top: 0; left: ${left}px; border: 0; width: ${width}px; height: ${height}px`;
  // WebKitGTK would keep a scrollbar from before the frame grew, which narrows what is measured.
  frame.setAttribute("scrolling", "no");
  // The gutter's colour must not show through a page that has no background.
  frame.style.background = "white";
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.replaceChildren(frame);
  });
  frame.contentWindow?.focus();
}

function recordRing(readDom: () => Dom, hasRing: boolean): void {
  const [focused] = readDom().find(`[data-replay*='"focus":']`);
  if (!focused) return;
  const state = JSON.parse(focused.dataset.replay ?? "");
  focused.dataset.replay = JSON.stringify({ ...state, focus: hasRing ? "keyboard" : "pointer" });
}

function resizeFrame(width: number, height: number): void {
  const frame = frameElement as HTMLElement;
  Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
  frame.getBoundingClientRect();
}

/** Paints the gutter, and the whole page afresh: a part painted alone blends its edges differently. */
async function repaint(colour: number): Promise<void> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { image-rendering: pixelated }");
  document.adoptedStyleSheets.push(sheet);
  document.documentElement.getBoundingClientRect();
  document.adoptedStyleSheets.pop();
  parent.document.documentElement.style.background = `#${colour.toString(16).padStart(6, "0")}`;
  await new Promise((painted) => parent.requestAnimationFrame(() => parent.setTimeout(painted)));
}
