import { useEffect, useRef, type Ref } from "react";

/**
 * Shows a list's hidden rows while the page is printed. A print style is not enough, because
 * Tailwind's reset enforces `hidden` with an `!important` that no class can override.
 */
export function useUnfoldForPrint(): Ref<HTMLUListElement> {
  const list = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const unfold = (): void =>
      list.current?.querySelectorAll<HTMLElement>("li[hidden]").forEach((row) => {
        row.hidden = false;
        addEventListener("afterprint", () => (row.hidden = true), { once: true });
      });
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);

  return list;
}
