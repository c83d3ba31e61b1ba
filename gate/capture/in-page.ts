// These run in the page, in any engine, so each stands alone.
import type { Finding } from "../shared/finding.ts";
import type { Theme } from "../shared/types.ts";

/** Runs first in every page, and rules out what would differ by machine or by timing. */
export function removeChance(): void {
  // A shortcut hint would say ⌘ on a Mac.
  Object.defineProperty(navigator, "platform", { value: "Linux x86_64" });
  // A caret blinks, and scroll anchoring moves a list by whether its font came before a frame.
  // The window grows to fit the page, and until then its scrollbar would narrow what is measured.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { caret-color: transparent !important; overflow-anchor: none }
    :root { scrollbar-width: none !important }`);
  document.adoptedStyleSheets.push(sheet);
}

/** Brings the page to rest, and returns the height of its content. */
export async function settle(theme: Theme): Promise<number> {
  const root = document.documentElement;
  if (root.dataset.theme !== theme) root.dataset.theme = theme;

  // Layout comes first, because a font is asked for only once some text needs it.
  root.getBoundingClientRect();
  await document.fonts.ready;
  for (const image of document.images) {
    image.loading = "eager";
    await image.decode().catch(() => {});
  }
  // Ending an inherited transition can start another in each child.
  for (let round = 0; round < 10; round++) {
    const running = document.getAnimations().filter(({ playState }) => playState === "running");
    if (running.length === 0) break;
    for (const animation of running) {
      if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
      else animation.finish();
    }
  }

  const spill = root.scrollHeight > innerHeight ? root.scrollHeight : 0;
  return Math.max(spill, Math.ceil(root.getBoundingClientRect().height));
}

export function forgetStorage(): void {
  if (!location.protocol.startsWith("http")) return;
  localStorage.clear();
  sessionStorage.clear();
}

/** Waits for a whole frame in which the document does not change. */
export async function untilQuiet(): Promise<void> {
  let hasChanged = true;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  for (let frame = 0; hasChanged && frame < 30; frame++) {
    hasChanged = false;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  observer.disconnect();
}

export function findFailedFonts(): Finding[] {
  return [...document.fonts]
    .filter(({ status }) => status === "error")
    .map(({ family }) => ({
      rule: "font",
      message: `The font ${family} did not load, so the shot shows a fallback. Check its import.`,
    }));
}
