import type { ReactElement } from "react";
import { cx } from "./classes";
import type { Tier } from "./tier";

/** A spark, a person and a barred circle: the tiers differ in shape as well as in colour. */
export const tierIcons: Record<Tier, string> = {
  auto: "M8 1.75C8.5 5.5 10.5 7.5 14.25 8 10.5 8.5 8.5 10.5 8 14.25 7.5 10.5 5.5 8.5 1.75 8 5.5 7.5 7.5 5.5 8 1.75Z",
  ask: "M10.75 4.75a2.75 2.75 0 1 1-5.5 0 2.75 2.75 0 0 1 5.5 0ZM2.75 14a5.25 4.25 0 0 1 10.5 0",
  never: "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM3.8 3.8l8.4 8.4",
};
export const warningIcon = "M8 2 14.5 13.5h-13L8 2Zm0 4.75v2.5m0 2.25v.01";
export const clockIcon = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM8 5v3.25l2 1.25";
export const chevronIcon = "m4 6 4 4 4-4";
export const checkIcon = "m3 8.5 3.25 3.25L13 4.5";
export const plusIcon = "M8 3v10M3 8h10";
export const crossIcon = "m4 4 8 8m0-8-8 8";
export const undoIcon = "M5.5 2.75 2.5 5.75l3 3m-3-3h7.25a3.75 3.75 0 0 1 0 7.5H6";
export const lockIcon = "M3.25 7h9.5v6.75h-9.5V7Zm2-.25V5a2.75 2.75 0 0 1 5.5 0v1.75";
export const ruleIcon = "M3.25 2h9.5v12h-9.5V2ZM6 5.25h4M6 8h4m-4 2.75h2";
export const arrowIcon = "M2.5 8h11m-4-4 4 4-4 4";
export const questionIcon =
  "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM6.25 6.5a1.75 1.75 0 1 1 2.6 1.53c-.5.28-.85.5-.85.97m0 2.25v.01";
export const pencilIcon = "m10.5 2.5 3 3-7.5 7.5-3.5.5.5-3.5 7.5-7.5ZM9 4l3 3";
export const forkIcon = "M8 14V9L3 3.5M8 9l5-5.5M2.75 6.5V3.25H6m4 0h3.25V6.5";

interface IconProps {
  /** An SVG path on a 16 by 16 grid. */
  path: string;
  className?: string;
}

/** Decoration only: the word beside an icon carries its meaning. */
export function Icon({ path, className = cx("size-4") }: IconProps): ReactElement {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth={1.5}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={cx("shrink-0", className)}
    >
      <path d={path} />
    </svg>
  );
}
