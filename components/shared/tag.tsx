import type { ReactElement, ReactNode } from "react";
import { cx, mediumText, toneFill, type Tone } from "./classes";
import { Icon } from "./icon";

interface TagProps {
  tone: Tone;
  icon: string;
  slot: string;
  children: ReactNode;
}

/** Shows a meaning with a word, an icon and a colour, so that colour is never the only cue. */
export function Tag({ tone, icon, slot, children }: TagProps): ReactElement {
  return (
    <span
      data-slot={slot}
      className={cx(
        "inline-flex max-w-full gap-1 rounded-(--upfront-radius-tag) px-1.5 align-top text-(length:--upfront-size-tiny) forced-colors:outline",
        mediumText,
        toneFill[tone],
      )}
    >
      <Icon path={icon} className="mt-1 size-3" />
      <span className="min-w-0">{children}</span>
    </span>
  );
}
