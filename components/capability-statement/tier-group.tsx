import { useId, useState, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, mutedText, ruleAbove, strongText, toneFill } from "../shared/classes";
import { Icon, tierIcons } from "../shared/icon";
import { keepInView } from "../shared/keep-in-view";
import { Heading } from "../shared/panel";
import type { Tier } from "../shared/tier";
import { filler, Line } from "./line";
import type { CheckedCapability } from "./read-props";
import { Row, rowBox, type RowSettings } from "./row";

const AUTO_ROWS_SHOWN = 6;
const SKELETON_ROWS = 3;

interface TierGroupProps extends RowSettings {
  tier: Tier;
  headingLevel: number;
  skeletonRows?: number;
}

export function TierGroup(props: TierGroupProps): ReactElement {
  const { tier, headingLevel, skeletonRows, ...settings } = props;
  const { statement } = settings;
  const { status, t } = statement;
  const id = useId();
  const [showsAll, setShowsAll] = useState(false);

  const isLoading = status === "loading";
  const isStale = status === "stale";
  // On a refresh the earlier rows size the skeleton. On a first load there are none.
  const rows: CheckedCapability[] =
    isLoading && !statement.rows.length
      ? Array.from({ length: skeletonRows ?? SKELETON_ROWS }, (_, index) => ({
          key: `#${index}`,
          id: "",
          tier,
          text: filler(16),
          limit: filler(11),
          toolId: filler(8),
        }))
      : statement.rows.filter((row) => row.tier === tier);
  const extraRows = tier === "auto" ? rows.length - AUTO_ROWS_SHOWN : 0;

  return (
    <div
      data-slot="group"
      data-tier={tier}
      className="min-w-0 grid-cols-1 border-(--upfront-border) pt-5 pb-2 @max-3xl:px-(--upfront-gutter) @max-3xl:not-first:border-t @3xl:row-span-2 @3xl:grid @3xl:grid-rows-subgrid"
    >
      <div data-slot="group-header" className="flex items-start gap-3 pb-3">
        <span
          data-slot="group-icon"
          className={cx(
            "mt-1 rounded-(--upfront-radius-control) p-[8px]",
            toneFill[isStale ? "neutral" : tier],
          )}
        >
          <Icon path={tierIcons[tier]} />
        </span>
        <div className="min-w-0">
          <Heading level={headingLevel} id={id} data-slot="group-title" className={strongText}>
            {statement.titleOf(tier)}
          </Heading>
          <Line slot="group-note" text={statement.noteOf(tier)} className={mutedText} />
        </div>
      </div>

      <div>
        <ul role="list" id={`${id}-rows`} aria-labelledby={id} data-slot="rows">
          {rows.map((row, index) => (
            // A new element while loading, so that focus moves on instead of hiding with its button.
            <Row
              key={isLoading ? `loading ${row.key}` : row.key}
              row={row}
              isFolded={extraRows > 0 && !showsAll && index >= AUTO_ROWS_SHOWN}
              {...settings}
            />
          ))}
          {!rows.length && (
            <li data-slot="empty" className={cx(rowBox, mutedText)}>
              {!isLoading && t("emptyTier")}
            </li>
          )}
        </ul>
        {extraRows > 0 && (
          <div className={cx(ruleAbove, "box-content min-h-8 py-2 print:hidden")}>
            {!isLoading && (
              <Button
                variant="quiet"
                data-slot="show-all"
                suppressHydrationWarning
                aria-expanded={showsAll}
                aria-controls={`${id}-rows`}
                onClick={({ currentTarget }) => {
                  setShowsAll(!showsAll);
                  keepInView(currentTarget);
                }}
                className="-ms-2 scroll-my-2"
              >
                {t(showsAll ? "showFewer" : "showAll", { count: extraRows })}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
