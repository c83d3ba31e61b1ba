import { useEffect, useState } from "react";
import { useIsHydrated } from "./use-is-hydrated";

/**
 * A live region is silent about the text that it is mounted with. So a panel that turns up in an
 * open page gets its announcement a frame late. One that came with the page has it at once.
 */
export function useArrival(announcement: string): string {
  const cameWithPage = !useIsHydrated();
  const [isSettled, setIsSettled] = useState(cameWithPage);

  useEffect(() => {
    const frame = requestAnimationFrame(() => setIsSettled(true));
    return () => cancelAnimationFrame(frame);
  }, []);

  return isSettled ? announcement : "";
}
