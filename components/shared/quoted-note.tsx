import type { ReactElement } from "react";
import { mutedText } from "./classes";

/** The note that a person wrote when they declined. */
export function QuotedNote({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <div data-slot="decline-note" className="mt-2 border-s-2 border-(--upfront-border-strong) ps-3">
      <p className={mutedText}>{title}</p>
      <p className="whitespace-pre-wrap text-(--upfront-text)">
        <bdi>{text}</bdi>
      </p>
    </div>
  );
}
