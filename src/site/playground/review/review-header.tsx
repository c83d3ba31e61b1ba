import type { ReactElement, ReactNode, Ref } from "react";
import { counted } from "../words.ts";
import type { Review } from "./entries.ts";
import { progressOf } from "./status.ts";

interface ReviewHeaderProps {
  review: Review;
  headingRef: Ref<HTMLHeadingElement>;
  children: ReactNode;
}

/** Says how many tools are left, and stays in view while the list scrolls. */
export function ReviewHeader({ review, headingRef, children }: ReviewHeaderProps): ReactElement {
  const { left, total } = progressOf(review);
  return (
    <div className="bg-surface sticky top-(--sl-nav-height) z-1 py-2">
      <div className="flex min-h-8 flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <h2 ref={headingRef} tabIndex={-1} className="text-base font-semibold">
          <span role="status">
            {left > 0
              ? `${left} of ${counted(total, "tool")} left to review`
              : `${counted(total, "tool")}, none left to review`}
          </span>
        </h2>
        {children}
      </div>
      <div aria-hidden className="bg-border mt-2 h-1 rounded-full">
        <div
          className="bg-done h-full rounded-full"
          style={{ width: `${100 - (100 * left) / (total || 1)}%` }}
        />
      </div>
    </div>
  );
}
