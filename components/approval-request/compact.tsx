import { useId, type ReactElement } from "react";
import { Band } from "../shared/bands";
import { Button } from "../shared/button";
import { cx, gutter, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { CompactPanel, compactIndent } from "../shared/compact-panel";
import { ExactCall } from "../shared/exact-call";
import { Fact, Facts } from "../shared/facts";
import { Icon, lockIcon, undoIcon } from "../shared/icon";
import { asText } from "../shared/messages";
import { actorOf } from "../shared/read-action";
import { Timed } from "../shared/timed";
import { noteOf, Retry } from "./answer";
import { DeclineNote } from "./decline-note";
import { answeredBy, Outcome } from "./outcome";
import { Preview, PreviewFacts } from "./preview";
import type { RequestView } from "./read-props";
import { Revocation, ScopeOption, Scopes } from "./scopes";
import { Stakes } from "./stakes";
import { useAnswer, type AnswerProps } from "./use-answer";

interface CompactRequestProps extends AnswerProps {
  announcement: string;
  className?: string;
}

/**
 * While it waits, it shows everything that the person needs to decide. Once answered, it is two
 * lines.
 */
export function CompactRequest(props: CompactRequestProps): ReactElement {
  const { view, callbacks } = props;
  const { request, isOpen, t } = view;
  const id = asText(request.id);
  const mayHaveRun = request.status === "failed" && request.failure?.stage !== "start";

  return (
    <CompactPanel
      slot="approval-request"
      status={request.status}
      look={view.look}
      title={view.title}
      statusText={answeredBy(view) ?? view.statusText}
      action={view.isRevocable && callbacks.onRevoke && <Revoke key={id} {...props} />}
      details={isOpen ? <OpenDetails {...props} /> : <AnsweredDetails {...props} />}
      // The next request inherits neither a wider scope nor the focus on Approve.
      footer={isOpen && <CompactAnswer key={id} {...props} />}
      announcement={props.announcement}
      headingLevel={view.headingLevel - 1}
      className={props.className}
      t={t}
    >
      {isOpen ? <PreviewFacts view={view} isCompact /> : mayHaveRun && <p>{t("failedText")}</p>}
    </CompactPanel>
  );
}

function Revoke(props: AnswerProps): ReactElement {
  const { t } = props.view;
  const { revoke } = useAnswer(props);
  return (
    <Button variant="quiet" data-slot="revoke" aria-label={t("revoke")} {...revoke}>
      {t("revokeBrief")}
    </Button>
  );
}

function CompactAnswer(props: AnswerProps): ReactElement {
  const { view, callbacks } = props;
  const { request, scopes, form, delivery, reversibility, t } = view;
  const { chosen, choose, approve, decline, noteField } = useAnswer(props);
  const id = useId();
  const hasChoice = scopes.length > 1;

  return (
    <>
      {noteField && <DeclineNote {...noteField} className={cx(compactIndent, "-mt-2 pb-1.5")} />}
      {hasChoice && (
        <div
          role="radiogroup"
          data-slot="scopes"
          aria-label={t("scopeTitle")}
          aria-disabled={!choose || undefined}
          className={cx(
            gutter,
            ruleAbove,
            "grid grid-cols-1 gap-1 py-2.5 text-(length:--upfront-size-small)",
          )}
        >
          {scopes.map((scope, index) => (
            <ScopeOption
              key={index}
              name={id}
              view={view}
              scope={scope}
              isChosen={scope === chosen}
              onChoose={choose}
              isCompact
            />
          ))}
        </div>
      )}
      <Retry view={view} />
      <div
        data-slot="footer"
        className={cx(gutter, ruleAbove, "flex flex-wrap items-center gap-x-3 gap-y-2 py-2.5")}
      >
        <div id={id} data-slot="note" className={cx(mutedText, "min-w-0 grow-999 basis-30")}>
          {(request.status === "verifying" || delivery === "queued") && <p>{noteOf(view)}</p>}
          {reversibility && <Reversibility kind={reversibility} t={t} />}
          {!hasChoice && <p data-slot="scope">{t("actionScope")}</p>}
        </div>
        <div className="flex max-w-full grow flex-wrap gap-2 *:grow">
          {callbacks.onApprove && (
            <Button variant="primary" data-slot="approve" aria-describedby={id} {...approve}>
              {t(`${form}Approve`)}
            </Button>
          )}
          {callbacks.onDecline && (
            <Button data-slot="decline" {...decline}>
              {t("decline")}
            </Button>
          )}
        </div>
      </div>
    </>
  );
}

interface ReversibilityProps extends Pick<RequestView, "t"> {
  kind: NonNullable<RequestView["reversibility"]>;
}

function Reversibility({ kind, t }: ReversibilityProps): ReactElement {
  const isFinal = kind === "irreversible";
  return (
    <p
      data-slot="reversibility"
      className={cx(mediumText, "flex gap-1", isFinal && "text-(--upfront-never)")}
    >
      <Icon path={isFinal ? lockIcon : undoIcon} className="mt-[0.1875rem] size-3.5" />
      <span className="min-w-0">{t(`${kind}Title`)}</span>
    </p>
  );
}

function OpenDetails({ view, callbacks }: AnswerProps): ReactElement {
  const { request, scopes, t, time } = view;
  return (
    <>
      <Stakes view={view} />
      <Band slot="request" title={t("requestTitle")} headingLevel={view.headingLevel}>
        <Facts>
          <Fact slot="actor" name={t("askedBy")}>
            {actorOf(request, t)}
          </Fact>
          <Fact slot="purpose" name={t("purpose")}>
            {asText(request.purpose)}
          </Fact>
        </Facts>
        <div className={mutedText}>
          <Timed time={time(request.expiresAt)} say={(time) => t("lapses", { time })} />
          <Revocation
            view={view}
            scope={scopes.at(-1) ?? scopes[0]}
            canRevokeHere={!!callbacks.onRevoke}
          />
        </div>
        <ExactCall call={request} t={t} />
      </Band>
    </>
  );
}

function AnsweredDetails({ view, callbacks }: AnswerProps): ReactElement {
  return (
    <>
      <Outcome view={view} />
      <Preview view={view} />
      <Stakes view={view} />
      {view.scopeInForce && (
        <Scopes view={view} scope={view.scopeInForce} canRevokeHere={!!callbacks.onRevoke} />
      )}
    </>
  );
}
