import { useEffect } from "react";

const EVENTS = ["mousedown", "mouseup", "click", "dblclick"] as const;

const isButton = (target: EventTarget): boolean =>
  (target as Partial<Element>).matches?.("button, [role=menuitem]") ?? false;

/**
 * A press of a button in `root` can put something else under the pointer, even outside `root`. The
 * rest of a double click then reaches the button that it began on, or nothing.
 */
export function useNoStrayClick(root: Element | null | undefined): void {
  useEffect(() => {
    const view = root?.ownerDocument.defaultView;
    if (!root || !view) return;
    let pressed: EventTarget | undefined;

    const screen = (event: MouseEvent): void => {
      const path = event.composedPath();
      if (event.detail === 1) pressed = path.includes(root) ? path.find(isButton) : undefined;
      else if (event.detail > 1 && pressed && !path.includes(pressed)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      }
    };
    for (const type of EVENTS) view.addEventListener(type, screen, true);
    return () => EVENTS.forEach((type) => view.removeEventListener(type, screen, true));
  }, [root]);
}
