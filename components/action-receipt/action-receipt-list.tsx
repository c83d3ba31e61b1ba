"use client";

import { useState, type ReactElement } from "react";
import { Unreadable } from "../shared/bands";
import { cx, gutter, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { createFormatter } from "../shared/messages";
import { Panel } from "../shared/panel";
import { useWarning } from "../shared/use-warning";
import { actionReceiptLabels } from "./labels";
import type { ActionReceiptListProps } from "./props";
import { readReceipt, type ReceiptView } from "./read-receipt";
import { ReceiptRow } from "./receipt-row";

const MOST_ANNOUNCED = 3;

interface ListedReceipt {
  key: string;
  view?: ReceiptView;
}

/** What an agent did and was refused, one line for each, opening into the whole receipt. */
export function ActionReceiptList(props: ActionReceiptListProps): ReactElement {
  const problems: string[] = [];
  const formatter = createFormatter(actionReceiptLabels, props, problems);
  const { t } = formatter;
  const isList = Array.isArray(props.receipts);
  if (!isList) problems.push("receipts is not an array, so an error is shown. Pass [] for none.");

  const keys = new Set<string>();
  const rows = (isList ? props.receipts : []).map((receipt, index): ListedReceipt => {
    const path = `receipts[${index}]`;
    const view = readReceipt(receipt, path, formatter, problems);
    const id = view?.id ?? path;
    if (keys.has(id)) problems.push(`${path}.id is repeated. Replace a receipt when it changes.`);
    const key = keys.has(id) ? path : id;
    keys.add(key);
    return { key, view };
  });
  useWarning("ActionReceiptList", problems);

  const changes = useChanges(rows);
  const count = t("count", { count: rows.length });
  const headingLevel = Number(props.headingLevel ?? 2);

  return (
    <Panel
      slot="action-receipt-list"
      status={isList ? (rows.length > 0 ? "ready" : "empty") : "error"}
      title={t("listTitle")}
      intro={
        rows.length > 0 && (
          <p data-slot="count" suppressHydrationWarning className={mutedText}>
            {count}
          </p>
        )
      }
      announcement={changes.length > MOST_ANNOUNCED ? count : changes.join("\n")}
      headingLevel={headingLevel}
      variant={props.variant}
      className={props.className}
    >
      {!isList && <Unreadable text={t("listErrorText")} />}
      {isList && rows.length === 0 && (
        <div data-slot="empty" className={cx(gutter, ruleAbove, "py-5")}>
          <p className={mediumText}>{t("emptyTitle")}</p>
          <p className={mutedText}>{t("emptyText")}</p>
        </div>
      )}
      {rows.length > 0 && (
        <ul role="list" aria-label={t("listTitle")} data-slot="receipts">
          {rows.map(({ key, view }) =>
            view ? (
              <ReceiptRow
                key={key}
                view={view}
                headingLevel={headingLevel + 1}
                isOpenAtFirst={key === props.defaultOpenId}
                onUndo={props.onUndo}
              />
            ) : (
              <li key={key} data-slot="receipt" className={cx(ruleAbove, "pt-4")}>
                <Unreadable text={t("errorText")} />
              </li>
            ),
          )}
        </ul>
      )}
    </Panel>
  );
}

/** The announcements of the receipts that were new or different at the latest change. */
function useChanges(rows: ListedReceipt[]): string[] {
  const now = new Map(rows.map(({ key, view }) => [key, view?.announcement]));
  const [last, setLast] = useState({ known: now, changes: [] as string[] });
  const changes = [...now].flatMap(([key, text]) =>
    text && last.known.get(key) !== text ? text : [],
  );
  if (changes.length > 0) setLast({ known: now, changes });
  return last.changes;
}
