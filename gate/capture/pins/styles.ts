import type { Root } from "../dom.ts";

export const GATE_CSS = [
  // A caret blinks, and scroll anchoring moves a list by whether its font came before a frame.
  "* { caret-color: transparent !important; overflow-anchor: none }",
  // The window grows to fit the page, and until then its scrollbar would narrow what is measured.
  ":root { scrollbar-width: none !important }",
  // A mask is the element's own outline, so it is in a dialog when the element is and moves nothing.
  // The filter flattens whatever is drawn above the outline to the same grey.
  `@layer upfront-gate { [data-gate-mask] {
    outline: 4000px solid gray !important; outline-offset: -4000px !important;
    box-shadow: inset 0 0 0 4000px gray !important; mask: linear-gradient(red 0 0) !important;
    filter: contrast(0) !important; transition: none !important
  } }`,
].join("\n");

/** Runs first in the page. Keeps the gate's style sheet in the document and in each shadow root. */
export function pinStyles(css: string): void {
  const sheets = new WeakMap<Document, CSSStyleSheet>();
  const withGateSheet = (root: Root, own: Iterable<CSSStyleSheet>) => {
    const owner = root.ownerDocument ?? root;
    // A template's document has no window, and cannot adopt a sheet.
    if (!owner.defaultView) return [...own];
    let sheet = sheets.get(owner);
    if (!sheet) {
      sheet = Object.assign(new owner.defaultView.CSSStyleSheet(), { isGateSheet: true as const });
      sheet.replaceSync(css);
      sheets.set(owner, sheet);
    }
    return [sheet, ...[...own].filter(({ isGateSheet }) => !isGateSheet)];
  };
  const addStyles = (root: Root) => {
    if (root.adoptedStyleSheets.some(({ isGateSheet }) => isGateSheet)) return;
    root.adoptedStyleSheets = withGateSheet(root, root.adoptedStyleSheets);
  };

  for (const { prototype } of [Document, ShadowRoot]) {
    const original = Object.getOwnPropertyDescriptor(prototype, "adoptedStyleSheets");
    Object.defineProperty(prototype, "adoptedStyleSheets", {
      ...original,
      set(this: Root, own: CSSStyleSheet[]) {
        original?.set?.call(this, withGateSheet(this, own));
      },
    });
  }
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    addStyles(root);
    return root;
  };

  addStyles(document);
  window.upfrontPins.addStyles = addStyles;
}
