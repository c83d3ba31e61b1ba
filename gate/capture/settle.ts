// These functions run in the page, in any engine.
import type { DarkMode, Theme } from "../shared/types.ts";
import type { Dom, Root } from "./dom.ts";

/** What to change in a page before it is brought to rest. A replayed page has it all already. */
export interface Pose {
  theme?: Theme;
  darkMode?: DarkMode;
  mask?: string[] | undefined;
  pictureOnly?: string[] | undefined;
}

/** Brings the page to rest, and returns the height of its content. */
export async function settle(
  readDom: () => Dom,
  endAnimations: (roots: Root[]) => void,
  pose: Pose,
): Promise<number> {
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
  for (const root of roots) {
    pins.addStyles(root);
    (root.ownerDocument ?? root).defaultView?.upfrontPins?.pinFonts?.(root);
  }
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

  endAnimations(roots);

  const spill = page.scrollHeight > innerHeight ? page.scrollHeight : 0;
  return Math.max(spill, Math.ceil(page.getBoundingClientRect().height));
}

/** Takes each animation to its end, and cancels those that have none. */
export function endAnimations(roots: Root[]): void {
  let hasEnded = false;
  // Ending an inherited transition can start another in each child.
  for (let round = 0; round < 10; round++) {
    const running = roots
      .flatMap((root) => root.getAnimations())
      // An animation that follows scrolling has a percentage for its time, and is at rest.
      .filter((it) => it.playState === "running" && typeof it.currentTime === "number")
      .filter(({ playbackRate }) => playbackRate !== 0);
    if (running.length === 0) break;
    hasEnded = true;
    for (const animation of running) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      else {
        animation.cancel();
        window.upfrontPins.undo.push(() => animation.play());
      }
    }
  }

  // Chromium keeps two things that depend on timing: the layer of an ended animation, which blends
  // colours one step differently, and the kerning that text had before a custom element was defined.
  // Restyling the page and changing its list of layers clears both. Neither change is ever drawn.
  const briefly = (owner: Document, style: Keyframe, flush: () => unknown) => {
    const change = owner.documentElement?.animate([style, style], { fill: "both" });
    flush();
    change?.cancel();
  };
  for (const owner of roots.filter((root) => "fonts" in root)) {
    if (hasEnded || roots.length > 1) {
      briefly(owner, { fontSynthesisSmallCaps: "none" }, () => owner.getAnimations());
    }
    briefly(owner, { opacity: 0.99 }, () => owner.elementFromPoint(0, 0));
  }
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
