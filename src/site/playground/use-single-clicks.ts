import { useEffect } from "react";

/**
 * A click may remove or move what was under the pointer, so the second click of a pair counts only
 * on the same element, and on a button only if it has `data-repeats`. A held Enter is one press.
 */
export function useSingleClicks(): void {
  useEffect(() => {
    let first: EventTarget | null = null;
    const onMouse = (event: MouseEvent) => {
      const { detail, target, type } = event;
      if (detail === 1 && type === "mousedown") first = target;
      if (detail < 2 || !(target instanceof Element)) return;
      if (target === first && !target.closest("button:not([data-repeats])")) return;
      event.preventDefault();
      event.stopPropagation();
    };
    const onKey = (event: KeyboardEvent) => {
      const isNewLine = event.target instanceof HTMLTextAreaElement;
      if (event.repeat && event.key === "Enter" && !isNewLine) event.preventDefault();
    };

    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    addEventListener("mousedown", onMouse, options);
    addEventListener("click", onMouse, options);
    addEventListener("keydown", onKey, options);
    return () => listeners.abort();
  }, []);
}
