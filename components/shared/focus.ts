/** Unlike `document.activeElement`, this sees inside a shadow root. */
export const hasFocus = (element: Element): boolean =>
  (element.getRootNode() as Document | ShadowRoot).activeElement === element;

/**
 * Lets `focus()` reach a heading, from us or from the host, and leaves it plain text otherwise.
 * With a standing `tabindex`, Orca calls it "clickable", as React listens for clicks above it.
 */
export function allowFocus<Target extends HTMLElement>(element: Target | null): Target | null {
  if (!element) return null;
  element.focus = (options) => {
    element.tabIndex = -1;
    HTMLElement.prototype.focus.call(element, options);
  };
  element.onblur = () => {
    // Leaving the window also blurs, but the heading keeps the page's focus.
    if (!hasFocus(element)) element.removeAttribute("tabindex");
  };
  return element;
}
