import type { ReactElement } from "react";
import { cx } from "../shared/classes";

interface LineProps {
  id?: string;
  slot: string;
  text?: string;
  /** Draws a skeleton in the space of the text, without putting the text in the document. */
  isLoading?: boolean;
  className: string;
}

/** Stands in for text that is not known yet. Only its width shows. */
export const filler = (length: number): string => "0".repeat(length);

/** A line and its skeleton are one element, so that nothing moves when the list arrives. */
export function Line({ id, slot, text, isLoading, className }: LineProps): ReactElement | null {
  if (!text) return null;
  return (
    <p
      id={id}
      data-slot={isLoading ? "skeleton" : slot}
      data-text={isLoading ? text : undefined}
      className={cx(
        className,
        isLoading &&
          "scale-y-60 forced-color-adjust-none before:rounded-(--upfront-radius-tag) before:bg-(--upfront-border) before:box-decoration-clone before:text-transparent before:content-[attr(data-text)] motion-safe:animate-pulse forced-colors:before:bg-[GrayText]",
      )}
    >
      {!isLoading && text}
    </p>
  );
}
