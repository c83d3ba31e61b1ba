import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { focusedElement, replacementOf } from "../shared/focus";
import { useNoStrayClick } from "../shared/use-no-stray-click";

interface ModalProps {
  /** The dialog's accessible name. The dialog is open while there is one. */
  name?: string;
  /** Ignores Escape. A browser still closes the dialog on a second press. */
  isBusy: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** The browser's own modal dialog. It needs no portal, so it inherits the theme and direction. */
export function Modal({ name, isBusy, onClose, children }: ModalProps): ReactElement {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const isOpen = name !== undefined;
  useNoStrayClick(dialog);
  useEffect(() => (dialog && isOpen ? open(dialog) : undefined), [dialog, isOpen]);

  return (
    <dialog
      ref={setDialog}
      data-upfront=""
      data-slot="dialog"
      aria-label={name}
      tabIndex={-1}
      onCancel={(event) => isBusy && event.preventDefault()}
      // The event also follows our own close(), by which time the dialog may be open again.
      onClose={() => isOpen && !dialog?.open && onClose()}
      // The second click of a double click on Change would land on whatever opened under it.
      onClickCapture={(event) => {
        if (event.detail < 2) return;
        event.preventDefault();
        event.stopPropagation();
      }}
      className="m-auto max-h-[calc(100%-32px)] w-104 max-w-[calc(100%-32px)] overscroll-contain rounded-(--upfront-radius-panel) bg-transparent p-0 outline-none backdrop:bg-(--upfront-scrim)"
    >
      {children}
    </dialog>
  );
}

/** Opens the dialog, and returns a function that closes it. */
function open(dialog: HTMLDialogElement): () => void {
  const opener = focusedElement(dialog.ownerDocument);
  const root = opener?.getRootNode();
  // A test DOM has no modal dialogs.
  if (dialog.showModal) dialog.showModal();
  else dialog.open = true;
  // With the first focus on a control inside it, Orca says nothing about the dialog at all.
  dialog.focus();

  return () => {
    if (dialog.close) dialog.close();
    else dialog.open = false;
    // The browser returns focus only to the same element, and a row that moved has a new button.
    if (opener) (replacementOf(opener, root) ?? (opener as HTMLElement)).focus();
  };
}
