export { ActionReceipt } from "./action-receipt";
export { ActionReceiptList } from "./action-receipt-list";
export type { Receipt, ReceiptConfirmation, ReceiptStatus } from "./data";
export { actionReceiptLabels, type ActionReceiptLabels } from "./labels";
export type { ActionReceiptListProps, ActionReceiptProps, ReceiptPanelProps } from "./props";
