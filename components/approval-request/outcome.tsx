import type { ReactElement, ReactNode } from "react";
import type { Party } from "../shared/action";
import { cx, gutter } from "../shared/classes";
import { asText } from "../shared/messages";
import { Notice } from "../shared/notice";
import { QuotedNote } from "../shared/quoted-note";
import { nameOf, textsOf } from "../shared/read-action";
import { Timed } from "../shared/timed";
import type { RequestView } from "./read-props";

/** What became of a request that is over. */
export function Outcome({ view }: { view: RequestView }): ReactElement | null {
  const words = wordsOf(view);
  if (!words) return null;
  const note = view.request.status === "declined" && asText(view.request.declineNote);
  return (
    <div data-slot="outcome" className={cx(gutter, "pb-4")}>
      <Notice
        {...view.look}
        title={words[0]}
        extra={note && <QuotedNote title={view.t("declineNote")} text={note} />}
      >
        {words[1]}
      </Notice>
    </div>
  );
}

/** "Approved by Maya Chen" or "Declined by Maya Chen", when the request says who. */
export function answeredBy({ request, t }: RequestView): string | undefined {
  const { status, approval, declinedBy } = request;
  const name = (party: Party) => ({ name: nameOf(party) ?? t("unnamed") });
  if (status === "approved" && approval) return t("approvedBy", name(approval.by));
  return status === "declined" && declinedBy ? t("declinedBy", name(declinedBy)) : undefined;
}

function wordsOf(view: RequestView): [title: string, text: ReactNode] | undefined {
  const { request, t, time } = view;
  const answer = answeredBy(view);
  const { approval, failure } = request;
  switch (request.status) {
    case "approved":
      return answer ? [answer, <Timed key="time" time={time(approval?.at)} />] : undefined;
    case "declined":
      return answer ? [answer, t("declinedText")] : [t("declinedTitle"), t("askAgain")];
    case "expired":
      return approval ? [t("ranOutTitle"), t("endedText")] : [t("unansweredTitle"), t("askAgain")];
    case "revoked":
      return [t("revokedTitle"), t("endedText")];
    case "failed":
      if (failure?.stage === "start") {
        const next = request.revocable ? undefined : t("askAgain");
        return [t("declinedTitle"), textsOf([failure.message, next]).join(" ")];
      }
      // A call that timed out fails too, and may have taken effect.
      return [t("failedTitle"), textsOf([failure?.message, t("failedText")]).join(" ")];
    default:
      return undefined;
  }
}
