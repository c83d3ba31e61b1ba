import { useState } from "react";
import { useSinglePress, type PressProps } from "../shared/use-single-press";
import type { ApprovalScope } from "./data";
import type { ApprovalRequestProps } from "./props";
import type { RequestView } from "./read-props";

export interface AnswerProps {
  view: RequestView;
  callbacks: Pick<ApprovalRequestProps, "onApprove" | "onDecline" | "onRevoke">;
}

interface Answering {
  chosen: ApprovalScope;
  /** Absent while the choice can't be changed. */
  choose?: (scope: ApprovalScope) => void;
  approve: PressProps;
  decline: PressProps;
  revoke: PressProps;
}

// By value, since each report of a request brings new objects.
const keyOf = (scope: ApprovalScope): string =>
  scope.kind === "purpose" ? `${scope.until} ${scope.purpose}` : "";

/** The chosen scope, and the props of buttons that let one answer through. */
export function useAnswer({ view: { request, scopes }, callbacks }: AnswerProps): Answering {
  const [chosenKey, setChosenKey] = useState("");
  const press = useSinglePress(request.status);
  const chosen = scopes.find((scope) => keyOf(scope) === chosenKey) ?? scopes[0];
  const approve = press(() => callbacks.onApprove?.(chosen), request.status !== "waiting");

  return {
    chosen,
    choose: approve.isDisabled ? undefined : (scope) => setChosenKey(keyOf(scope)),
    approve,
    decline: press(() => callbacks.onDecline?.()),
    revoke: press(() => callbacks.onRevoke?.()),
  };
}
