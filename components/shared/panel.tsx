import {
  forwardRef,
  useId,
  useRef,
  type ComponentPropsWithoutRef,
  type ReactElement,
  type ReactNode,
  type RefCallback,
} from "react";
import { cx, focusRing, gutter, titleText } from "./classes";
import { allowFocus } from "./focus";
import type { HeadingLevel } from "./heading-level";
import { useFocusRescue } from "./use-focus-rescue";

interface HeadingProps extends ComponentPropsWithoutRef<"h2"> {
  level: number;
}

export const Heading = /* @__PURE__ */ forwardRef<HTMLHeadingElement, HeadingProps>(
  function Heading({ level, ...rest }, ref) {
    const Tag = `h${Math.min(Math.max(Math.trunc(level) || 1, 1), 6) as HeadingLevel}` as const;
    return <Tag {...rest} ref={ref} />;
  },
);

interface FrameProps {
  /** The pattern's name, which becomes the root's `data-slot`. */
  slot: string;
  status: string;
  headingLevel: number;
  variant?: "card" | "plain" | "compact";
  className?: string;
}

interface Frame {
  rootProps: ComponentPropsWithoutRef<"section"> & Record<`data-${string}`, string>;
  titleProps: HeadingProps & { ref: RefCallback<HTMLHeadingElement>; "data-slot": string };
}

/**
 * The frame that every pattern shares: a labelled layout container, whose title takes the focus
 * when the focused control is removed.
 */
export function usePanel(props: FrameProps): Frame {
  const titleId = useId();
  const title = useRef<HTMLHeadingElement | null>(null);

  return {
    rootProps: {
      "data-upfront": "",
      "data-slot": props.slot,
      "data-status": props.status,
      "aria-labelledby": titleId,
      ...useFocusRescue(title),
      className: cx(
        "@container relative w-full min-w-0 text-start font-(family-name:--upfront-font-sans) text-(length:--upfront-size-body) leading-(--upfront-leading-body) font-(weight:--upfront-weight-regular) wrap-break-word text-(--upfront-text)",
        // A size container has no width of its own, so a shrink-to-fit parent would crush it.
        "[contain-intrinsic-inline-size:280px]",
        // Browsers leave fills off paper, and with them the contrast of the text on top.
        "[print-color-adjust:exact] print:bg-(--upfront-surface)",
        props.variant !== "plain" &&
          "rounded-(--upfront-radius-panel) border border-(--upfront-border) bg-(--upfront-surface)",
        props.className,
      ),
    },
    titleProps: {
      level: props.headingLevel,
      ref: (element) => {
        title.current = allowFocus(element);
      },
      id: titleId,
      "data-slot": "title",
    },
  };
}

/** A panel's one live region, which is read out politely whenever it changes. */
export function Announcement({ text }: { text: string }): ReactElement {
  return (
    <p
      role="status"
      aria-live="polite"
      data-slot="announcement"
      suppressHydrationWarning
      className="sr-only"
    >
      {text}
    </p>
  );
}

interface PanelProps extends FrameProps {
  title: ReactNode;
  /** Stands under the title. */
  intro?: ReactNode;
  announcement: string;
  children: ReactNode;
}

export function Panel(props: PanelProps): ReactElement {
  const { rootProps, titleProps } = usePanel(props);
  const isCard = props.variant !== "plain";

  return (
    <section {...rootProps}>
      <div
        className={cx(
          isCard ? "[--upfront-gutter:16px] @lg:[--upfront-gutter:24px]" : "[--upfront-gutter:0px]",
        )}
      >
        <div data-slot="header" className={cx(gutter, "pb-4", isCard && "pt-4 @lg:pt-5")}>
          <Heading
            {...titleProps}
            className={cx("w-fit max-w-full rounded-(--upfront-radius-tag)", titleText, focusRing)}
          >
            {props.title}
          </Heading>
          {props.intro}
        </div>
        {props.children}
      </div>
      <Announcement text={props.announcement} />
    </section>
  );
}
