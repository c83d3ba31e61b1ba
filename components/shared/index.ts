export type { Message } from "./messages";
export type { HeadingLevel } from "./heading-level";
export type { Tier } from "./tier";
export { isDisclaimer } from "./wording";
export type {
  ActionSummary,
  ApprovalControl,
  JsonValue,
  Party,
  Reason,
  ReasonCode,
  RuleReference,
} from "./action";
export type { ActionPanelProps, CallLabels } from "./action-props";
