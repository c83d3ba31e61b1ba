import type { ActionPanelProps } from "../shared/action-props";
import type { BlockedCall } from "./data";
import type { BlockedNoticeLabels } from "./labels";

export interface BlockedNoticeProps extends ActionPanelProps {
  /** The stopped call, as the guard reports it. */
  blocked: BlockedCall;
  /**
   * The IANA time zone for the time when a total resets.
   * @default "UTC"
   */
  timeZone?: string;
  /** Replaces any of the component's own text. */
  labels?: Partial<BlockedNoticeLabels>;
}
