import type { ReactElement } from "react";
import { cx, mediumText, strongText, toneFill } from "../shared/classes";
import { tierIcons } from "../shared/icon";
import { Space } from "../shared/space";
import { Tag } from "../shared/tag";
import type { ReadSample, Statement } from "./read-props";

const STEP_LABELS = {
  auto: undefined,
  ask: "stepWaits",
  never: "stepStops",
  neutral: "stepNotTaken",
} as const;

interface StepProps {
  step: ReadSample["steps"][number];
  index: number;
  /** The index of the sample's first never step, or -1. */
  stop: number;
  statement: Statement;
}

/** A step of a path: it goes on, it waits for you, it stops, or it is not taken. */
export function Step({ step: { text, tier }, index, stop, statement }: StepProps): ReactElement {
  const { titleOf, t } = statement;
  const isSkipped = stop >= 0 && index > stop;
  const tone = isSkipped ? "neutral" : tier;
  const label = STEP_LABELS[tone];

  return (
    <li
      data-slot="step"
      className={cx("flex gap-3 last:*:after:hidden", isSkipped && "text-(--upfront-text-muted)")}
    >
      <div
        aria-hidden="true"
        className={cx(
          "flex flex-col items-center after:grow after:border-s after:border-(--upfront-border-strong)",
          (isSkipped || index === stop) && "after:border-dashed",
        )}
      >
        <span
          data-slot="step-number"
          suppressHydrationWarning
          className={cx(
            mediumText,
            "flex size-6 items-center justify-center border border-current text-(length:--upfront-size-tiny)",
            toneFill[tone],
            index === stop ? "rounded-(--upfront-radius-tag)" : "rounded-full",
            isSkipped && "border-dashed",
          )}
        >
          {t("stepNumber", { count: index + 1 })}
        </span>
      </div>
      <div className="grid min-w-0 grow grid-cols-1 gap-x-4 gap-y-1 pt-0.5 pb-4 @xl:grid-cols-2">
        <p data-slot="step-text">{text ?? t("withheldText")}</p>
        {/* Paragraphs, since a screen reader runs the spans of a flex row together. */}
        <div
          data-slot="step-outcome"
          className={cx(
            strongText,
            "flex flex-wrap content-start gap-x-2 gap-y-1 text-(length:--upfront-size-small)",
          )}
        >
          <p className="min-w-0">
            <Tag slot="tier-tag" tone={tone} icon={tierIcons[tier]}>
              {titleOf(tier)}
            </Tag>
          </p>
          <Space />

          {label && <p>{t(label)}</p>}
        </div>
      </div>
    </li>
  );
}
