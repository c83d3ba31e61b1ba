import { forwardRef, type ComponentPropsWithoutRef } from "react";
import { cx, focusRing, mediumText } from "./classes";

const boxed = cx("min-h-10 px-4 py-2");

const variants = {
  primary: cx(
    boxed,
    "border-transparent bg-(--upfront-action) text-(--upfront-on-action) hover:bg-(--upfront-action-hover)",
  ),
  secondary: cx(
    boxed,
    "border-(--upfront-border-strong) bg-(--upfront-surface) text-(--upfront-text) hover:bg-(--upfront-surface-sunken)",
  ),
  quiet: cx(
    "min-h-8 border-transparent px-2 py-1 text-(length:--upfront-size-small) text-(--upfront-text-muted) underline decoration-(--upfront-border-strong) underline-offset-4 hover:bg-(--upfront-surface-sunken) hover:text-(--upfront-text)",
  ),
};

const disabledBox = cx(
  boxed,
  "border-(--upfront-border) bg-(--upfront-surface-sunken) text-(--upfront-text-muted)",
);
const disabledQuiet = cx(
  "min-h-8 border-transparent px-2 py-1 text-(length:--upfront-size-small) text-(--upfront-border-strong)",
);

export const buttonClasses = (variant: keyof typeof variants, isDisabled = false): string =>
  cx(
    "max-w-full rounded-(--upfront-radius-control) border",
    mediumText,
    focusRing,
    isDisabled ? "cursor-not-allowed forced-colors:text-[GrayText]" : "cursor-pointer",
    isDisabled ? (variant === "quiet" ? disabledQuiet : disabledBox) : variants[variant],
  );

export interface ButtonProps extends Omit<ComponentPropsWithoutRef<"button">, "disabled"> {
  variant?: keyof typeof variants;
  /** Disables the button but keeps it focusable, so that it keeps focus and its reason is read. */
  isDisabled?: boolean;
}

export const Button = /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = "secondary", isDisabled = false, className, onClick, ...rest },
  ref,
) {
  return (
    <button
      type="button"
      {...rest}
      ref={ref}
      aria-disabled={isDisabled || undefined}
      onClick={isDisabled ? (event) => event.preventDefault() : onClick}
      className={cx(buttonClasses(variant, isDisabled), className)}
    />
  );
});
