// Constructed stylesheets are allowed under a Content-Security-Policy that forbids inline styles.

/** A constructed sheet works only in the document that it was made for. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

function adopt(root: Document | ShadowRoot, css: string): void {
  const page = root.ownerDocument ?? root;
  // The simulated DOMs that apps use in unit tests may have no constructed sheets.
  if (!page.defaultView || !root.adoptedStyleSheets) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);

  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
}

export interface Styles {
  /** The pattern's own rules. */
  element: string;
  /** The tokens for both themes. */
  tokens: string;
}

/**
 * Only Chromium lets a shadow root's CSS see a `.dark` ancestor. So the tokens go in the document
 * and in each shadow root above the element, and the element inherits them.
 */
export function applyStyles(shadowRoot: ShadowRoot, styles: Styles): void {
  adopt(shadowRoot, styles.element);
  for (let root: Document | ShadowRoot = shadowRoot; isShadowRoot(root);) {
    root = root.host.getRootNode() as Document | ShadowRoot;
    adopt(root, styles.tokens);
  }
}

const isShadowRoot = (root: Document | ShadowRoot): root is ShadowRoot =>
  root.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
