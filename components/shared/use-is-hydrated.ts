import { useSyncExternalStore } from "react";

const subscribe = () => () => {};

/** False on the server, and in its markup until React has run the first effects there. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
