import type { ReactElement } from "react";
import { warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import type { CheckedItem, Words } from "./read-props";
import type { WorkbenchRequest } from "./types";

interface RefusalNoticeProps {
  request?: WorkbenchRequest;
  /** The rows that the project, the filter and the search leave. */
  listed: readonly CheckedItem[];
  t: Words;
}

/** Shows a refusal whose row is no longer listed. A refused save is shown next to its draft. */
export function RefusalNotice({ request, listed, t }: RefusalNoticeProps): ReactElement | null {
  if (request?.state !== "refused" || request.action === "save") return null;
  const { action, name, reason } = request;
  const isOnRow = listed.some(
    (row) => row.name === name && row.request?.state === "refused" && row.request.action === action,
  );
  if (isOnRow) return null;
  return (
    <Notice tone="never" icon={warningIcon} title={t(`${action}Refused`, { name })}>
      {reason ?? t("noReason")}
    </Notice>
  );
}
