"use client";

import { useId, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, gutter, mutedText, ruleAbove } from "../shared/classes";
import { clockIcon, warningIcon } from "../shared/icon";
import { asText } from "../shared/messages";
import { Notice } from "../shared/notice";
import { Panel } from "../shared/panel";
import { TIERS } from "../shared/tier";
import { Timed } from "../shared/timed";
import { useWarning } from "../shared/use-warning";
import { findProblems } from "./find-problems";
import type { CapabilityStatementProps } from "./props";
import { readProps, type Statement } from "./read-props";
import { SampleList } from "./sample-list";
import { TierGroup } from "./tier-group";
import type { StatementSource } from "./types";

declare const process: { env: { NODE_ENV?: string } };

/** Tells a person what an agent does on its own, what it asks about first, and what it never does. */
export function CapabilityStatement(props: CapabilityStatementProps): ReactElement {
  const { onEnable, onRefresh } = props;
  const statement = readProps(props);
  const { status, t } = statement;
  const problems = process.env.NODE_ENV === "production" ? [] : findProblems(props);
  useWarning("CapabilityStatement", problems);

  const noticeId = useId();
  const reasonId = useId();
  const headingLevel = Number(props.headingLevel ?? 2);
  const isStale = status === "stale";
  const isReady = status === "ready";
  const isEnabling = isReady && !!props.enabling;

  return (
    <Panel
      slot="capability-statement"
      status={status}
      title={t("title")}
      announcement={t(isEnabling ? "enabling" : `${status}Announcement`)}
      headingLevel={headingLevel}
      variant={props.variant}
      className={props.className}
    >
      {(isStale || status === "error") && (
        <div className={cx(gutter, "pb-4")}>
          <Notice
            id={noticeId}
            tone={isStale ? "ask" : "never"}
            icon={isStale ? clockIcon : warningIcon}
            title={t(`${status}Title`)}
            action={
              onRefresh && (
                <Button data-slot="refresh" onClick={() => onRefresh()}>
                  {t(isStale ? "refresh" : "retry")}
                </Button>
              )
            }
          >
            {t(`${status}Text`)}
          </Notice>
        </div>
      )}

      {status !== "error" && (
        <>
          <div
            data-slot="groups"
            aria-busy={status === "loading"}
            className={cx(
              ruleAbove,
              "grid grid-cols-1 gap-x-8 @3xl:grid-cols-3 @3xl:grid-rows-[auto_1fr] @3xl:px-(--upfront-gutter)",
            )}
          >
            {TIERS.map((tier) => (
              <TierGroup
                key={tier}
                tier={tier}
                statement={statement}
                headingLevel={headingLevel + 1}
                skeletonRows={props.skeletonCounts?.[tier]}
                showToolIds={props.showToolIds}
                onEditPermissions={props.onEditPermissions}
                noticeId={noticeId}
              />
            ))}
          </div>
          <SampleList
            statement={statement}
            headingLevel={headingLevel + 1}
            skeletonSamples={props.skeletonCounts?.samples}
            defaultOpenId={props.defaultOpenSampleId}
          />
        </>
      )}

      {(onEnable || status !== "error") && (
        <div
          data-slot="footer"
          className={cx(gutter, ruleAbove, "flex flex-col gap-x-4 gap-y-3 py-4 @lg:flex-row")}
        >
          {onEnable && (
            <Button
              variant="primary"
              data-slot="enable"
              isDisabled={!isReady || isEnabling}
              aria-describedby={isReady ? undefined : reasonId}
              onClick={() => onEnable()}
              className="shrink-0 @lg:max-w-1/2 @lg:self-start"
            >
              {t(isEnabling ? "enabling" : "enable")}
            </Button>
          )}
          <div className={cx(mutedText, "flex min-h-10 min-w-0 flex-col @lg:justify-center")}>
            {onEnable && !isReady && (
              <p id={reasonId} data-slot="reason" className="text-(--upfront-text)">
                {t(`${status}Reason`)}
              </p>
            )}
            {(isReady || isStale) && <Provenance source={props.source} statement={statement} />}
          </div>
        </div>
      )}
    </Panel>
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
