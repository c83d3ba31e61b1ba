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

/** The focused element, even if it is inside a shadow root. */
export function focusedElement(root: Document | ShadowRoot): Element | null {
  const element = root.activeElement;
  return (element?.shadowRoot && focusedElement(element.shadowRoot)) ?? element;
}

/** The element that now has the id of a removed one, such as the button of a row that moved. */
export const replacementOf = ({ id }: Element, root?: Node): HTMLElement | null | undefined =>
  (root as Document | undefined)?.getElementById?.(id);
