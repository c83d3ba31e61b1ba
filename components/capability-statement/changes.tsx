import type { ReactElement } from "react";
import { mediumText } from "../shared/classes";
import { checkIcon, pencilIcon, warningIcon } from "../shared/icon";
import { Notice } from "../shared/notice";
import { MARKS, type Statement } from "./read-props";

/** The heading of the notice about changes, which is also announced. */
export const changesTitle = ({ changes, t }: Statement): string | undefined =>
  changes && t(changes.noRowChanged ? "unchangedTitle" : "changesTitle");

/** Says how the list differs from the one that the person agreed to. */
export function ChangesNotice({ statement }: { statement: Statement }): ReactElement | null {
  const { changes, rows, t } = statement;
  if (!changes) return null;
  const counts = MARKS.flatMap((mark) => {
    const count = rows.filter((row) => row.sinceAgreed === mark).length;
    return count ? t(`${mark}Count`, { count }) : [];
  });

  return (
    <Notice
      tone={changes.noRowChanged ? "neutral" : "ask"}
      icon={changes.noRowChanged ? checkIcon : warningIcon}
      title={changesTitle(statement)}
      extra={<RowList slot="removed" title={t("removedTitle")} items={changes.removed} />}
    >
      {counts.join(" ") || t(changes.noRowChanged ? "unchangedText" : "nothingFreer")}
    </Notice>
  );
}

/** Lists the person's choices whose rows no longer exist. */
export function UnappliedNotice({ statement }: { statement: Statement }): ReactElement | null {
  const { unappliedChoices, titleOf, t } = statement;
  if (!unappliedChoices.length) return null;
  const items = unappliedChoices.map(({ row, tier }) =>
    t("unappliedChoice", { row, tier: titleOf(tier) }),
  );

  return (
    <Notice
      tone="ask"
      icon={pencilIcon}
      title={t("unappliedTitle", { count: items.length })}
      extra={<RowList slot="unapplied-choices" items={items} />}
    >
      {t("unappliedText")}
    </Notice>
  );
}

function RowList(props: { slot: string; title?: string; items: string[] }): ReactElement | null {
  if (!props.items.length) return null;
  return (
    <div data-slot={props.slot} className="mt-1 text-(--upfront-text)">
      {props.title && <p className={mediumText}>{props.title}</p>}
      <ul role="list" aria-label={props.title} className="list-disc ps-4">
        {props.items.map((item, index) => (
          <li key={index}>{item}</li>
        ))}
      </ul>
    </div>
  );
}
