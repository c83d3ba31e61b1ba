import type { Tone } from "../shared/classes";
import {
  checkIcon,
  clockIcon,
  questionIcon,
  tierIcons,
  undoIcon,
  warningIcon,
} from "../shared/icon";
import { asText, type Formatter } from "../shared/messages";
import { isOneOf } from "../shared/read-action";
import type { Receipt, ReceiptStatus } from "./data";
import type { ActionReceiptLabels } from "./labels";

const looks = (): Record<ReceiptStatus, { tone: Tone; icon: string }> => ({
  done: { tone: "done", icon: checkIcon },
  refused: { tone: "never", icon: tierIcons.never },
  failed: { tone: "never", icon: warningIcon },
  unknown: { tone: "ask", icon: questionIcon },
  undoing: { tone: "neutral", icon: clockIcon },
  undone: { tone: "neutral", icon: undoIcon },
});

/** A receipt that is safe to draw. */
export interface ReceiptView extends Formatter<ActionReceiptLabels> {
  receipt: Receipt;
  id?: string;
  title: string;
  status: ReceiptStatus;
  look: { tone: Tone; icon: string };
  /** Whether Undo is available or in progress. */
  hasUndo: boolean;
  /** Whether it is known to be irreversible. */
  isFinal: boolean;
  /** Set when the last undo failed, even with no message. */
  undoError?: string;
  announcement: string;
}

/** Returns undefined for an unknown version, whose fields could mean something else. */
export function readReceipt(
  receipt: Receipt,
  path: string,
  formatter: Formatter<ActionReceiptLabels>,
  problems: string[],
): ReceiptView | undefined {
  if (receipt?.version !== 1) {
    problems.push(
      `${path} is not a receipt of version 1, so it is shown as unreadable. Pass the guard's receipt as it is, or update the component.`,
    );
    return undefined;
  }

  const { t } = formatter;
  const given = receipt.result?.status;
  const status = isOneOf(looks(), given) ? given : "unknown";
  if (status !== given) {
    problems.push(`${path}.result.status "${asText(given)}" is shown as an unknown outcome.`);
  }
  const id = asText(receipt.id);
  if (!id) problems.push(`${path} has no id, so it has no Undo.`);
  if (!formatter.time(receipt.timestamp)) {
    problems.push(`${path}.timestamp is not an ISO time, and is left out.`);
  }

  const title = asText(receipt.text) ?? asText(receipt.capability) ?? t("untitled");
  const error = receipt.undo?.error;
  const undoError = status === "done" && error != null ? (asText(error) ?? "") : undefined;
  const canUndo = status === "done" && receipt.reversible === true && !receipt.undoByHand;
  return {
    ...formatter,
    receipt,
    id,
    title,
    status,
    look: looks()[status],
    hasUndo: !!id && (canUndo || status === "undoing"),
    isFinal: receipt.reversible != null && receipt.reversible !== true,
    undoError,
    announcement: t("announcement", {
      status: t(undoError === undefined ? status : "undoFailed"),
      action: title,
    }),
  };
}
