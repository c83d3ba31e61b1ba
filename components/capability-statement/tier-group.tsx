import { useId, useState, type ReactElement } from "react";
import { buttonClasses } from "../shared/button";
import { cx, mutedText, ruleAbove, strongText, toneFill } from "../shared/classes";
import { Icon, tierIcons } from "../shared/icon";
import { keepInView } from "../shared/keep-in-view";
import { Heading } from "../shared/panel";
import type { Tier } from "../shared/tier";
import { FoldToggle } from "./fold";
import { filler, Line } from "./line";
import type { CheckedCapability } from "./read-props";
import { Row, rowBox, type RowSettings } from "./row";
import { useUnfoldForPrint } from "./use-unfold-for-print";

const AUTO_ROWS_SHOWN = 6;
const SKELETON_ROWS = 3;

interface TierGroupProps extends RowSettings {
  tier: Tier;
  headingLevel: number;
  skeletonRows?: number;
  showAllRows?: boolean;
  moved: CheckedCapability[];
}

export function TierGroup(props: TierGroupProps): ReactElement {
  const { tier, headingLevel, skeletonRows, showAllRows, moved, ...settings } = props;
  const { statement } = settings;
  const { status, t } = statement;
  const id = useId();
  const [showsAll, setShowsAll] = useState(false);
  const list = useUnfoldForPrint();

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
          tools: filler(8),
        }))
      : statement.rows.filter((row) => row.tier === tier);
  // A row that changed must stay in sight, wherever it is in the list.
  const foldable = new Set(
    rows
      .slice(tier === "auto" && !showAllRows ? AUTO_ROWS_SHOWN : Infinity)
      .filter((row) => !row.sinceAgreed && !moved.some(({ key }) => key === row.key)),
  );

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

      <div data-fold="">
        <ul ref={list} role="list" id={`${id}-rows`} aria-labelledby={id} data-slot="rows">
          {rows.map((row) => (
            // A new element while loading, so that focus moves on instead of hiding with its button.
            <Row
              key={isLoading ? `loading ${row.key}` : row.key}
              row={row}
              isFolded={!showsAll && foldable.has(row)}
              {...settings}
            />
          ))}
          {!rows.length && (
            <li data-slot="empty" className={cx(rowBox, mutedText)}>
              {!isLoading && t("emptyTier")}
            </li>
          )}
        </ul>
        {foldable.size > 0 && (
          <div className={cx(ruleAbove, "box-content min-h-8 py-2 print:hidden noscript:hidden")}>
            {!isLoading && (
              <FoldToggle
                slot="show-all"
                isOpen={showsAll}
                controls={`${id}-rows`}
                onToggle={(isOpen, toggle) => {
                  setShowsAll(isOpen);
                  keepInView(toggle);
                }}
                className={cx(buttonClasses("quiet"), "-ms-2 block w-fit scroll-my-2")}
              >
                {t(showsAll ? "showFewer" : "showAll", { count: foldable.size })}
              </FoldToggle>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
