import type { Locator, Page } from "@playwright/test";
import { measureArea } from "./area.ts";
import { settlePage, toCapture } from "./camera.ts";
import { runInPage } from "./devtools.ts";
import { MAX_HEIGHT } from "./fit.ts";
import { readDom, type Dom } from "./dom.ts";
import { untilQuiet } from "./settle.ts";
import type { Capture } from "./types.ts";

export interface HoldOptions {
  /** The one element to capture. Without it, the shot is the whole page. */
  element?: Locator | undefined;
  /** Covered in the picture, and left out of the recording and the accessibility tree. */
  mask?: (string | Locator)[] | undefined;
  /** Compared with its approved pixels, because it cannot be recorded. */
  pictureOnly?: (string | Locator)[] | undefined;
}

export interface HeldPage {
  capture(): Promise<Capture>;
  /** Takes off the masks, scrolls back, and starts endless animations again. */
  release(): Promise<void>;
}

/** Keeps a page that someone else opened ready for shots, in its own window, until it is released. */
export async function holdPage(page: Page, options: HoldOptions = {}): Promise<HeldPage> {
  if (!(await runInPage(page, () => "upfrontPins" in window))) {
    throw new Error(
      "The gate did not prepare this page before it loaded, so it cannot be recorded. Use the page or the context that the gate's `test` provides.",
    );
  }
  await runInPage(page, rememberScroll);
  const { element, mask = [], pictureOnly = [] } = options;
  const selectorsIn = (targets: (string | Locator)[]) =>
    targets.filter((target) => typeof target === "string");
  const markLocators = (targets: (string | Locator)[], name: string) =>
    targets.map((target) => typeof target !== "string" && target.evaluateAll(mark, name));

  return {
    async capture() {
      await element?.waitFor();
      await element?.evaluate((it) => it.toggleAttribute("data-gate-subject", true));
      if (element) await runInPage(page, scrollToSubject, readDom);
      await runInPage(page, untilQuiet, readDom);
      await settlePage(page, {});
      // Marked last, because a page that was still changing may have replaced these elements.
      await Promise.all([
        ...markLocators(mask, "data-gate-mask"),
        ...markLocators(pictureOnly, "data-gate-picture"),
      ]);
      if (mask.length + pictureOnly.length > 0) {
        await settlePage(page, { mask: selectorsIn(mask), pictureOnly: selectorsIn(pictureOnly) });
      }
      return toCapture(page, await screenshotArea(page), page.viewportSize()?.height ?? 0);
    },
    async release() {
      if (page.isClosed()) return;
      await runInPage(page, undoAll, readDom);
      // A locator can reach into a frame from another origin, which the page's script cannot.
      for (const target of [element, ...mask, ...pictureOnly]) {
        if (typeof target === "object") await target.evaluateAll(mark, "");
      }
    },
  };
}

/** Takes the screenshot through Playwright, which owns the size and the scale of this window. */
export async function screenshotArea(page: Page): Promise<Buffer> {
  const { box, scroll, isInWindow, isTouchScreen } = await runInPage(page, measureArea, readDom);
  if (box.width <= 0 || box.height <= 0) {
    throw new Error("The element is outside the page, so there is nothing to capture.");
  }
  if (box.height > MAX_HEIGHT) {
    throw new Error(
      `The screenshot would be ${box.height} px tall, and the limit is ${MAX_HEIGHT}. Capture a smaller part of the page.`,
    );
  }
  const options = { caret: "initial", scale: "device" } as const;
  if (isInWindow) return page.screenshot({ ...options, clip: box });
  const clip = { ...box, x: box.x + scroll.x, y: box.y + scroll.y };
  const size = page.viewportSize();
  if (!isTouchScreen || !size) return page.screenshot({ ...options, clip, fullPage: true });

  // Chromium draws beyond the window as if there were a mouse, so this window grows instead.
  try {
    await page.setViewportSize({ ...size, height: Math.max(size.height, clip.y + clip.height) });
    await runInPage(page, scrollWindow, { x: 0, y: 0 });
    return await page.screenshot({ ...options, clip });
  } finally {
    await page.setViewportSize(size);
    await runInPage(page, scrollWindow, scroll);
  }
}

// The functions below run in the page.

function scrollWindow({ x, y }: { x: number; y: number }): void {
  scrollTo({ left: x, top: y, behavior: "instant" });
}

/** With no name, it takes the marks off. */
function mark(elements: Element[], name: string): void {
  for (const element of elements) {
    if (name) element.toggleAttribute(name, true);
    else
      for (const it of ["mask", "picture", "subject"]) element.removeAttribute(`data-gate-${it}`);
  }
}

/** On a phone the visual viewport scrolls too, and only the window's own method resets it. */
function rememberScroll(): void {
  const { scrollX: left, scrollY: top } = window;
  window.upfrontPins.undo.push(() => scrollTo({ left, top, behavior: "instant" }));
}

function scrollToSubject(readDom: () => Dom): void {
  const { find, parentOf } = readDom();
  const [subject] = find("[data-gate-subject]");
  if (!subject) {
    throw "The element is in a frame from another origin, which the gate cannot record.";
  }
  for (let around = parentOf(subject); around; around = parentOf(around)) {
    const { scrollLeft: left, scrollTop: top } = around;
    const scroller = around;
    window.upfrontPins.undo.push(() => scroller.scrollTo({ left, top, behavior: "instant" }));
  }
  subject.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
}

function undoAll(readDom: () => Dom): void {
  const { find } = readDom();
  for (const name of ["data-gate-mask", "data-gate-picture", "data-gate-subject"]) {
    for (const element of find(`[${name}]`)) element.removeAttribute(name);
  }
  for (const undo of window.upfrontPins.undo.splice(0).reverse()) undo();
}
