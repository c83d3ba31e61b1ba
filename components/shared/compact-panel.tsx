import { useId, useState, type ReactElement, type ReactNode } from "react";
import { cx, gutter, mediumText, mutedText, strongText, toneFill } from "./classes";
import type { Tone } from "./classes";
import { DisclosureButton } from "./disclosure";
import { Icon } from "./icon";
import type { Message, Translate } from "./messages";
import { Announcement, Heading, usePanel } from "./panel";
import { Space } from "./space";

const toneText: Record<Tone, string> = {
  auto: cx("text-(--upfront-auto)"),
  ask: cx("text-(--upfront-ask)"),
  never: cx("text-(--upfront-never)"),
  done: cx("text-(--upfront-done)"),
  neutral: cx("text-(--upfront-text-muted)"),
};

/** Lines a band up with the title, where there is room. */
export const compactIndent = cx("@sm:ms-[44px]");

interface CompactPanelProps {
  slot: string;
  status: string;
  look: { tone: Tone; icon: string };
  title: string;
  statusText: string;
  /** A few words after the status. */
  aside?: string;
  /** A quiet button beside Details. */
  action?: ReactNode;
  /** What stays in sight under the title. */
  children?: ReactNode;
  /** The bands that Details opens. */
  details: ReactNode;
  footer?: ReactNode;
  announcement: string;
  headingLevel: number;
  className?: string;
  t: Translate<{ details: Message }>;
}

/** A panel of two lines, for a conversation. It opens to the rest. */
export function CompactPanel(props: CompactPanelProps): ReactElement {
  const { look, title, t } = props;
  const { rootProps, titleProps } = usePanel(props);
  const detailsId = useId();
  const [isOpen, setIsOpen] = useState(false);

  return (
    // A group, since a long conversation would bury the page's landmarks under regions.
    <section {...rootProps} role="group" data-variant="compact">
      <div className="[--upfront-gutter:12px]">
        <div data-slot="header" className={cx(gutter, "flex items-start gap-[12px] py-3")}>
          <span
            data-slot="status-icon"
            className={cx("mt-1 rounded-(--upfront-radius-control) p-[8px]", toneFill[look.tone])}
          >
            <Icon path={look.icon} />
          </span>
          <div className="min-w-0 grow">
            <Heading
              {...titleProps}
              className={cx(
                strongText,
                // The usual ring would cross the status under it.
                "-mx-1 w-fit max-w-full rounded-(--upfront-radius-tag) px-1 focus-visible:outline-2 focus-visible:outline-offset-0 focus-visible:outline-(--upfront-focus)",
              )}
            >
              {title}
            </Heading>
            <div className="mt-0.5 flex flex-wrap items-start justify-between gap-x-4 gap-y-1">
              <p data-slot="byline" className={cx(mutedText, "min-w-0 grow basis-32")}>
                <span data-slot="status" className={cx(mediumText, toneText[look.tone], "me-1")}>
                  {props.statusText}
                </span>
                <Space />
                {props.aside && <span className="inline-block max-w-full">{props.aside}</span>}
              </p>
              <div className="-mx-2 -my-1.5 flex max-w-full flex-wrap">
                {props.action}
                <DisclosureButton
                  data-slot="details-toggle"
                  isOpen={isOpen}
                  controls={detailsId}
                  onClick={() => setIsOpen(!isOpen)}
                >
                  {t("details")}
                </DisclosureButton>
              </div>
            </div>
          </div>
        </div>
        {props.children && (
          <div
            data-slot="summary"
            className={cx(
              gutter,
              compactIndent,
              "-mt-1 grid grid-cols-1 gap-y-1 pb-3 text-(length:--upfront-size-small)",
            )}
          >
            {props.children}
          </div>
        )}
        <div id={detailsId} hidden={!isOpen} data-slot="details">
          {isOpen && props.details}
        </div>
        {props.footer}
      </div>
      <Announcement text={props.announcement} />
    </section>
  );
}
