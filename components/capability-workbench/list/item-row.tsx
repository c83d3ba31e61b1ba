import { memo, useId, type ReactElement } from "react";
import {
  codeText,
  cx,
  focusRing,
  gutter,
  mediumText,
  mutedText,
  ruleAbove,
} from "../../shared/classes";
import { Icon } from "../../shared/icon";
import { Space } from "../../shared/space";
import { Tag } from "../../shared/tag";
import { overlay, Problem } from "../controls";
import { describeRequest } from "../describe-request";
import { levelIcons, spinnerIcon } from "../icons";
import type { CheckedItem } from "../read-props";
import { RowMenu } from "./row-menu";
import type { RowTools } from "./use-row-tools";

export const rowBox = cx(gutter, ruleAbove, "break-inside-avoid py-3");

interface ItemRowProps {
  row: CheckedItem;
  tools: RowTools;
}

export const ItemRow = /* @__PURE__ */ memo(function ItemRow({ row, tools }: ItemRowProps) {
  const { t, toggle } = tools;
  const { name, request, maxTurns } = row;
  const { level } = row.target;
  const refusalId = useId();
  const isBusy = request?.state === "pending";
  // A refused save is shown next to its draft, where it can be fixed.
  const isRefused = request?.state === "refused" && request.action !== "save";
  // A save may rename the item and a delete ends it, so nothing else can be asked of it meanwhile.
  const isDisabled = isBusy && (request.action === "save" || request.action === "delete");
  const names = { name, level: t(level) };

  return (
    <li data-slot="row" data-level={level} aria-busy={isBusy || undefined} className={rowBox}>
      <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1">
        <div className="min-w-0 grow basis-32">
          <div className="flex flex-wrap gap-x-2 gap-y-0.5">
            <p data-slot="row-name" className={cx(mediumText, "min-w-0")}>
              <bdi>{name}</bdi>
            </p>
            <Space />

            <p className="min-w-0">
              <Tag slot="level-badge" tone="neutral" icon={levelIcons[level]}>
                {names.level}
              </Tag>
            </p>
          </div>
          {row.description && (
            <p data-slot="row-description" className={cx(mutedText, "mt-0.5")}>
              <bdi>{row.description}</bdi>
            </p>
          )}
          {row.endpoint && (
            <p data-slot="row-detail" className={codeText}>
              <bdi dir="ltr">{row.endpoint}</bdi>
            </p>
          )}
          {maxTurns !== undefined && (
            <p data-slot="row-detail" suppressHydrationWarning className={mutedText}>
              {maxTurns ? t("turnLimit", { count: maxTurns }) : t("noTurnLimit")}
            </p>
          )}
        </div>

        <div data-slot="row-controls" className="flex shrink-0 items-center gap-1.5">
          <span data-slot="row-state" className={cx(mutedText, overlay, "w-max justify-items-end")}>
            {/* The word keeps its space, so that the row does not rewrap at every press. */}
            <span aria-hidden={toggle && true} className={cx(isBusy && "invisible")}>
              {t(row.enabled ? "on" : "off")}
            </span>
            {isBusy && (
              <span data-slot="row-busy">
                <Icon path={spinnerIcon} className="size-4 motion-safe:animate-spin" />
                <span className="sr-only">{t("busy")}</span>
              </span>
            )}
          </span>
          {toggle && (
            <Switch
              label={t("rowName", names)}
              describedBy={isRefused ? refusalId : undefined}
              isOn={row.enabled}
              isDisabled={isDisabled}
              onPress={() => toggle(row)}
            />
          )}
          {(tools.edit || tools.reveal || tools.remove) && (
            <RowMenu row={row} label={t("rowMenu", names)} isDisabled={isDisabled} tools={tools} />
          )}
        </div>
      </div>

      {isRefused && (
        <Problem id={refusalId} slot="row-refusal">
          {describeRequest({ ...request, name }, t)}
        </Problem>
      )}
    </li>
  );
});

interface SwitchProps {
  label: string;
  describedBy?: string;
  isOn: boolean;
  isDisabled: boolean;
  onPress: () => void;
}

function Switch({ label, describedBy, isOn, isDisabled, onPress }: SwitchProps): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      data-slot="switch"
      aria-label={label}
      aria-describedby={describedBy}
      aria-checked={isOn}
      aria-disabled={isDisabled || undefined}
      onClick={isDisabled ? undefined : onPress}
      className={cx(
        "relative h-[24px] w-[40px] shrink-0 rounded-full border p-[3px] before:absolute before:inset-x-0 before:-inset-y-[8px]",
        focusRing,
        isDisabled ? "cursor-not-allowed opacity-50" : "cursor-pointer",
        isOn
          ? "border-transparent bg-(--upfront-action) forced-colors:bg-[Highlight]"
          : "border-(--upfront-border-strong) bg-(--upfront-surface)",
      )}
    >
      <span
        className={cx(
          "block size-[16px] rounded-full motion-safe:transition-[margin]",
          isOn
            ? "ms-[16px] bg-(--upfront-on-action) forced-colors:bg-[HighlightText]"
            : "bg-(--upfront-border-strong) forced-colors:bg-[ButtonText]",
        )}
      />
    </button>
  );
}
