import { useId, type ReactElement } from "react";
import { Footer } from "../shared/bands";
import { Button } from "../shared/button";
import { cx, gutter, ruleAbove } from "../shared/classes";
import { warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { textsOf } from "../shared/read-action";
import { Timed } from "../shared/timed";
import { DeclineNote } from "./decline-note";
import type { RequestView } from "./read-props";
import { Scopes } from "./scopes";
import { useAnswer, type AnswerProps } from "./use-answer";

/** The choice of scope and the buttons. */
export function Answer({ view, callbacks }: AnswerProps): ReactElement {
  const { onApprove, onDecline, onRevoke } = callbacks;
  const { request, form, isOpen, isRevocable, t, time } = view;
  const { status, approval } = request;
  const noteId = useId();
  const { chosen, choose, approve, decline, revoke, noteField } = useAnswer({ view, callbacks });
  const scope = isOpen ? chosen : view.scopeInForce;

  const hasApprove = onApprove && (isOpen || (status === "working" && !!approval));
  const hasDecline = onDecline && isOpen;
  const hasRevoke = onRevoke && isRevocable;
  const note = noteOf(view) ?? (hasRevoke && t("revokeNote"));

  return (
    <>
      {scope && <Scopes view={view} scope={scope} onChoose={choose} canRevokeHere={!!onRevoke} />}
      <Retry view={view} />
      {noteField && <DeclineNote {...noteField} className={cx(ruleAbove, "py-2")} />}
      {note && (
        <Footer
          actions={
            (hasApprove || hasDecline || hasRevoke) && (
              <>
                {hasApprove && (
                  <Button
                    variant="primary"
                    data-slot="approve"
                    aria-describedby={noteId}
                    {...approve}
                  >
                    {t(`${form}Approve`)}
                  </Button>
                )}
                {hasDecline && (
                  <Button data-slot="decline" {...decline}>
                    {t("decline")}
                  </Button>
                )}
                {hasRevoke && (
                  <Button data-slot="revoke" {...revoke}>
                    {t("revoke")}
                  </Button>
                )}
              </>
            )
          }
        >
          <p id={noteId} data-slot="note" className="text-(--upfront-text)">
            {note}
          </p>
          {isOpen && <Timed time={time(request.expiresAt)} say={(time) => t("lapses", { time })} />}
        </Footer>
      )}
    </>
  );
}

/** Why the person has to answer again, if they do. */
export function retryOf(view: RequestView): { title: string; text: string } | undefined {
  const { request, delivery, check, t } = view;
  if (delivery === "failed") return { title: t("undeliveredTitle"), text: t("undeliveredText") };
  if (delivery || request.status !== "waiting" || !request.failure) return undefined;
  const text = textsOf([request.failure.message, t("retryText")]).join(" ");
  return { title: t(`${check}Failed`), text };
}

export function Retry({ view }: { view: RequestView }): ReactElement | null {
  const retry = retryOf(view);
  if (!retry) return null;
  return (
    <div data-slot="retry" className={cx(gutter, "pb-4")}>
      <Notice tone="never" icon={warningIcon} title={retry.title}>
        {retry.text}
      </Notice>
    </div>
  );
}

/** The line next to the buttons. */
export function noteOf(view: RequestView): string | undefined {
  const {
    request: { status },
    delivery,
    form,
    check,
    t,
  } = view;
  if (delivery) return t(delivery === "failed" ? "undeliveredNote" : `${delivery}Note`);
  if (status === "waiting") return t(form === check ? `${check}Note` : "waitingNote");
  if (status === "verifying") return t(`${check}VerifyingNote`);
  return status === "working" ? t("workingNote") : undefined;
}
