/**
 * Runs in the page. A finding's target is a selector for each shadow host and then one for the
 * element, joined by `>>>`. Returns those elements, or none if one is missing.
 */
export function elementsAlong(target: string): Element[] {
  const elements: Element[] = [];
  for (const selector of target.split(" >>> ")) {
    const root = elements.length === 0 ? document : elements.at(-1)?.shadowRoot;
    const element = root?.querySelector(selector);
    if (!element) return [];
    elements.push(element);
  }
  return elements;
}
