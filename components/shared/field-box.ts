import { cx, focusRing } from "./classes";

/** The look of a text field or a select. */
export const fieldBox = cx(
  "block min-h-10 w-full min-w-0 rounded-(--upfront-radius-control) border border-(--upfront-border-strong) bg-(--upfront-surface) py-2 text-(--upfront-text) placeholder:text-(--upfront-text-muted) aria-invalid:border-(--upfront-never)",
  focusRing,
);
