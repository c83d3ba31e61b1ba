import type { ReactElement } from "react";
import { cx, mediumText, mutedText } from "../shared/classes";
import { Space } from "../shared/space";
import { Timed } from "../shared/timed";
import type { NoticeView } from "./read-props";

/** How much of a total is left, and when it starts again. */
export function Allowance({ view }: { view: NoticeView }): ReactElement | null {
  const { allowance, t, time } = view;
  if (!allowance) return null;
  const { remaining, max, resetsAt } = allowance;
  return (
    <p data-slot="allowance">
      <span suppressHydrationWarning className={cx(mediumText, "me-1")}>
        {t("allowanceLeft", { remaining, max })}
      </span>
      <Space />
      <span className={cx(mutedText, "inline-block")}>
        <Timed time={time(resetsAt)} say={(time) => t("allowanceResets", { time })} />
      </span>
    </p>
  );
}
