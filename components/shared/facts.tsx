import type { ReactElement, ReactNode } from "react";
import { codeText, cx, mutedText } from "./classes";
import { revealHidden } from "./reveal-hidden";

interface FactsProps {
  /** Sets the rows close, with no rule between them. */
  isCompact?: boolean;
  children: ReactNode;
}

export function Facts({ isCompact, children }: FactsProps): ReactElement {
  return (
    <dl
      className={cx(
        "grid grid-cols-1 empty:hidden",
        isCompact ? "gap-y-1" : "gap-y-2.5 *:not-first:border-t *:not-first:pt-2.5",
      )}
    >
      {children}
    </dl>
  );
}

interface FactProps {
  slot: string;
  name: ReactNode;
  children: ReactNode;
}

/** A name and its value. Without a value there is no row. */
export function Fact({ slot, name, children }: FactProps): ReactElement | null {
  if (!children) return null;
  return (
    <div
      data-slot={slot}
      className="grid grid-cols-1 items-baseline gap-x-4 border-(--upfront-border) @2xs:grid-cols-[minmax(0,1fr)_minmax(0,2.5fr)] @xl:grid-cols-[9rem_minmax(0,1fr)]"
    >
      <dt suppressHydrationWarning className={mutedText}>
        {name}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** An id, a path or a command, exactly as it is. */
export function Code({ children }: { children: string }): ReactElement {
  return (
    <bdi
      translate="no"
      className={cx(codeText, "whitespace-pre-wrap [font-variant-ligatures:none]")}
    >
      {revealHidden(children)}
    </bdi>
  );
}

/** Prominent code, such as a command. It wraps, so that no part of it is hidden. */
export function CodeBlock({ slot, children }: { slot: string; children: string }): ReactElement {
  return (
    <code
      data-slot={slot}
      dir="ltr"
      translate="no"
      className="block rounded-(--upfront-radius-control) border border-(--upfront-border) bg-(--upfront-surface-sunken) px-3 py-2 font-(family-name:--upfront-font-mono) text-(length:--upfront-size-tiny) whitespace-pre-wrap text-(--upfront-text) [font-variant-ligatures:none]"
    >
      {revealHidden(children)}
    </code>
  );
}
