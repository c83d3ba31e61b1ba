import type { ReactElement } from "react";

/**
 * A space between two elements, in place of `{" "}`. A page translator replaces text nodes, and
 * React survives that only where the text is its element's only child.
 * Between flex items a space is not drawn or spoken, so make those items paragraphs.
 */
export function Space(): ReactElement {
  // An unused slot has `display: contents` without any CSS. So even a test DOM with no stylesheet
  // keeps the space in an accessible name.
  return <slot name="upfront-space"> </slot>;
}
