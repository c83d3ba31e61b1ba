import { useId, useState, type ReactElement } from "react";
import {
  cx,
  focusRing,
  gutter,
  mediumText,
  mutedText,
  ruleAbove,
  strongText,
} from "../shared/classes";
import { chevronIcon, Icon } from "../shared/icon";
import { Heading } from "../shared/panel";
import { useIsHydrated } from "../shared/use-is-hydrated";
import { foldedByDetails, FoldToggle, onlyWithoutScript } from "./fold";
import { filler, Line } from "./line";
import type { ReadSample, Statement } from "./read-props";
import { Step } from "./step";

interface SampleListProps {
  statement: Statement;
  headingLevel: number;
  skeletonSamples?: number;
  defaultOpenId?: string;
}

export function SampleList(props: SampleListProps): ReactElement | null {
  const { statement, headingLevel } = props;
  const { status, t } = statement;
  const id = useId();
  const [openKey, setOpenKey] = useState(props.defaultOpenId);

  const isLoading = status === "loading";
  const samples: ReadSample[] =
    isLoading && !statement.samples.length
      ? Array.from({ length: props.skeletonSamples ?? 0 }, (_, index) => ({
          key: `#${index}`,
          request: filler(16),
          steps: [],
        }))
      : statement.samples;
  if (!samples.length) return null;

  return (
    <div
      data-slot="samples"
      className={cx(gutter, ruleAbove, "grid grid-cols-1 gap-x-8 gap-y-3 py-5 @3xl:grid-cols-3")}
    >
      <div>
        <Heading level={headingLevel} id={id} data-slot="samples-title" className={strongText}>
          {t("samplesTitle")}
        </Heading>
        <Line slot="samples-note" text={t("samplesNote")} className={mutedText} />
      </div>
      <ul
        role="list"
        aria-labelledby={id}
        className="grid grid-cols-1 content-start gap-2 @3xl:col-span-2"
      >
        {samples.map((sample) => (
          <li
            key={sample.key}
            aria-hidden={isLoading || undefined}
            data-slot="sample"
            data-fold=""
            className="rounded-(--upfront-radius-control) border border-(--upfront-border)"
          >
            {isLoading ? (
              <Line
                slot="sample-request"
                text={sample.request}
                isLoading
                className={cx(mediumText, "py-2.5 ps-3 pe-9")}
              />
            ) : (
              <SampleDisclosure
                sample={sample}
                statement={statement}
                isOpen={sample.key === openKey}
                name={id}
                onToggle={(isOpen) =>
                  setOpenKey((open) =>
                    isOpen ? sample.key : open === sample.key ? undefined : open,
                  )
                }
              />
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface SampleDisclosureProps {
  sample: ReadSample;
  statement: Statement;
  isOpen: boolean;
  /** Shared by the samples of one statement. */
  name: string;
  onToggle: (isOpen: boolean) => void;
}

function SampleDisclosure(props: SampleDisclosureProps): ReactElement {
  const { statement, isOpen, onToggle } = props;
  const { request, steps } = props.sample;
  const stepsId = useId();
  const isHydrated = useIsHydrated();
  const stop = steps.findIndex((step) => step.tier === "never");

  return (
    <>
      {!isHydrated && <p className={cx(onlyWithoutScript, mediumText, "px-3 py-2.5")}>{request}</p>}
      <FoldToggle
        slot="sample-request"
        name={props.name}
        isOpen={isOpen}
        controls={stepsId}
        onToggle={onToggle}
        className={cx(
          mediumText,
          focusRing,
          "flex w-full cursor-pointer items-center gap-2 rounded-(--upfront-radius-control) px-3 py-2.5 text-start hover:bg-(--upfront-surface-sunken)",
        )}
      >
        <span className="min-w-0 grow">{request}</span>
        <Icon
          path={chevronIcon}
          className="size-4 text-(--upfront-text-muted) motion-safe:transition-transform [:is([aria-expanded=true],[open]>summary)>&]:rotate-180"
        />
      </FoldToggle>
      <ol
        role="list"
        id={stepsId}
        aria-label={request}
        hidden={!isOpen && isHydrated}
        data-slot="steps"
        className={cx(foldedByDetails, "px-3 pt-2")}
      >
        {steps.map((step, index) => (
          <Step key={index} step={step} index={index} stop={stop} statement={statement} />
        ))}
      </ol>
    </>
  );
}
