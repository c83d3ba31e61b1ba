"use client";

import type { ReactElement } from "react";
import { Unreadable } from "../shared/bands";
import { Byline } from "../shared/byline";
import { cx, gutter } from "../shared/classes";
import { Code, CodeBlock } from "../shared/facts";
import { Panel } from "../shared/panel";
import { Space } from "../shared/space";
import { Tag } from "../shared/tag";
import { useArrival } from "../shared/use-arrival";
import { useWarning } from "../shared/use-warning";
import { Allowance } from "./allowance";
import { CompactNotice } from "./compact";
import { Explanation } from "./explanation";
import type { BlockedNoticeProps } from "./props";
import { readProps } from "./read-props";

/**
 * Says what was stopped and by what, what is allowed instead, and the smallest change that would
 * allow it.
 */
export function BlockedNotice(props: BlockedNoticeProps): ReactElement {
  const { view, problems, t } = readProps(props);
  useWarning("BlockedNotice", problems);
  const announcement = useArrival(
    view ? t("announcement", { status: t(view.mode), action: view.title }) : t("errorText"),
  );

  const headingLevel = Number(props.headingLevel ?? 2);
  const { variant, className } = props;
  const panel = { slot: "blocked-notice", announcement, headingLevel, variant, className };
  if (!view) {
    return (
      <Panel {...panel} status="error" title={t("errorTitle")}>
        <Unreadable text={t("errorText")} />
      </Panel>
    );
  }
  if (variant === "compact") return <CompactNotice {...panel} view={view} />;

  const { mode, actor, tool, detail } = view;
  return (
    <Panel
      {...panel}
      status={mode}
      title={view.title}
      intro={
        <Byline>
          <p>
            <Tag slot="status" {...view.look}>
              {t(mode)}
            </Tag>
          </p>
          <Space />

          {actor && <p data-slot="actor">{actor}</p>}
          <Space />

          {tool && (
            <p>
              <Code>{tool}</Code>
            </p>
          )}
        </Byline>
      }
    >
      <div className={cx(gutter, "-mt-1 grid grid-cols-1 gap-2 pb-4")}>
        <p data-slot="note">{t(`${mode}Note`)}</p>
        <Allowance view={view} />
        {detail && <CodeBlock slot="detail">{detail}</CodeBlock>}
      </div>
      <Explanation view={view} headingLevel={headingLevel + 1} />
    </Panel>
  );
}
