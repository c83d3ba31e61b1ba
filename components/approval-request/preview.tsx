import type { ReactElement } from "react";
import { Band } from "../shared/bands";
import { cx, mediumText, mutedText, strongText, titleText } from "../shared/classes";
import { ExactCall } from "../shared/exact-call";
import { Code, Fact, Facts } from "../shared/facts";
import { arrowIcon, Icon } from "../shared/icon";
import { asText } from "../shared/messages";
import { formatNumber, itemsOf } from "../shared/read-action";
import { Space } from "../shared/space";
import type { PreviewRecord } from "./data";
import { InputFields } from "./input-fields";
import type { RequestView } from "./read-props";

function readPreview({ request, locale }: RequestView) {
  const { money } = request.preview ?? {};
  const amount =
    asText(money?.amount) && money && formatNumber(money.amount, locale, money.currency);
  const records = itemsOf(request.preview?.records);
  const recipients = itemsOf(request.preview?.recipients);
  const message = asText(request.preview?.message);
  const hasPreview = !!amount || !!message || records.length + recipients.length > 0;
  return { amount, records, recipients, message, hasPreview };
}

export function Preview({ view }: { view: RequestView }): ReactElement {
  const { request, t } = view;
  return (
    <Band slot="preview" title={t("previewTitle")} headingLevel={view.headingLevel}>
      <PreviewFacts view={view} />
      <ExactCall call={request} t={t} />
    </Band>
  );
}

interface PreviewFactsProps {
  view: RequestView;
  /** Leaves out the purpose. */
  isCompact?: boolean;
}

/** The money, records, recipients and message, in full. With none of those, the call's input. */
export function PreviewFacts({ view, isCompact }: PreviewFactsProps): ReactElement {
  const { request, t } = view;
  const { amount, records, recipients, message, hasPreview } = readPreview(view);
  const resource = asText(request.resource);

  return (
    <Facts isCompact={isCompact}>
      <Fact slot="amount" name={t("amount")}>
        {amount && (
          <bdi suppressHydrationWarning className={isCompact ? strongText : titleText}>
            {amount}
          </bdi>
        )}
      </Fact>
      <Fact slot="resource" name={t("resource")}>
        {!records.some(({ name }) => asText(name) === resource) && resource}
      </Fact>
      {records.map((record, index) => (
        <RecordFact key={index} record={record} view={view} />
      ))}
      <Fact slot="recipients" name={t("recipients", { count: recipients.length })}>
        {recipients.length > 0 && (
          <ul role="list">
            {recipients.map(({ name, address }, index) => (
              <li key={index}>
                <bdi className={cx(mediumText, "me-1")}>
                  {asText(name) ?? asText(recipients[index])}
                </bdi>
                <Space />

                {asText(address) && <Code>{`${address}`}</Code>}
              </li>
            ))}
          </ul>
        )}
      </Fact>
      <Fact slot="message" name={t("message")}>
        {message && (
          <blockquote
            dir="auto"
            className="border-s-2 border-(--upfront-auto) ps-3 whitespace-pre-wrap"
          >
            {message}
          </blockquote>
        )}
      </Fact>
      <Fact slot="purpose" name={t("purpose")}>
        {!isCompact && asText(request.purpose)}
      </Fact>
      {!hasPreview && <InputFields view={view} />}
    </Facts>
  );
}

function RecordFact(props: { record: PreviewRecord; view: RequestView }): ReactElement {
  const { t } = props.view;
  const name = asText(props.record.name) ?? asText(props.record) ?? t("unnamed");
  const changes = itemsOf(props.record.changes);
  if (changes.length === 0) {
    return (
      <Fact slot="record" name={t("record")}>
        {name}
      </Fact>
    );
  }

  return (
    <Fact slot="record" name={name}>
      <ul role="list" className="grid grid-cols-1 gap-y-1">
        {changes.map((change, index) => {
          const [from, to] = [asText(change.from), asText(change.to)];
          return (
            <li key={index} className="flex flex-wrap items-center gap-x-2 *:min-w-0">
              <span>{asText(change.field)}</span>
              <Space />

              {from && <bdi className="text-(--upfront-text-muted) line-through">{from}</bdi>}
              <Space />

              {from && to && (
                <>
                  <Icon
                    path={arrowIcon}
                    className="size-3 text-(--upfront-text-muted) rtl:-scale-x-100"
                  />
                  <span className="sr-only">{`${t("changedTo")} `}</span>
                </>
              )}
              {to && <bdi className={mediumText}>{to}</bdi>}
              <Space />

              {!(from && to) && (from || to) && (
                <span className={mutedText}>{t(to ? "added" : "removed")}</span>
              )}
            </li>
          );
        })}
      </ul>
    </Fact>
  );
}
