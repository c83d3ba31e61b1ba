export { createFileStore, type FileStoreOptions } from "./file/file-store.ts";
export type { ReceiptStore } from "../policy/guard/store.ts";
export type {
  Receipt,
  ReceiptConfirmation,
  ReceiptStatus,
} from "../../components/action-receipt/data.ts";
export type {
  ActionSummary,
  ApprovalControl,
  JsonValue,
  Party,
  Reason,
  ReasonCode,
  RuleReference,
} from "../../components/shared/action.ts";
