import type { ReactElement } from "react";
import { Facet, Facets } from "../shared/bands";
import { Code } from "../shared/facts";
import { lockIcon, tierIcons, undoIcon, warningIcon } from "../shared/icon";
import { asText } from "../shared/messages";
import { isOneOf, placeOf, textsOf } from "../shared/read-action";
import type { RequestView } from "./read-props";

const RISKS = {
  money: "moneyRisk",
  external: "externalRisk",
  social: "socialRisk",
  sensitive: "sensitiveRisk",
} as const;

/**
 * Why it asks, the risk, and whether it can be undone. Colour is used only until it is answered.
 */
export function Stakes({ view }: { view: RequestView }): ReactElement {
  const { request, form, isOpen, headingLevel, reversibility: undo, t } = view;
  const place = placeOf(request.reason?.rule);
  // A risk that has no words here is still a risk, so it is shown as it came.
  const risks = textsOf(request.risks).map((risk) =>
    isOneOf(RISKS, risk) ? t(RISKS[risk]) : risk,
  );

  return (
    <Facets>
      <Facet
        slot="reason"
        tone={isOpen ? "ask" : "neutral"}
        icon={tierIcons.ask}
        title={t(form === "preview" ? "previewReasonTitle" : "reasonTitle")}
        headingLevel={headingLevel}
      >
        <p>{asText(request.reason?.text) ?? t("noReason")}</p>
        {place && (
          <p>
            <Code>{place}</Code>
          </p>
        )}
      </Facet>
      <Facet
        slot="risks"
        tone={isOpen && risks.length > 0 ? "never" : "neutral"}
        icon={warningIcon}
        title={t("riskTitle")}
        headingLevel={headingLevel}
      >
        <p>{risks.join(" ") || t("noRisk")}</p>
      </Facet>
      {undo && (
        <Facet
          slot="reversibility"
          tone={isOpen && undo === "irreversible" ? "never" : "neutral"}
          icon={undo === "reversible" ? undoIcon : lockIcon}
          title={t(`${undo}Title`)}
          headingLevel={headingLevel}
        >
          <p>{t(`${undo}Text`)}</p>
        </Facet>
      )}
    </Facets>
  );
}
