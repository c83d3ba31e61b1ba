import { useId, type ReactElement } from "react";
import { Button } from "../shared/button";
import { codeText, cx, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { warningIcon } from "../shared/icon";
import { Tag } from "../shared/tag";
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
  /** The stale notice, which says why Change is off. */
  noticeId: string;
}

interface RowProps extends RowSettings {
  row: CheckedCapability;
  /** Behind Show all on a screen. On paper every row is shown. */
  isFolded: boolean;
}

export function Row(props: RowProps): ReactElement {
  const { showToolIds, onEditPermissions, noticeId, isFolded } = props;
  const { key, id, tier, text, limit, note, toolId, flagged } = props.row;
  const { status, isRepeated, t } = props.statement;
  const limitId = useId();
  const isLoading = status === "loading";
  const isStale = status === "stale";
  // With no plain words, an identifier is all that tells the reader which row this is.
  const identifier = flagged ? (toolId ?? key) : showToolIds ? toolId : undefined;
  // Reading on, a listener has just heard the limit. So it describes Change, which is spoken only
  // on focus, unless the name needs it to tell two rows apart.
  const isLimitInName = isRepeated.get(text);
  return (
    <li
      aria-hidden={isLoading || undefined}
      data-slot="row"
      // Print could not undo the `hidden` attribute, which resets enforce with `!important`.
      style={isFolded ? { display: "none" } : undefined}
      className={cx(rowBox, "print:flex!")}
    >
      <div className={cx("min-w-0 grow basis-36", isStale && "text-(--upfront-text-muted)")}>
        <Line slot="row-text" text={text} isLoading={isLoading} className={mediumText} />
        {flagged && !isLoading && (
          <Tag slot="flag" tone="ask" icon={warningIcon}>
            {t(text ? "withheldDetail" : "withheldText")}
          </Tag>
        )}
        <Line
          id={limitId}
          slot="row-limit"
          text={limit}
          isLoading={isLoading}
          className={mutedText}
        />
        <Line
          slot="row-note"
          text={note ?? (tier === "never" && !toolId ? t("noTool") : undefined)}
          isLoading={isLoading}
          className={mutedText}
        />
        <Line
          slot="tool-id"
          text={identifier}
          isLoading={isLoading}
          className={cx(codeText, "w-fit max-w-full [unicode-bidi:plaintext]")}
        />
      </div>
      {onEditPermissions && tier !== "never" && id != null && (
        <Button
          variant="quiet"
          data-slot="change"
          isDisabled={status !== "ready"}
          aria-label={t("changeRow", {
            row: [text ?? identifier, isLimitInName && limit].filter(Boolean).join(", "),
          })}
          aria-describedby={isStale ? noticeId : limit && !isLimitInName ? limitId : undefined}
          onClick={() => onEditPermissions(id)}
          className={cx("-me-2", isLoading && "invisible")}
        >
          {t("change")}
        </Button>
      )}
    </li>
  );
}
