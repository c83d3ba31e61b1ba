import { useId, type ReactElement } from "react";
import { Footer } from "../shared/bands";
import { Button } from "../shared/button";
import { cx, gutter } from "../shared/classes";
import { warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { textsOf } from "../shared/read-action";
import { Timed } from "../shared/timed";
import type { RequestView } from "./read-props";
import { Scopes } from "./scopes";
import { useAnswer, type AnswerProps } from "./use-answer";

/** The choice of scope and the buttons. */
export function Answer({ view, callbacks }: AnswerProps): ReactElement {
  const { onApprove, onDecline, onRevoke } = callbacks;
  const { request, form, isOpen, isRevocable, t, time } = view;
  const { status, approval } = request;
  const noteId = useId();
  const { chosen, choose, approve, decline, revoke } = useAnswer({ view, callbacks });
  const scope = isOpen ? chosen : view.scopeInForce;

  const hasApprove = onApprove && (isOpen || (status === "working" && !!approval));
  const hasDecline = onDecline && isOpen;
  const hasRevoke = onRevoke && isRevocable;
  const note = noteOf(view) ?? (hasRevoke && t("revokeNote"));

  return (
    <>
      {scope && <Scopes view={view} scope={scope} onChoose={choose} canRevokeHere={!!onRevoke} />}
      <Retry view={view} />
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

/** Why a request is waiting again. */
export function Retry({ view: { request, check, t } }: { view: RequestView }): ReactElement | null {
  if (request.status !== "waiting" || !request.failure) return null;
  return (
    <div data-slot="retry" className={cx(gutter, "pb-4")}>
      <Notice tone="never" icon={warningIcon} title={t(`${check}Failed`)}>
        {textsOf([request.failure.message, t("retryText")]).join(" ")}
      </Notice>
    </div>
  );
}

function noteOf({ request: { status }, form, check, t }: RequestView): string | undefined {
  if (status === "waiting") return t(form === check ? `${check}Note` : "waitingNote");
  if (status === "verifying") return t(`${check}VerifyingNote`);
  return status === "working" ? t("workingNote") : undefined;
}
