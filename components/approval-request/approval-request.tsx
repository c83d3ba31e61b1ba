"use client";

import type { ReactElement } from "react";
import { Unreadable } from "../shared/bands";
import { Byline } from "../shared/byline";
import { asText } from "../shared/messages";
import { Panel } from "../shared/panel";
import { actorOf } from "../shared/read-action";
import { Space } from "../shared/space";
import { Tag } from "../shared/tag";
import { useArrival } from "../shared/use-arrival";
import { useWarning } from "../shared/use-warning";
import { Answer, retryOf } from "./answer";
import { CompactRequest } from "./compact";
import { Outcome } from "./outcome";
import { Preview } from "./preview";
import type { ApprovalRequestProps } from "./props";
import { readProps, type RequestView } from "./read-props";
import { Stakes } from "./stakes";

/** Asks a person to approve or decline one action, and shows the outcome. */
export function ApprovalRequest(props: ApprovalRequestProps): ReactElement {
  const { view, problems, t } = readProps(props);
  useWarning("ApprovalRequest", problems);
  const announcement = useArrival(view ? announcementOf(view) : t("errorText"));

  if (view && props.variant === "compact") {
    return (
      <CompactRequest
        view={view}
        callbacks={props}
        announcement={announcement}
        className={props.className}
      />
    );
  }
  return (
    <Panel
      slot="approval-request"
      status={view?.request.status ?? "error"}
      title={view?.title ?? t("errorTitle")}
      intro={
        view && (
          <Byline>
            <p>
              <Tag slot="status" {...view.look}>
                {view.statusText}
              </Tag>
            </p>
            <Space />

            <p data-slot="actor">{actorOf(view.request, t)}</p>
          </Byline>
        )
      }
      announcement={announcement}
      headingLevel={Number(props.headingLevel ?? 2)}
      variant={props.variant}
      className={props.className}
    >
      {view ? (
        <>
          <Outcome view={view} />
          <Preview view={view} />
          <Stakes view={view} />
          {/* The next request inherits neither a wider scope nor the focus on Approve. */}
          <Answer key={asText(view.request.id)} view={view} callbacks={props} />
        </>
      ) : (
        <Unreadable text={t("errorText")} />
      )}
    </Panel>
  );
}

function announcementOf(view: RequestView): string {
  const status = retryOf(view)?.title ?? view.statusText;
  return view.t("announcement", { status, action: view.title });
}
