import type { ReactElement } from "react";
import { Button } from "../shared/button";
import { codeText, cx, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { pencilIcon, plusIcon, warningIcon } from "../shared/icon";
import { Tag } from "../shared/tag";
import { useIsHydrated } from "../shared/use-is-hydrated";
import { foldedByDetails } from "./fold";
import { Line } from "./line";
import type { CheckedCapability, Statement } from "./read-props";

// Tall enough for an action and its limit, so that a skeleton row takes a typical row's space.
export const rowBox = cx(
  ruleAbove,
  "flex min-h-15 break-inside-avoid flex-wrap items-center gap-x-2 py-2",
);

/** What is the same for every row. */
export interface RowSettings {
  statement: Statement;
  showToolIds?: boolean;
  onEditPermissions?: (capabilityId: string) => void;
  /** The id of the stale notice, which says why Change is disabled. Row ids start with it. */
  noticeId: string;
}

interface RowProps extends RowSettings {
  row: CheckedCapability;
  /** Hidden behind Show all on a screen. On paper every row is shown. */
  isFolded: boolean;
}

export function Row(props: RowProps): ReactElement {
  const { row, showToolIds, onEditPermissions, noticeId, isFolded } = props;
  const { id, tier, text, limit, note, condition, tools, flagged, isChosen, sinceAgreed } = row;
  const { status, nameOf, t } = props.statement;
  const isHydrated = useIsHydrated();
  const isLoading = status === "loading";
  const isStale = status === "stale";
  // It stays the same when the row moves to another tier, so that focus can follow its button.
  const rowId = noticeId + row.key.replace(/\s/g, "_");
  // With no description, an identifier is all that tells the reader which row this is.
  const identifier = flagged ? (tools ?? row.key) : showToolIds ? tools : undefined;
  const name = nameOf(row);
  // A screen reader has just read the limit. So the limit describes Change, which is spoken only on
  // focus, unless the name needs it to tell two rows apart.
  const isLimitDescription = !!limit && !name.endsWith(limit);
  const detail = { isLoading, className: mutedText };

  return (
    <li
      aria-hidden={isLoading || undefined}
      data-slot="row"
      hidden={isFolded && isHydrated}
      className={cx(rowBox, "print:flex!", isFolded && foldedByDetails)}
    >
      <div className={cx("min-w-0 grow basis-36", isStale && "text-(--upfront-text-muted)")}>
        <Line slot="row-text" text={text} isLoading={isLoading} className={mediumText} />
        {flagged && !isLoading && (
          <Tag slot="flag" tone="ask" icon={warningIcon}>
            {t(text ? "withheldDetail" : "withheldText")}
          </Tag>
        )}
        <Line id={`${rowId}-limit`} slot="row-limit" text={limit} {...detail} />
        <Line
          slot="row-note"
          text={note ?? (tier === "never" && !tools && !isChosen ? t("noTool") : undefined)}
          {...detail}
        />
        <Line
          slot="row-condition"
          text={showToolIds && condition ? t("condition", { condition }) : undefined}
          {...detail}
        />
        <Line
          slot="tool-id"
          text={identifier}
          isLoading={isLoading}
          className={cx(codeText, "w-fit max-w-full [unicode-bidi:plaintext]")}
        />
        {(sinceAgreed || isChosen) && (
          <div className={cx("mt-1 flex flex-wrap gap-1", isLoading && "invisible")}>
            {sinceAgreed && (
              <p className="min-w-0">
                <Tag slot="since-agreed" tone="ask" icon={plusIcon}>
                  {t(`${sinceAgreed}Mark`)}
                </Tag>
              </p>
            )}
            {isChosen && (
              <p className="min-w-0">
                <Tag slot="chosen" tone="neutral" icon={pencilIcon}>
                  {t("changedByYou")}
                </Tag>
              </p>
            )}
          </div>
        )}
      </div>
      {onEditPermissions && (tier !== "never" || isChosen) && id != null && (
        <Button
          id={isLoading ? undefined : `${rowId}-change`}
          variant="quiet"
          data-slot="change"
          isDisabled={status !== "ready"}
          aria-label={t("changeRow", { row: name })}
          aria-describedby={isStale ? noticeId : isLimitDescription ? `${rowId}-limit` : undefined}
          onClick={() => onEditPermissions(id)}
          className={cx("-me-2", isLoading && "invisible")}
        >
          {t("change")}
        </Button>
      )}
    </li>
  );
}
