// These functions run in the page.
import type { Region } from "./pictures.ts";
import type { Dom } from "./dom.ts";

export interface Area {
  /** From the top left corner of the window. */
  box: Region;
  scroll: { x: number; y: number };
  isInWindow: boolean;
  /** The window emulates a touch screen, and shows the page at its full size. */
  isTouchScreen: boolean;
}

/** What a shot covers: the element that is marked as its subject, or else the whole page. */
export function measureArea(readDom: () => Dom): Area {
  const { find, boxOf } = readDom();
  const [subject] = find("[data-gate-subject]");
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  const page = new DOMRect(-scrollX, -scrollY, scrollWidth, scrollHeight);
  const exact = subject ? boxOf(subject) : page;
  const x = Math.floor(Math.max(exact.left, page.left));
  const y = Math.floor(Math.max(exact.top, page.top));
  const right = Math.ceil(Math.min(exact.right, page.right));
  const bottom = Math.ceil(Math.min(exact.bottom, page.bottom));
  return {
    box: { x, y, width: right - x, height: bottom - y },
    scroll: { x: scrollX, y: scrollY },
    isTouchScreen: navigator.maxTouchPoints > 0 && visualViewport?.scale === 1,
    // A phone shrinks a wide page to fit, and then the window's own pixels are not the page's.
    isInWindow:
      visualViewport?.scale === 1 &&
      x >= 0 &&
      y >= 0 &&
      right <= innerWidth &&
      bottom <= innerHeight,
  };
}
