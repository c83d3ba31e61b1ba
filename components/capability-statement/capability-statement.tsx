"use client";

import { useId, type ReactElement } from "react";
import { Button } from "../shared/button";
import { cx, gutter, ruleAbove } from "../shared/classes";
import { clockIcon, warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { Panel } from "../shared/panel";
import { TIERS } from "../shared/tier";
import { useWarning } from "../shared/use-warning";
import { ChangesNotice, changesTitle, UnappliedNotice } from "./changes";
import { findProblems } from "./find-problems";
import { Footer } from "./footer";
import type { CapabilityStatementProps } from "./props";
import { readProps, type CheckedCapability, type Statement } from "./read-props";
import { SampleList } from "./sample-list";
import { TierGroup } from "./tier-group";
import { useMovedRows } from "./use-moved-rows";

declare const process: { env: { NODE_ENV?: string } };

/** Tells a person what an agent does on its own, what it asks about first, and what it never does. */
export function CapabilityStatement(props: CapabilityStatementProps): ReactElement {
  const { onRefresh } = props;
  const statement = readProps(props);
  const { status, t } = statement;
  const problems = process.env.NODE_ENV === "production" ? [] : findProblems(props);
  useWarning("CapabilityStatement", problems);

  const noticeId = useId();
  const moved = useMovedRows(statement);
  const headingLevel = Number(props.headingLevel ?? 2);
  const isStale = status === "stale";

  return (
    <Panel
      slot="capability-statement"
      status={status}
      title={t("title")}
      announcement={announcementOf(statement, moved)}
      headingLevel={headingLevel}
      variant={props.variant}
      className={props.className}
    >
      <div className={cx(gutter, "grid grid-cols-1 gap-2 pb-4 empty:hidden")}>
        {isStale || status === "error" ? (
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
        ) : (
          <>
            <ChangesNotice statement={statement} />
            <UnappliedNotice statement={statement} />
          </>
        )}
      </div>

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
                moved={moved}
                headingLevel={headingLevel + 1}
                skeletonRows={props.skeletonCounts?.[tier]}
                showAllRows={props.showAllRows}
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

      <Footer statement={statement} onEnable={props.onEnable} source={props.source} />
    </Panel>
  );
}

function announcementOf(statement: Statement, moved: CheckedCapability[]): string {
  const { status, isEnabling, enableError, nameOf, titleOf, t } = statement;
  if (isEnabling) return t("enabling");
  const moves = moved.map((row) =>
    t("movedAnnouncement", { row: nameOf(row), tier: titleOf(row.tier) }),
  );
  return (
    (status === "ready" && (enableError || moves.join(" ") || changesTitle(statement))) ||
    t(`${status}Announcement`)
  );
}
