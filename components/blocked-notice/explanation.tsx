import type { ReactElement } from "react";
import { Facet, Facets } from "../shared/bands";
import { Code, CodeBlock } from "../shared/facts";
import { forkIcon, pencilIcon } from "../shared/icon";
import { asText } from "../shared/messages";
import { placeOf } from "../shared/read-action";
import { Alternatives } from "./alternatives";
import type { NoticeView } from "./read-props";

interface ExplanationProps {
  view: NoticeView;
  headingLevel: number;
}

/** What stopped the call, what is allowed instead, and the smallest change that would allow it. */
export function Explanation({ view, headingLevel }: ExplanationProps): ReactElement {
  const { blocked, mode, advice, t } = view;
  const skill = asText(blocked.skill?.name);
  const place = placeOf(blocked.reason?.rule) ?? asText(blocked.skill?.file);

  return (
    <Facets>
      <Facet
        slot="reason"
        {...view.look}
        title={t(`${mode}ReasonTitle`)}
        headingLevel={headingLevel}
      >
        <p>{view.reason}</p>
        {skill && <p data-slot="skill">{t("skill", { name: skill })}</p>}
        {place && (
          <p>
            <Code>{place}</Code>
          </p>
        )}
      </Facet>
      <Facet
        slot="allowed"
        tone="neutral"
        icon={forkIcon}
        title={t("allowedTitle")}
        headingLevel={headingLevel}
      >
        <Alternatives allowed={view.allowed} t={t} />
      </Facet>
      <Facet
        slot="change"
        tone="neutral"
        icon={pencilIcon}
        title={t("changeTitle")}
        headingLevel={headingLevel}
      >
        <p suppressHydrationWarning>{advice?.text ?? t("noChange")}</p>
        {advice?.code && (
          <div className="my-1.5">
            <CodeBlock slot="change-code">{advice.code}</CodeBlock>
          </div>
        )}
        {advice?.place && (
          <p>
            <Code>{advice.place}</Code>
          </p>
        )}
      </Facet>
    </Facets>
  );
}
