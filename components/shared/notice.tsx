import type { ReactElement, ReactNode } from "react";
import { cx, strongText, toneFill, type Tone } from "./classes";
import { Icon } from "./icon";

interface NoticeProps {
  id?: string;
  tone: Tone;
  icon: string;
  title?: string;
  /** Shown under the text. */
  extra?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({
  id,
  tone,
  icon,
  title,
  extra,
  action,
  children,
}: NoticeProps): ReactElement {
  return (
    <div
      data-slot="notice"
      className={cx(
        "flex flex-wrap items-center gap-3 rounded-(--upfront-radius-control) p-3 @lg:px-4 forced-colors:outline",
        toneFill[tone],
      )}
    >
      <div className="flex min-w-0 grow basis-64 gap-2">
        <Icon path={icon} className="mt-0.5 size-4" />
        <div id={id} className="min-w-0">
          <p data-slot="notice-title" suppressHydrationWarning className={strongText}>
            {title}
          </p>
          {children && (
            <p data-slot="notice-text" suppressHydrationWarning className="text-(--upfront-text)">
              {children}
            </p>
          )}
          {extra}
        </div>
      </div>
      {action}
    </div>
  );
}
