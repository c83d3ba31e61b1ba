export { ApprovalRequest } from "./approval-request";
export type {
  ActionPreview,
  Approval,
  ApprovalRequestData,
  ApprovalScope,
  ApprovalStatus,
  PreviewRecord,
  RiskFactor,
} from "./data";
export { approvalRequestLabels, type ApprovalRequestLabels } from "./labels";
export type { ApprovalRequestProps } from "./props";
