import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { cx, focusRing } from "./classes";
import { outsideHostForm } from "./host-form";

export function Radio({ className, ...rest }: ComponentPropsWithoutRef<"input">): ReactElement {
  return (
    <input
      {...rest}
      type="radio"
      {...outsideHostForm}
      className={cx(
        focusRing,
        "size-4 shrink-0 cursor-[inherit] appearance-none rounded-full border border-(--upfront-border-strong) checked:border-[0.3125rem] checked:border-(--upfront-action) forced-colors:appearance-auto",
        className,
      )}
    />
  );
}
