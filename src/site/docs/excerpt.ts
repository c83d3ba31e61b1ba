import type { Element, ElementContent, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { matches, selectAll } from "hast-util-select";
import { toHtml } from "hast-util-to-html";

/** In each selector, `@name` is short for `[data-slot=name]`. */
export interface Cuts {
  /** The parts to show. Without this, the whole example is shown. */
  keep?: string[];
  /** New text for the first part that each selector matches. An empty text removes the part. */
  text?: Record<string, string>;
}

const NEVER_DRAWN = "[data-demo], [hidden], .sr-only";

/**
 * Cuts an example's markup down to a picture of some of its parts. The text is replaced after
 * rendering, because the components refuse to show most of the wording that a Don't needs.
 */
export function excerptOf(
  markup: string,
  { keep, text = {} }: Cuts,
): { html: string; alt: string } {
  const tree = fromHtml(markup, { fragment: true });
  const kept = new Set(keep?.flatMap((selector) => find(selector, tree)));
  const rewritten = Object.entries(text).map(([selector, value]) => ({
    part: find(selector, tree)[0],
    value,
  }));

  for (const { part, value } of rewritten) {
    part.children = [{ type: "text", value }];
    if (!value) part.properties.hidden = true;
  }
  const children = tree.children.flatMap((node) =>
    node.type === "element" ? cut(node, kept, !keep) : [],
  );
  return { html: toHtml(children), alt: children.flatMap(textsOf).join(", ") };
}

function find(selector: string, tree: Root): [Element, ...Element[]] {
  const [first, ...rest] = selectAll(selector.replaceAll(/@([a-z-]+)/g, "[data-slot=$1]"), tree);
  if (first) return [first, ...rest];
  throw new Error(`A picture asks for "${selector}", and its example has no such part.`);
}

/** Returns the node if it is kept, is inside a kept part, or contains one. */
function cut(node: ElementContent, kept: Set<Element>, isInsideKept: boolean): ElementContent[] {
  if (node.type !== "element") return isInsideKept ? [node] : [];
  if (matches(NEVER_DRAWN, node)) return [];
  const isKept = isInsideKept || kept.has(node);
  const children = node.children.flatMap((child) => cut(child, kept, isKept));
  if (!isKept && children.length === 0) return [];

  // A picture must add no headings to the page, and no ids or radio groups that another one repeats.
  const tagName = /^h\d$/.test(node.tagName) ? "p" : node.tagName;
  const attributes = Object.entries(node.properties).filter(
    ([name]) => !/^(id$|name$|aria)/.test(name),
  );
  return [{ ...node, tagName, properties: Object.fromEntries(attributes), children }];
}

function textsOf(node: ElementContent): string[] {
  if (node.type === "element") return node.children.flatMap(textsOf);
  return node.value.trim() ? [node.value.trim()] : [];
}
