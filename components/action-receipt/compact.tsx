import type { ReactElement } from "react";
import { cx, gutter, mutedText } from "../shared/classes";
import { CompactPanel, compactIndent } from "../shared/compact-panel";
import { actorOf, nameOf } from "../shared/read-action";
import { Space } from "../shared/space";
import { Timed } from "../shared/timed";
import { Details } from "./details";
import type { ReceiptView } from "./read-receipt";
import { UndoButton, UndoFooter } from "./undo";

interface CompactReceiptProps {
  view: ReceiptView;
  onUndo?: (receiptId: string) => unknown;
  announcement: string;
  headingLevel: number;
  className?: string;
}

/** What happened, and Undo, in two lines. Only what the person must act on adds a third. */
export function CompactReceipt({ view, onUndo, ...panel }: CompactReceiptProps): ReactElement {
  const { receipt, status, title, undoError, t, time } = view;

  return (
    <CompactPanel
      {...panel}
      slot="action-receipt"
      status={status}
      look={view.look}
      title={title}
      statusText={statusOf(view)}
      aside={asideOf(view)}
      action={
        onUndo &&
        view.hasUndo && (
          <UndoButton
            key={view.id}
            view={view}
            onUndo={onUndo}
            variant="quiet"
            aria-label={t("undoAction", { action: title })}
          />
        )
      }
      details={
        <>
          <div className={cx(gutter, compactIndent, mutedText, "-mt-1 pb-3")}>
            <p data-slot="actor">{actorOf(receipt, t)}</p>
            <Timed time={time(receipt.timestamp)} />
          </div>
          <Details view={view} headingLevel={panel.headingLevel + 1} />
          <UndoFooter view={view} />
        </>
      }
      t={t}
    >
      {undoError === undefined ? (
        status === "unknown" && <p>{t("unknownText")}</p>
      ) : (
        <p data-slot="undo-failure">
          <span className="text-(--upfront-never)">{t("undoFailed")}</span>
          <br />
          <Space />
          <span>{undoError}</span>
        </p>
      )}
    </CompactPanel>
  );
}

function statusOf({ receipt, status, t }: ReceiptView): string {
  const undoneBy = status === "undone" && nameOf(receipt.undo?.by);
  if (undoneBy) return t("undoneBy", { name: undoneBy });
  const declinedBy = status === "refused" && nameOf(receipt.declinedBy);
  return declinedBy ? t("declinedBy", { name: declinedBy }) : t(status);
}

function asideOf({ receipt, status, isFinal, t }: ReceiptView): string | undefined {
  if (status === "refused" && !receipt.declinedBy) return t("refusedText");
  return status === "done" && isFinal ? t("cannotUndo") : undefined;
}
