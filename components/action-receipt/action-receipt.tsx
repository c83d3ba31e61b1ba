"use client";

import type { ReactElement } from "react";
import { Unreadable } from "../shared/bands";
import { createFormatter } from "../shared/messages";
import { Panel } from "../shared/panel";
import { useArrival } from "../shared/use-arrival";
import { useWarning } from "../shared/use-warning";
import { CompactReceipt } from "./compact";
import { Details, ReceiptByline } from "./details";
import { actionReceiptLabels } from "./labels";
import type { ActionReceiptProps } from "./props";
import { readReceipt } from "./read-receipt";
import { UndoFailure, UndoFooter } from "./undo";

/** The record of one action: who did what, why it was allowed, how it ended, and how to undo it. */
export function ActionReceipt(props: ActionReceiptProps): ReactElement {
  const problems: string[] = [];
  const formatter = createFormatter(actionReceiptLabels, props, problems);
  const view = readReceipt(props.receipt, "receipt", formatter, problems);
  useWarning("ActionReceipt", problems);

  const { t } = formatter;
  const announcement = useArrival(view?.announcement ?? t("errorText"));
  const headingLevel = Number(props.headingLevel ?? 2);
  const panel = { announcement, headingLevel, className: props.className };

  if (view && props.variant === "compact") {
    return <CompactReceipt {...panel} view={view} onUndo={props.onUndo} />;
  }
  return (
    <Panel
      {...panel}
      slot="action-receipt"
      status={view?.status ?? "error"}
      title={view?.title ?? t("receiptId")}
      intro={view && <ReceiptByline view={view} />}
      variant={props.variant}
    >
      {view ? (
        <>
          <Details view={view} headingLevel={headingLevel + 1} />
          <UndoFailure view={view} />
          <UndoFooter key={view.id} view={view} onUndo={props.onUndo} />
        </>
      ) : (
        <Unreadable text={t("errorText")} />
      )}
    </Panel>
  );
}
