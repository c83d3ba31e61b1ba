import { Tooltip } from "@base-ui/react/tooltip";
import { useId, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, focusRing, gutter, mediumText } from "../shared/classes";
import { fieldBox } from "../shared/field-box";
import { outsideHostForm } from "../shared/host-form";
import { Icon, plusIcon } from "../shared/icon";
import { Space } from "../shared/space";
import { fieldIcon, overlay, Select } from "./controls";
import { levelIcons, refreshIcon, searchIcon } from "./icons";
import type { LayerProps } from "./layer";
import { LEVELS, type Words } from "./read-props";
import type { WorkbenchLevel, WorkbenchProject } from "./types";

export type Filter = WorkbenchLevel | "all";

interface LevelFilterProps {
  value: Filter;
  /** Absent until there is a list to count. */
  counts?: Record<Filter, number>;
  onChange: (value: Filter) => void;
}

interface CreateProps {
  label: string;
  destination: string;
  onPress: (button: HTMLElement) => void;
}

interface ToolbarProps {
  t: Words;
  layer: LayerProps;
  filter?: LevelFilterProps;
  query: string;
  onQueryChange: (query: string) => void;
  projects: readonly WorkbenchProject[];
  projectPath?: string;
  onProjectChange?: (projectPath: string) => void;
  isRefreshing: boolean;
  onRefresh?: () => void;
  create?: CreateProps;
}

export function Toolbar(props: ToolbarProps): ReactElement {
  const { t, filter, projects, projectPath, onProjectChange, onRefresh, create } = props;

  return (
    <div data-slot="toolbar" className={cx(gutter, "flex flex-wrap items-start gap-2 pb-4")}>
      {filter && <LevelFilter {...filter} t={t} />}
      <div data-slot="search" className={cx(overlay, "grow-[100] basis-36")}>
        <Icon path={searchIcon} className={fieldIcon} />
        <input
          type="search"
          {...outsideHostForm}
          aria-label={t("search")}
          placeholder={t("search")}
          autoComplete="off"
          spellCheck={false}
          value={props.query}
          onChange={(event) => props.onQueryChange(event.target.value)}
          className={cx(fieldBox, "ps-9 pe-3 [&::-webkit-search-cancel-button]:grayscale")}
        />
      </div>
      {onProjectChange && projects.length > 0 && (
        <Select
          data-slot="project-picker"
          {...outsideHostForm}
          aria-label={t("project")}
          icon={levelIcons.project}
          value={projectPath ?? ""}
          onChange={(event) => onProjectChange(event.target.value)}
          className="grow basis-44"
        >
          {!projectPath && <option value="" disabled hidden />}
          {projects.map(({ path, name }, index) => (
            <option key={index} value={path}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {(onRefresh || create) && (
        <div data-slot="actions" className="flex max-w-full grow gap-2 @lg:grow-0">
          {onRefresh && (
            <button
              type="button"
              data-slot="refresh"
              aria-label={t("refresh")}
              onClick={() => onRefresh()}
              className={cx(
                "flex size-10 shrink-0 cursor-pointer items-center justify-center rounded-(--upfront-radius-control) border border-(--upfront-border-strong) hover:bg-(--upfront-surface-sunken)",
                focusRing,
              )}
            >
              <Icon
                path={refreshIcon}
                className={cx("size-4", props.isRefreshing && "motion-safe:animate-spin")}
              />
            </button>
          )}
          {create && <CreateButton {...create} layer={props.layer} />}
        </div>
      )}
    </div>
  );
}

function LevelFilter({
  value,
  counts,
  onChange,
  t,
}: LevelFilterProps & { t: Words }): ReactElement {
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={t("filter")}
      data-slot="level-filter"
      className="flex min-h-10 max-w-full grow flex-wrap rounded-(--upfront-radius-control) border border-(--upfront-border) bg-(--upfront-surface-sunken)"
    >
      {(["all", ...LEVELS] as const).map((option) => (
        <label
          key={option}
          data-slot="segment"
          className={cx(
            "relative -m-px flex min-w-0 grow items-center justify-center gap-1.5 rounded-(--upfront-radius-control) border px-2.5 py-2 @lg:px-3",
            mediumText,
            option === value
              ? "border-(--upfront-border-strong) bg-(--upfront-surface) forced-colors:border-[Highlight] forced-colors:underline"
              : "border-transparent text-(--upfront-text-muted) hover:text-(--upfront-text) forced-colors:border-0",
          )}
        >
          <input
            type="radio"
            name={name}
            {...outsideHostForm}
            checked={option === value}
            onChange={() => onChange(option)}
            className={cx(
              "absolute inset-0 z-1 size-full cursor-pointer appearance-none rounded-(--upfront-radius-control)",
              focusRing,
            )}
          />
          <span className="min-w-0">{t(option)}</span>
          <Space />

          <span
            data-slot="count"
            suppressHydrationWarning
            className="font-(weight:--upfront-weight-regular) text-(--upfront-text-muted) tabular-nums"
          >
            {counts ? t("count", { count: counts[option] }) : <span aria-hidden="true">–</span>}
          </span>
        </label>
      ))}
    </div>
  );
}

function CreateButton(props: CreateProps & { layer: LayerProps }): ReactElement {
  const { label, destination, onPress, layer } = props;
  const descriptionId = useId();
  return (
    <Tooltip.Root>
      <Tooltip.Trigger
        delay={200}
        data-slot="create"
        aria-haspopup="dialog"
        aria-describedby={descriptionId}
        onClick={(event) => onPress(event.currentTarget)}
        render={
          <Button
            variant="primary"
            className="flex min-w-0 grow items-center justify-center gap-1.5"
          />
        }
      >
        <Icon path={plusIcon} className="-ms-1 size-4" />
        <span className="min-w-0">{label}</span>
      </Tooltip.Trigger>
      {/* Screen readers get this copy, because the tooltip does not exist until it opens. */}
      <span id={descriptionId} hidden>
        {destination}
      </span>
      <Tooltip.Portal {...layer}>
        {/* A set width, so that its place does not depend on how the text is measured. */}
        <Tooltip.Positioner
          positionMethod="fixed"
          side="bottom"
          align="end"
          sideOffset={8}
          className="pointer-events-none flex w-64 max-w-[90vw] justify-end"
        >
          <Tooltip.Popup
            role="tooltip"
            data-slot="tooltip"
            className="pointer-events-auto min-w-0 rounded-(--upfront-radius-control) border border-transparent bg-(--upfront-action) px-2.5 py-1 text-(length:--upfront-size-small) text-(--upfront-on-action)"
          >
            {destination}
          </Tooltip.Popup>
        </Tooltip.Positioner>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
