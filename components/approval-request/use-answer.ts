import { useState, type ComponentProps } from "react";
import { useSinglePress, type PressProps } from "../shared/use-single-press";
import type { ApprovalScope } from "./data";
import type { DeclineNote } from "./decline-note";
import type { ApprovalRequestProps } from "./props";
import type { RequestView } from "./read-props";

export interface AnswerProps {
  view: RequestView;
  callbacks: Pick<
    ApprovalRequestProps,
    "onApprove" | "onDecline" | "onRevoke" | "allowDeclineNote"
  >;
}

interface Answering {
  chosen: ApprovalScope;
  /** Absent while the choice can't be changed. */
  choose?: (scope: ApprovalScope) => void;
  approve: PressProps;
  decline: PressProps;
  revoke: PressProps;
  /** Absent when the person can't add a note. */
  noteField?: Omit<ComponentProps<typeof DeclineNote>, "className">;
}

// By value, since each report of a request brings new objects.
const keyOf = (scope: ApprovalScope): string =>
  scope.kind === "purpose" ? `${scope.until} ${scope.purpose}` : "";

/** The chosen scope, the note, and the props of buttons that send only one answer. */
export function useAnswer({ view, callbacks }: AnswerProps): Answering {
  const { request, scopes, delivery, isOpen, t } = view;
  const { onApprove, onDecline, onRevoke, allowDeclineNote } = callbacks;
  const [chosenKey, setChosenKey] = useState("");
  const [note, setNote] = useState({ text: "", isOpen: false });
  const press = useSinglePress(`${request.status} ${delivery}`);

  const isAnswered = delivery === "sending" || delivery === "queued";
  const chosen = scopes.find((scope) => keyOf(scope) === chosenKey) ?? scopes[0];
  const approve = press(() => onApprove?.(chosen), isAnswered || request.status !== "waiting");
  // A note that the person closed again is out of sight, so it is not sent.
  const noteText = note.isOpen && note.text.trim();
  const decline = press(() => (noteText ? onDecline?.(noteText) : onDecline?.()), isAnswered);

  return {
    chosen,
    choose: approve.isDisabled ? undefined : (scope) => setChosenKey(keyOf(scope)),
    approve,
    decline,
    revoke: press(() => onRevoke?.()),
    noteField:
      allowDeclineNote && onDecline && isOpen
        ? { note, onChange: setNote, isReadOnly: decline.isDisabled, t }
        : undefined,
  };
}
