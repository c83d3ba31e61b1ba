import type { Page } from "@playwright/test";
import { captureWindow, runInPage } from "../capture/devtools.ts";
import { elementsAlong } from "./targets.ts";
import type { Finding } from "../shared/finding.ts";
import { colorAt, decode, type Pixels } from "../capture/pixels.ts";

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Text {
  target: string;
  required: number;
  lines: Box[];
}

// A thick stroke gives every glyph an inside that anti-aliasing has not thinned.
const PAINTS = {
  ground: "-webkit-text-fill-color: transparent",
  ink: "-webkit-text-stroke: 3px currentcolor",
  marker: "-webkit-text-stroke: 3px #f0e; -webkit-text-fill-color: #f0e",
};

/**
 * Judges text that axe files under "incomplete": over a gradient, an image or a pseudo-element,
 * one character long, or the same colour as its background. It goes a window at a time, because
 * Chromium may leave a scrolling box unpainted in a capture that reaches beyond the window.
 */
export async function measureContrast(page: Page, targets: string[]): Promise<Finding[]> {
  if (targets.length === 0) return [];
  const start = await runInPage(page, () => scrollY);
  const findings: Finding[] = [];
  let left = targets;
  while (left.length > 0) {
    const texts = await runInPage(page, bringIntoView, elementsAlong, left);
    const faults = await measure(page, texts);
    // Three pictures are compared, so a page that moved between them gets a second look.
    if (faults.length > 0) {
      findings.push(
        ...(await measure(page, await runInPage(page, bringIntoView, elementsAlong, left))),
      );
    }
    left = left.filter((target) => !texts.some((text) => text.target === target));
  }
  await runInPage(page, (top) => scrollTo({ top, behavior: "instant" }), start);
  return findings;
}

/** The marker shows which pixels are the text's own, and there the ink is compared with the ground. */
async function measure(page: Page, texts: Text[]): Promise<Finding[]> {
  if (texts.every(({ lines }) => lines.length === 0)) return [];
  const targets = texts.map((text) => text.target);
  const ground = await drawWith(page, targets, PAINTS.ground);
  const ink = await drawWith(page, targets, PAINTS.ink);
  const marker = await drawWith(page, targets, PAINTS.marker);
  const isGlyph = (x: number, y: number) => colorAt(marker, x, y) !== colorAt(ground, x, y);

  return texts.flatMap(({ target, required, lines }) => {
    const ratios: number[] = [];
    for (const line of lines) {
      for (let y = line.top; y < line.bottom; y++) {
        for (let x = line.left; x < line.right; x++) {
          if ([-1, 0, 1].every((step) => isGlyph(x + step, y) && isGlyph(x, y + step))) {
            ratios.push(contrast(colorAt(ink, x, y), colorAt(ground, x, y)));
          }
        }
      }
    }
    // The worst quarter is ignored, as it may be a neighbour's edge. Covered text has no pixels.
    const ratio = ratios.sort((a, b) => a - b)[Math.floor(ratios.length / 4)];
    if (ratio === undefined || ratio >= required) return [];
    const message = `Axe could not decide, and the pixels show a contrast of ${ratio.toFixed(2)}:1. Change the text or its background to reach ${required}:1.`;
    return [{ rule: "color-contrast", target, message }];
  });
}

/** Scrolls to the first target if need be, and returns it with each other one that is then in view. */
function bringIntoView(along: typeof elementsAlong, targets: string[]): Text[] {
  const modal = [...document.querySelectorAll("dialog:modal, [role$=dialog]")].findLast((dialog) =>
    dialog.checkVisibility(),
  );
  // What lies behind a modal dialog is dimmed on purpose.
  const isDimmed = (element: Element) =>
    modal?.contains(element) === false &&
    (modal.matches(":modal, [aria-modal=true]") || element.closest("[aria-hidden=true], [inert]"));
  const rectsOf = (element: Element | null) =>
    [...(element && !isDimmed(element) ? element.childNodes : [])]
      .filter((node) => node.nodeType === Node.TEXT_NODE)
      .flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        return [...range.getClientRects()];
      });
  // Once the page has scrolled, a fixed header may cover the top of the window.
  const clearance = innerHeight / 4;
  const isInView = (rects: DOMRect[]) =>
    rects.every(({ top, bottom }) => (scrollY === 0 || top >= clearance) && bottom <= innerHeight);

  const elements = targets.map((target) => ({ target, element: along(target).at(-1) ?? null }));
  const leading = rectsOf(elements[0]?.element ?? null);
  if (leading[0] && !isInView(leading)) {
    scrollBy({ top: Math.floor(leading[0].top - clearance), behavior: "instant" });
  }

  return elements.flatMap(({ target, element }, index) => {
    const rects = rectsOf(element);
    if (index > 0 && !isInView(rects)) return [];
    const lines = rects
      .map((rect) => ({
        left: Math.max(0, Math.round(rect.left)),
        top: Math.max(0, Math.round(rect.top)),
        right: Math.min(innerWidth, Math.round(rect.right)),
        bottom: Math.min(innerHeight, Math.round(rect.bottom)),
      }))
      .filter((line) => line.right > line.left && line.bottom > line.top);
    const { fontSize, fontWeight } = getComputedStyle(element ?? document.body);
    const isLarge = parseFloat(fontSize) >= (Number(fontWeight) >= 700 ? 18.66 : 24);
    return [{ target, required: isLarge ? 3 : 4.5, lines }];
  });
}

async function drawWith(page: Page, targets: string[], paint: string): Promise<Pixels> {
  await runInPage(page, setPaint, elementsAlong, targets, paint);
  const png = await captureWindow(page);
  await runInPage(page, setPaint, elementsAlong, targets, null);
  return decode(png);
}

/** Adds a style sheet to the document or shadow root of each target. With no paint, removes them. */
function setPaint(along: typeof elementsAlong, targets: string[], paint: string | null): void {
  const rootOf = (target: string) =>
    along(target).at(-1)?.getRootNode() as DocumentOrShadowRoot | undefined;
  for (const root of new Set(targets.map(rootOf))) {
    if (!paint) {
      root?.adoptedStyleSheets.pop();
      continue;
    }
    const selectors = targets
      .filter((it) => rootOf(it) === root)
      .map((it) => it.split(" >>> ").at(-1));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${selectors} { ${paint}; transition: none !important }`);
    root?.adoptedStyleSheets.push(sheet);
  }
}

function contrast(first: number, second: number): number {
  const [a, b] = [luminance(first) + 0.05, luminance(second) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

function luminance(color: number): number {
  const linear = (shift: number) => {
    const channel = ((color >> shift) & 0xff) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}
