import type { ActionPanelProps } from "../shared/action-props";
import type { Receipt } from "./data";
import type { ActionReceiptLabels } from "./labels";

export interface ReceiptPanelProps extends ActionPanelProps {
  /**
   * Called once for a press of Undo, with the receipt's id. Return a promise to disable the button
   * until it settles. Without this callback, Undo is not shown.
   */
  onUndo?: (receiptId: string) => unknown;
  /**
   * The IANA zone that times are shown in.
   * @default "UTC"
   */
  timeZone?: string;
  /** Replaces any of the component's own text. */
  labels?: Partial<ActionReceiptLabels>;
}

export interface ActionReceiptProps extends ReceiptPanelProps {
  /** The receipt, as the guard stores it. Pass it again at each change. */
  receipt: Receipt;
}

export interface ActionReceiptListProps extends ReceiptPanelProps {
  /** The receipts, shown in this order and all at once. */
  receipts: readonly Receipt[];
  /** The receipt whose details are open at first. */
  defaultOpenId?: string;
}
