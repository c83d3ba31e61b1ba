/**
 * Joins class names. Write Tailwind classes only here or straight in a `className`: those are the
 * two places where the formatter and the package build look for them.
 */
export const cx = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(" ");

export const titleText = cx(
  "text-(length:--upfront-size-title) leading-(--upfront-leading-title) font-(weight:--upfront-weight-strong)",
);
export const strongText = cx("font-(weight:--upfront-weight-strong)");
export const mediumText = cx("font-(weight:--upfront-weight-medium)");
export const mutedText = cx("text-(length:--upfront-size-small) text-(--upfront-text-muted)");
export const codeText = cx(
  "font-(family-name:--upfront-font-mono) text-(length:--upfront-size-tiny) text-(--upfront-text-muted)",
);

/** An outline, because a ring drawn with a shadow vanishes in forced colours. */
export const focusRing = cx(
  "focus-visible:outline-2 focus-visible:outline-offset-2 focus-visible:outline-(--upfront-focus)",
);

/** The side padding that every band of a panel shares. A plain panel sets it to zero. */
export const gutter = cx("px-(--upfront-gutter)");
export const ruleAbove = cx("border-t border-(--upfront-border)");

/** What a colour means. Always pair one with a word and an icon. */
export type Tone = "auto" | "ask" | "never" | "done" | "neutral";

export const toneFill: Record<Tone, string> = {
  auto: cx("bg-(--upfront-auto-soft) text-(--upfront-auto)"),
  ask: cx("bg-(--upfront-ask-soft) text-(--upfront-ask)"),
  never: cx("bg-(--upfront-never-soft) text-(--upfront-never)"),
  done: cx("bg-(--upfront-done-soft) text-(--upfront-done)"),
  neutral: cx("bg-(--upfront-surface-sunken) text-(--upfront-text-muted)"),
};
