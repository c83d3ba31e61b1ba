export { BlockedNotice } from "./blocked-notice";
export type { AllowedAlternative, BlockedCall, NarrowestChange } from "./data";
export { blockedNoticeLabels, type BlockedNoticeLabels } from "./labels";
export type { BlockedNoticeProps } from "./props";
