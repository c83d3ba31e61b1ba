import type { ComponentPropsWithoutRef, ReactElement } from "react";
import { cx, focusRing } from "../shared/classes";
import { fieldBox } from "../shared/field-box";
import { chevronIcon, Icon, warningIcon } from "../shared/icon";

/** Lays its children over each other, as a field and the icons inside it. */
export const overlay = cx("grid min-w-0 grid-cols-1 items-center *:col-start-1 *:row-start-1");
export const fieldIcon = cx("pointer-events-none z-1 mx-3 size-4 text-(--upfront-text-muted)");

export const iconButton = cx(
  "flex size-[32px] shrink-0 cursor-pointer items-center justify-center rounded-(--upfront-radius-control) border border-transparent text-(--upfront-text-muted) hover:bg-(--upfront-surface-sunken) hover:text-(--upfront-text) aria-expanded:bg-(--upfront-surface-sunken)",
  focusRing,
);

interface SelectProps extends ComponentPropsWithoutRef<"select"> {
  icon?: string;
}

/** The browser's own select, so that phones show their own picker. */
export function Select({ icon, className, ...rest }: SelectProps): ReactElement {
  return (
    <div className={cx(overlay, className)}>
      {icon && <Icon path={icon} className={fieldIcon} />}
      <select
        {...rest}
        className={cx(
          fieldBox,
          "cursor-pointer appearance-none truncate pe-9",
          icon ? "ps-9" : "ps-3",
        )}
      />
      <Icon path={chevronIcon} className={cx(fieldIcon, "justify-self-end")} />
    </div>
  );
}

interface ProblemProps {
  id: string;
  slot: string;
  children: string;
}

/** Says what went wrong, under the row or the field that it concerns. */
export function Problem({ id, slot, children }: ProblemProps): ReactElement {
  return (
    <p
      id={id}
      data-slot={slot}
      className="mt-1.5 flex gap-1.5 text-(length:--upfront-size-small) text-(--upfront-never)"
    >
      <Icon path={warningIcon} className="mt-0.5 size-4" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
