// These functions run in the page, in any engine.
import type { DarkMode, Theme } from "../shared/types.ts";
import type { Dom } from "./dom.ts";

/** What to change in a page before it is brought to rest. A replayed page has it all already. */
export interface Pose {
  theme?: Theme;
  darkMode?: DarkMode;
  mask?: string[] | undefined;
  pictureOnly?: string[] | undefined;
}

/** Brings the page to rest, and returns the height of its content. */
export async function settle(readDom: () => Dom, pose: Pose): Promise<number> {
  const { upfrontPins: pins } = window;
  const page = document.documentElement;
  const { theme, darkMode = "media" } = pose;
  if (theme && darkMode !== "media") {
    if ("class" in darkMode) page.classList.toggle(darkMode.class, theme === "dark");
    else if (page.getAttribute(darkMode.attribute) !== theme) {
      page.setAttribute(darkMode.attribute, theme);
    }
  }
  await pins.untilTimersEnd();

  const { roots, find } = readDom();
  roots.forEach(pins.addStyles);
  for (const element of (pose.pictureOnly ?? []).flatMap(find)) {
    element.toggleAttribute("data-gate-picture", true);
  }
  // The number pairs a recorded element with its part of the screenshot.
  find("[data-gate-picture]").forEach((it, at) => it.setAttribute("data-gate-picture", `${at}`));
  const masked: Element[] = ["[data-gate-mask]", ...(pose.mask ?? [])].flatMap(find);
  for (const element of masked) {
    element.toggleAttribute("data-gate-mask", true);
    // A mask covers the element's box, and these are drawn outside it.
    masked.push(...element.querySelectorAll(":modal, :popover-open"));
    if (getComputedStyle(element).display === "contents") {
      masked.push(...element.children, ...(element.shadowRoot?.children ?? []));
    }
  }

  for (const root of roots) {
    if (!("fonts" in root)) continue;
    // Layout comes first, because a font is requested only once some text needs it.
    root.documentElement?.getBoundingClientRect();
    await root.fonts.ready;
  }
  const decoding = find<HTMLImageElement>("img").map(async (image) => {
    const isLazy = image.loading === "lazy";
    if (isLazy) image.loading = "eager";
    await image.decode().catch(() => {});
    if (isLazy) image.loading = "lazy";
  });
  await Promise.all(decoding);

  // Ending an inherited transition can start another in each child.
  for (let round = 0; round < 10; round++) {
    const running = roots
      .flatMap((root) => root.getAnimations())
      // An animation that follows scrolling has a percentage for its time, and is at rest.
      .filter((it) => it.playState === "running" && typeof it.currentTime === "number")
      .filter(({ playbackRate }) => playbackRate !== 0);
    if (running.length === 0) break;
    for (const animation of running) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      else {
        animation.cancel();
        pins.undo.push(() => animation.play());
      }
    }
  }

  const spill = page.scrollHeight > innerHeight ? page.scrollHeight : 0;
  return Math.max(spill, Math.ceil(page.getBoundingClientRect().height));
}

/** Waits for a whole frame in which nothing in the page changes. */
export async function untilQuiet(readDom: () => Dom): Promise<void> {
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  for (let frame = 0; hasChanged && frame < 30; frame++) {
    hasChanged = false;
    for (const root of readDom().roots) {
      observer.observe(root, { subtree: true, childList: true, attributes: true });
    }
    await window.upfrontPins.untilFrame();
  }
  observer.disconnect();
}
