import type { ReactElement } from "react";

/**
 * A space between two elements, in place of `{" "}`. A page translator swaps text nodes for its
 * own, and React survives that only where the text is its element's one child.
 * Between flex items it is not drawn or spoken, so make those paragraphs.
 */
export function Space(): ReactElement {
  // Not a class, so that a test DOM with no stylesheet keeps the space in an accessible name.
  return <span style={{ display: "contents" }}> </span>;
}
