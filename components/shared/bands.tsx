// The horizontal bands that a panel is stacked from. All sit on the statement's three columns.
import type { ReactElement, ReactNode } from "react";
import { cx, gutter, mutedText, ruleAbove, strongText, toneFill, type Tone } from "./classes";
import { Icon, warningIcon } from "./icon";
import { Notice } from "./notice";
import { Heading } from "./panel";

interface BandProps {
  slot: string;
  title: string;
  titleId?: string;
  headingLevel: number;
  children: ReactNode;
}

/** A heading, with its content beside it where there is room. */
export function Band({ slot, title, titleId, ...props }: BandProps): ReactElement {
  return (
    <div
      data-slot={slot}
      className={cx(
        gutter,
        ruleAbove,
        "grid grid-cols-1 gap-x-8 gap-y-3 py-5 @3xl:grid-cols-3 @3xl:items-baseline",
      )}
    >
      <Heading level={props.headingLevel} id={titleId} className={strongText}>
        {title}
      </Heading>
      <div className="grid grid-cols-1 content-start gap-2 @3xl:col-span-2">{props.children}</div>
    </div>
  );
}

/** Three facets, side by side where there is room. */
export function Facets({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      data-slot="facets"
      className={cx(gutter, ruleAbove, "grid grid-cols-1 gap-x-8 gap-y-4 py-5 @3xl:grid-cols-3")}
    >
      {children}
    </div>
  );
}

interface FacetProps extends Omit<BandProps, "titleId"> {
  tone: Tone;
  icon: string;
}

/** One short answer, under an icon and a heading. */
export function Facet({ slot, tone, icon, title, ...props }: FacetProps): ReactElement {
  return (
    <div data-slot={slot} className="flex items-start gap-3">
      <span className={cx("mt-1 rounded-(--upfront-radius-control) p-[8px]", toneFill[tone])}>
        <Icon path={icon} />
      </span>
      <div className="min-w-0 grow">
        <Heading level={props.headingLevel} className={strongText}>
          {title}
        </Heading>
        <div className={mutedText}>{props.children}</div>
      </div>
    </div>
  );
}

/** The buttons, and a line or two about them. */
export function Footer(props: { actions?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div
      data-slot="footer"
      className={cx(gutter, ruleAbove, "flex flex-col gap-x-4 gap-y-3 py-4 @xl:flex-row")}
    >
      {props.actions && (
        <div className="flex shrink-0 flex-col gap-2 @sm:flex-row @sm:flex-wrap @xl:max-w-2/3 @xl:self-start">
          {props.actions}
        </div>
      )}
      <div className={cx(mutedText, "flex min-w-0 flex-col justify-center")}>{props.children}</div>
    </div>
  );
}

/** Shown in place of data that is not valid. */
export function Unreadable({ text }: { text: string }): ReactElement {
  return (
    <div className={cx(gutter, "pb-4")}>
      <Notice tone="never" icon={warningIcon} title={text} />
    </div>
  );
}
