import { useEffect, useRef, type FocusEvent, type RefObject } from "react";
import { hasFocus, replacementOf } from "./focus";

interface FocusHandlers {
  onFocus: (event: FocusEvent) => void;
  onBlur: (event: FocusEvent) => void;
}

/**
 * When a render removes the focused control, moves focus to its replacement, or else to `fallback`.
 * Spread the result on an element that contains the controls.
 */
export function useFocusRescue(fallback: RefObject<HTMLElement | null>): FocusHandlers {
  const focused = useRef<Element | null>(null);

  useEffect(() => {
    if (!focused.current || focused.current.isConnected) return;
    const { activeElement, body } = focused.current.ownerDocument;
    const next = replacementOf(focused.current, fallback.current?.getRootNode());
    focused.current = null;
    if (activeElement === body) (next ?? fallback.current)?.focus();
  });

  return {
    onFocus: ({ target }) => {
      focused.current = target;
    },
    onBlur: ({ target }) => {
      // Leaving the window also blurs, but the control keeps the page's focus.
      if (!hasFocus(target)) focused.current = null;
    },
  };
}
