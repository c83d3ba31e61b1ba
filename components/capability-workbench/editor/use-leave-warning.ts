import { useEffect, useRef } from "react";

/**
 * Has the browser ask before a reload, Back or a link takes unsaved text away. Drafts are not
 * stored instead, because a server's headers and environment hold secrets.
 */
export function useLeaveWarning(
  hasUnsaved: boolean,
  onUnsavedChange?: (hasUnsaved: boolean) => void,
): void {
  const tell = useRef(onUnsavedChange);
  useEffect(() => {
    tell.current = onUnsavedChange;
  });

  useEffect(() => {
    if (!hasUnsaved) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    tell.current?.(true);
    return () => {
      removeEventListener("beforeunload", ask);
      tell.current?.(false);
    };
  }, [hasUnsaved]);
}
