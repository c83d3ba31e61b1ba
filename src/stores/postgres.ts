export { createPostgresStore } from "./postgres/postgres-store.ts";
export { postgresTablesSql } from "./postgres/tables.ts";
export type { PostgresClient } from "./postgres/connection.ts";
export type {
  GuardStore,
  ReceiptPage,
  ReceiptQuery,
  ReceiptStore,
  StoreEntry,
} from "../policy/guard/store.ts";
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
