import { memo, useId, useRef, useState, type MouseEvent } from "react";
import { flushSync } from "react-dom";
import { Button } from "../../shared/button";
import { codeText, cx, gutter, mutedText, ruleAbove, strongText } from "../../shared/classes";
import { Icon } from "../../shared/icon";
import { keepInView } from "../../shared/keep-in-view";
import { Heading } from "../../shared/panel";
import { revealHidden } from "../../shared/reveal-hidden";
import { levelIcons } from "../icons";
import type { CheckedItem } from "../read-props";
import type { WorkbenchLevel } from "../types";
import { ItemRow, rowBox } from "./item-row";
import { Skeleton } from "./skeleton";
import type { RowTools } from "./use-row-tools";
import { useNeighbourFocus } from "./use-neighbour-focus";
import { usePrinting } from "./use-printing";

// Search and counts cover every item. Drawing only the first few is what keeps typing smooth.
const FIRST_ROWS = 20;
const MORE_ROWS = 200;

interface LevelGroupProps {
  level: WorkbenchLevel;
  path?: string;
  /** The rows that match `query`. Absent on first paint. */
  rows?: readonly CheckedItem[];
  query: string;
  headingLevel: number;
  tools: RowTools;
}

export const LevelGroup = /* @__PURE__ */ memo(function LevelGroup(props: LevelGroupProps) {
  const { level, path, rows, query, tools } = props;
  const { t } = tools;
  const headingId = useId();
  const list = useRef<HTMLUListElement>(null);
  const focusHandlers = useNeighbourFocus();

  const [shown, setShown] = useState({ query, count: FIRST_ROWS });
  if (shown.query !== query) setShown({ query, count: FIRST_ROWS });
  const isPrinting = usePrinting();
  const count = isPrinting ? Infinity : shown.count;
  const left = (rows?.length ?? 0) - count;

  const showMore = ({ currentTarget }: MouseEvent) => {
    flushSync(() => setShown({ query, count: shown.count + MORE_ROWS }));
    const firstNewControl = list.current?.children[shown.count]?.querySelector("button");
    if (firstNewControl) firstNewControl.focus();
    else keepInView(currentTarget);
  };

  return (
    <div data-slot="group" data-level={level} {...focusHandlers}>
      <div
        data-slot="group-header"
        className={cx(
          gutter,
          ruleAbove,
          "flex items-start gap-2 bg-(--upfront-surface-sunken) py-2",
        )}
      >
        <Icon path={levelIcons[level]} className="mt-0.5 size-4 text-(--upfront-text-muted)" />
        <div className="flex min-w-0 grow flex-wrap gap-x-3">
          <Heading
            level={props.headingLevel}
            id={headingId}
            data-slot="group-title"
            className={cx(strongText, "min-w-0")}
          >
            {t(level)}
          </Heading>
          {path && (
            <p data-slot="group-path" className={cx(codeText, "min-w-0")}>
              <bdi dir="ltr">{path}</bdi>
            </p>
          )}
        </div>
        {rows && (
          <p
            data-slot="group-count"
            suppressHydrationWarning
            className={cx(mutedText, "shrink-0 tabular-nums")}
          >
            {t("count", { count: rows.length })}
          </p>
        )}
      </div>

      <ul ref={list} role="list" aria-labelledby={headingId} data-slot="rows">
        {rows?.slice(0, count).map((row) => (
          <ItemRow key={row.key} row={row} tools={tools} />
        ))}
        {rows?.length === 0 && (
          <li data-slot="empty" className={cx(rowBox, mutedText)}>
            {query ? t("noMatch", { query: revealHidden(query) }) : t("emptyLevel")}
          </li>
        )}
        {!rows &&
          [0, 1].map((index) => (
            <li key={index} aria-hidden="true" className={cx(rowBox, "grid grid-cols-1 gap-0.5")}>
              <Skeleton className="w-40 max-w-1/2" />
              <Skeleton className="w-80 max-w-3/4" />
            </li>
          ))}
      </ul>
      {left > 0 && (
        <div className={cx(gutter, ruleAbove, "py-2")}>
          <Button
            variant="quiet"
            data-slot="show-more"
            suppressHydrationWarning
            onClick={showMore}
            className="-ms-2"
          >
            {t("showMore", { count: left })}
          </Button>
        </div>
      )}
    </div>
  );
});
