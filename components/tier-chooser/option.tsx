import { useId, type ReactElement } from "react";
import { cx, mediumText, mutedText, toneFill } from "../shared/classes";
import { Icon, tierIcons } from "../shared/icon";
import { Radio } from "../shared/radio";
import { Space } from "../shared/space";
import type { ChooserView, TierOption } from "./read-props";

interface OptionProps extends Pick<ChooserView, "t"> {
  option: TierOption;
  /** The name of its radio group. */
  name: string;
  isSelected: boolean;
  onSelect: () => void;
  onEnter: () => void;
}

export function Option({ option, isSelected, t, ...props }: OptionProps): ReactElement {
  const { tier, isAvailable } = option;
  const id = useId();

  return (
    <label
      data-slot="option"
      data-tier={tier}
      className={cx(
        "flex items-center gap-[12px] rounded-(--upfront-radius-control) border px-[12px] py-2.5",
        isSelected ? "border-(--upfront-action)" : "border-(--upfront-border)",
        isAvailable
          ? "cursor-pointer hover:bg-(--upfront-surface-sunken)"
          : "cursor-not-allowed border-dashed text-(--upfront-text-muted)",
      )}
    >
      <span
        className={cx(
          "rounded-(--upfront-radius-control) p-[8px] @max-3xs:hidden",
          toneFill[isAvailable ? tier : "neutral"],
        )}
      >
        <Icon path={tierIcons[tier]} />
      </span>
      <span className="min-w-0 grow">
        <span id={id} className="block">
          <span data-slot="option-title" className={cx(mediumText, "me-1")}>
            {option.title}
          </span>
          <Space />
          {option.isDefault && (
            <span
              data-slot="default"
              className="inline-block max-w-full rounded-(--upfront-radius-tag) border border-(--upfront-border) px-1.5 align-top text-(length:--upfront-size-tiny) leading-4.5 text-(--upfront-text-muted)"
            >
              {t("defaultTier")}
            </span>
          )}
        </span>
        <span id={`${id}-note`} data-slot="option-note" className={cx(mutedText, "block")}>
          {option.note}
        </span>
      </span>
      <Radio
        name={props.name}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        checked={isSelected}
        disabled={!isAvailable}
        onChange={props.onSelect}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Focus returns to Change, which the same key press must not activate.
          event.preventDefault();
          if (!event.repeat) props.onEnter();
        }}
        className="disabled:border-(--upfront-border)"
      />
    </label>
  );
}
