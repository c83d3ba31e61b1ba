// These run in a page that has just been opened, in any engine, so each stands alone.

export function untilMatched(selector: string, patience: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = () => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    };
    const observer = new MutationObserver(check);
    const timer = setTimeout(reject, patience, `Nothing on the page came to match ${selector}.`);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check();
  });
}

/** Leaves only each selector's first match in view, so that the rest of the page cannot change the shot. */
export function keepOnly(selectors: string[]): void {
  const parts = selectors.map((selector) => {
    const part = document.querySelector(selector);
    if (!part) throw `Nothing on the page matches ${selector}.`;
    return part;
  });
  const cutWithin = (parent: Element) => {
    if (parts.includes(parent)) return;
    for (const child of [...parent.childNodes]) {
      if (!(child instanceof HTMLElement)) child.remove();
      else if (parts.some((part) => child.contains(part))) cutWithin(child);
      else if (parent.closest("main") && !child.matches("style, link")) child.remove();
      // The site's scripts and selectors still look for what surrounds the main content.
      else child.style.setProperty("display", "none", "important");
    }
  };
  cutWithin(document.body);
}
