import { useId, useRef, useState, type ReactElement } from "react";
import { cx, focusRing, gutter, mediumText, mutedText, ruleAbove } from "../shared/classes";
import { DisclosureButton } from "../shared/disclosure";
import { allowFocus } from "../shared/focus";
import { Heading } from "../shared/panel";
import { useFocusRescue } from "../shared/use-focus-rescue";
import { Details, ReceiptByline } from "./details";
import type { ReceiptView } from "./read-receipt";
import { UndoButton, UndoFailure, UndoFooter } from "./undo";

interface ReceiptRowProps {
  view: ReceiptView;
  headingLevel: number;
  isOpenAtFirst: boolean;
  onUndo?: (receiptId: string) => unknown;
}

export function ReceiptRow(props: ReceiptRowProps): ReactElement {
  const { view, headingLevel, onUndo } = props;
  const { title: action, status, t } = view;
  const id = useId();
  const [isOpen, setIsOpen] = useState(props.isOpenAtFirst);
  // When Undo goes, the reader keeps their place in the list.
  const heading = useRef<HTMLHeadingElement | null>(null);
  const focusHandlers = useFocusRescue(heading);

  return (
    <li data-slot="receipt" data-status={status} className={ruleAbove}>
      <div
        {...focusHandlers}
        className={cx(
          gutter,
          "flex break-inside-avoid flex-wrap items-center gap-x-4 gap-y-1 py-3",
        )}
      >
        <div className="min-w-0 grow basis-72">
          <Heading
            level={headingLevel}
            ref={(element) => {
              heading.current = allowFocus(element);
            }}
            data-slot="receipt-text"
            className={cx("w-fit max-w-full rounded-(--upfront-radius-tag)", mediumText, focusRing)}
          >
            {action}
          </Heading>
          <ReceiptByline view={view} />
          {status === "unknown" && !isOpen && (
            <p className={cx(mutedText, "mt-1")}>{t("unknownText")}</p>
          )}
        </div>
        <div className="-mx-2 flex max-w-full flex-wrap gap-x-2">
          {onUndo && view.hasUndo && (
            <UndoButton
              view={view}
              onUndo={onUndo}
              variant="quiet"
              aria-label={t("undoAction", { action })}
            />
          )}
          <DisclosureButton
            data-slot="details-toggle"
            isOpen={isOpen}
            controls={id}
            aria-label={t("detailsOf", { action })}
            onClick={() => setIsOpen(!isOpen)}
          >
            {t("details")}
          </DisclosureButton>
        </div>
      </div>
      <UndoFailure view={view} />
      <div id={id} hidden={!isOpen} data-slot="details" className={cx(gutter, "pb-4")}>
        {isOpen && (
          <div className="rounded-(--upfront-radius-control) border border-(--upfront-border) [--upfront-gutter:12px] *:first:border-t-0 @lg:[--upfront-gutter:16px]">
            <Details view={view} headingLevel={headingLevel + 1} />
            <UndoFooter view={view} />
          </div>
        )}
      </div>
    </li>
  );
}
