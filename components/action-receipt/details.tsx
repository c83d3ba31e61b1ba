import type { ReactElement } from "react";
import { Band, Facet, Facets } from "../shared/bands";
import { Byline } from "../shared/byline";
import { ExactCall } from "../shared/exact-call";
import { Code, Fact, Facts } from "../shared/facts";
import { ruleIcon, tierIcons } from "../shared/icon";
import { asText } from "../shared/messages";
import { QuotedNote } from "../shared/quoted-note";
import { actorOf, isOneOf, nameOf, placeOf } from "../shared/read-action";
import { Space } from "../shared/space";
import { Tag } from "../shared/tag";
import { Timed } from "../shared/timed";
import type { ReceiptView } from "./read-receipt";

const CONFIRMED_BY = {
  preview: "previewBy",
  confirm: "confirmBy",
  "step-up": "stepUpBy",
  review: "reviewBy",
} as const;

export function ReceiptByline({ view }: { view: ReceiptView }): ReactElement {
  const { receipt, t, time } = view;
  return (
    <Byline>
      <p>
        <Tag slot="status" {...view.look}>
          {t(view.status)}
        </Tag>
      </p>
      <Space />

      <p data-slot="actor">{actorOf(receipt, t)}</p>
      <Space />
      <Timed time={time(receipt.timestamp)} />
    </Byline>
  );
}

interface DetailsProps {
  view: ReceiptView;
  headingLevel: number;
}

/** The result, the reason, the confirmation and the call itself. */
export function Details({ view, headingLevel }: DetailsProps): ReactElement {
  const { receipt, id, status, t } = view;
  const isRefused = receipt.decision === "refused" || status === "refused";
  const message = asText(receipt.result?.message);
  const place = placeOf(receipt.reason?.rule);
  const isOnItsOwn = !receipt.confirmation && !isRefused;
  const note = isRefused && asText(receipt.declineNote);
  const declinedBy = isRefused && nameOf(receipt.declinedBy);

  return (
    <>
      <Facets>
        <Facet slot="result" {...view.look} title={t("resultTitle")} headingLevel={headingLevel}>
          {message && <p>{message}</p>}
          {!(message && status === "done") && <p>{t(`${status}Text`)}</p>}
        </Facet>
        <Facet
          slot="reason"
          tone="neutral"
          icon={ruleIcon}
          title={t(isRefused ? "refusedTitle" : "allowedTitle")}
          headingLevel={headingLevel}
        >
          <p>{asText(receipt.reason?.text) ?? t("noReason")}</p>
          {place && (
            <p>
              <Code>{place}</Code>
            </p>
          )}
        </Facet>
        <Facet
          slot="confirmation"
          tone={isOnItsOwn ? "auto" : "neutral"}
          icon={isOnItsOwn ? tierIcons.auto : tierIcons.ask}
          title={t(declinedBy ? "declinedTitle" : "confirmationTitle")}
          headingLevel={headingLevel}
        >
          {declinedBy ? (
            <p>{declinedBy}</p>
          ) : (
            <Confirmation view={view} otherwise={t(isOnItsOwn ? "unconfirmed" : "nobody")} />
          )}
          {note && <QuotedNote title={t("declineNote")} text={note} />}
        </Facet>
      </Facets>
      <Band slot="call" title={t("callTitle")} headingLevel={headingLevel}>
        <Facts>
          <Fact slot="resource" name={t("resource")}>
            {asText(receipt.resource)}
          </Fact>
          <Fact slot="purpose" name={t("purpose")}>
            {asText(receipt.purpose)}
          </Fact>
          <Fact slot="receipt-id" name={t("receiptId")}>
            {id && <Code>{id}</Code>}
          </Fact>
        </Facts>
        <ExactCall call={receipt} t={t} />
      </Band>
    </>
  );
}

function Confirmation({ view, otherwise }: { view: ReceiptView; otherwise: string }): ReactElement {
  const { t, time } = view;
  if (!view.receipt.confirmation) return <p>{otherwise}</p>;
  const { by, control, scope, at } = view.receipt.confirmation;
  const label = isOneOf(CONFIRMED_BY, control) ? CONFIRMED_BY[control] : "confirmBy";

  return (
    <>
      <p>{t(label, { name: nameOf(by) ?? t("unnamed") })}</p>
      <Timed time={time(at)} />
      {scope === "purpose" && <p>{t("forPurpose")}</p>}
    </>
  );
}
