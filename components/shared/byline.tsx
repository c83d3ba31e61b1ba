import type { ReactElement, ReactNode } from "react";
import { cx, mutedText } from "./classes";

/**
 * The line under an action: its status tag, then who, and when. Give each part as a paragraph.
 * Spans in a flex row reach a screen reader as one word: "DoneSupport agent".
 */
export function Byline({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      data-slot="byline"
      className={cx(mutedText, "mt-1.5 flex flex-wrap gap-x-3 gap-y-1 *:min-w-0")}
    >
      {children}
    </div>
  );
}
