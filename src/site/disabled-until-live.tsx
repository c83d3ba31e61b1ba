import type { ReactElement, ReactNode } from "react";
import { useIsHydrated } from "../../components/shared/use-is-hydrated.ts";

/**
 * An island's markup is visible before its script runs, and React commits before it runs effects, such
 * as a store's subscription. Keys and clicks would be lost until then, so the controls are disabled.
 */
export function DisabledUntilLive({ children }: { children: ReactNode }): ReactElement {
  const isLive = useIsHydrated();
  return (
    <fieldset role="none" disabled={!isLive} className="contents">
      {children}
    </fieldset>
  );
}
