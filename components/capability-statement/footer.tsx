import { useId, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, gutter, mutedText, ruleAbove } from "../shared/classes";
import { asText } from "../shared/messages";
import { Timed } from "../shared/timed";
import type { CapabilityStatementProps } from "./props";
import type { Statement } from "./read-props";
import type { StatementSource } from "./types";

interface FooterProps extends Pick<CapabilityStatementProps, "onEnable" | "source"> {
  statement: Statement;
}

/** The primary action, why it is disabled or failed, and where the list came from. */
export function Footer({ statement, onEnable, source }: FooterProps): ReactElement | null {
  const { status, changes, isEnabling, enableError, t } = statement;
  const reasonId = useId();
  if (!onEnable && status === "error") return null;
  const reason = status === "ready" ? enableError : t(`${status}Reason`);

  return (
    <div
      data-slot="footer"
      className={cx(gutter, ruleAbove, "flex flex-col gap-x-4 gap-y-3 py-4 @lg:flex-row")}
    >
      {onEnable && (
        <Button
          variant="primary"
          data-slot="enable"
          isDisabled={status !== "ready" || isEnabling}
          aria-describedby={reason && reasonId}
          onClick={() => onEnable()}
          className="shrink-0 @lg:max-w-1/2 @lg:self-start"
        >
          {t(isEnabling ? "enabling" : changes ? "agree" : "enable")}
        </Button>
      )}
      <div className={cx(mutedText, "flex min-h-10 min-w-0 flex-col @lg:justify-center")}>
        {onEnable && reason && (
          <p
            id={reasonId}
            data-slot="reason"
            className={enableError ? "text-(--upfront-never)" : "text-(--upfront-text)"}
          >
            {reason}
          </p>
        )}
        {(status === "ready" || status === "stale") && (
          <Provenance source={source} statement={statement} />
        )}
      </div>
    </div>
  );
}

interface ProvenanceProps {
  source?: Partial<StatementSource>;
  statement: Statement;
}

function Provenance({ source, statement: { status, t, time } }: ProvenanceProps): ReactElement {
  const count = source?.toolCount;
  const generated = time(source?.generatedAt);
  const name = asText(source?.changedBy);

  return (
    <div data-slot="provenance">
      {Number.isInteger(count) && (
        <p suppressHydrationWarning>
          {`${t(status === "stale" ? "staleProvenance" : "provenance", { count: Number(count) })} `}
        </p>
      )}
      <p>
        <Timed time={generated} />
        {generated && name && (
          <>
            <span className="invisible @lg:visible"> · </span>
            <br className="@lg:hidden" />
          </>
        )}
        {name && <span>{t("changedBy", { name })}</span>}
      </p>
    </div>
  );
}
