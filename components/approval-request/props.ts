import type { ActionPanelProps } from "../shared/action-props";
import type { ApprovalRequestData, ApprovalScope } from "./data";
import type { ApprovalRequestLabels } from "./labels";

export interface ApprovalRequestProps extends ActionPanelProps {
  /** The request, as the guard reports it. Pass it again at each change. */
  request: ApprovalRequestData;
  /**
   * Called once for a press of the primary action, with the chosen one of `request.scopes`. Return
   * a promise to disable the buttons until it settles. Without this callback, the button is not
   * shown.
   */
  onApprove?: (scope: ApprovalScope) => unknown;
  /**
   * Called by Decline, which is shown while the request is waiting or verifying. It receives the
   * person's note, if they wrote one.
   */
  onDecline?: (note?: string) => unknown;
  /**
   * Lets the person add a note of up to 500 characters when they decline. Turn it on only if
   * `onDecline` passes the note on.
   * @default false
   */
  allowDeclineNote?: boolean;
  /**
   * What has happened to the person's answer on its way to the server. It is read only while the
   * request is waiting. `"sending"` and `"queued"` disable the buttons. Use `"queued"` when answers
   * are sent together and others are still missing. `"failed"` asks the person to answer again.
   */
  delivery?: "sending" | "queued" | "failed";
  /** Called by Revoke, which is shown while `request.revocable` is true. */
  onRevoke?: () => unknown;
  /**
   * The IANA zone that times are shown in.
   * @default "UTC"
   */
  timeZone?: string;
  /** Replaces any of the component's own text. */
  labels?: Partial<ApprovalRequestLabels>;
}
