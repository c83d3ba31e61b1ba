import { useId, type ReactElement } from "react";
import { Footer } from "../shared/bands";
import { Button, type ButtonProps } from "../shared/button";
import { cx, gutter } from "../shared/classes";
import { warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { nameOf } from "../shared/read-action";
import { Timed } from "../shared/timed";
import { useSinglePress } from "../shared/use-single-press";
import type { ReceiptView } from "./read-receipt";

interface UndoButtonProps extends ButtonProps {
  view: ReceiptView;
  onUndo: (receiptId: string) => unknown;
}

/** Stays in place, disabled, while undoing, so that focus is still on it if the undo fails. */
export function UndoButton({ view, onUndo, ...rest }: UndoButtonProps): ReactElement {
  const { receipt, status, t } = view;
  const press = useSinglePress(status);
  return (
    <Button data-slot="undo" {...rest} {...press(() => onUndo(receipt.id), status === "undoing")}>
      {t("undo")}
    </Button>
  );
}

export function UndoFailure({ view }: { view: ReceiptView }): ReactElement | null {
  if (view.undoError === undefined) return null;
  return (
    <div data-slot="undo-failure" className={cx(gutter, "pb-4")}>
      <Notice tone="never" icon={warningIcon} title={view.t("undoFailed")}>
        {view.undoError}
      </Notice>
    </div>
  );
}

/** Whether the call can be undone, if that is known and the call is known to have had an effect. */
function undoNoteOf({ receipt, status, isFinal, t }: ReceiptView): string | undefined {
  if (status === "undoing") return t("undoingNote");
  if (status === "undone") return t("undoneBy", { name: nameOf(receipt.undo?.by) ?? t("unnamed") });
  if (status !== "done") return undefined;
  if (isFinal) return t("cannotUndo");
  if (!receipt.reversible) return undefined;
  return t(receipt.undoByHand ? "undoByHand" : "canUndo");
}

interface UndoFooterProps {
  view: ReceiptView;
  onUndo?: (receiptId: string) => unknown;
}

export function UndoFooter({ view, onUndo }: UndoFooterProps): ReactElement | null {
  const noteId = useId();
  const note = undoNoteOf(view);
  if (!note) return null;

  return (
    <Footer
      actions={
        onUndo &&
        view.hasUndo && <UndoButton view={view} onUndo={onUndo} aria-describedby={noteId} />
      }
    >
      <p id={noteId} data-slot="note" className="text-(--upfront-text)">
        {note}
      </p>
      {view.status === "undone" && <Timed time={view.time(view.receipt.undo?.at)} />}
    </Footer>
  );
}
