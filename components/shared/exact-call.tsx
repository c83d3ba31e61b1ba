import { useId, useState, type ReactElement } from "react";
import type { ActionSummary } from "./action";
import type { CallLabels } from "./action-props";
import { CallFacts } from "./call-facts";
import { DisclosureButton } from "./disclosure";
import { Facts } from "./facts";
import type { Translate } from "./messages";

interface ExactCallProps {
  call: ActionSummary;
  t: Translate<CallLabels>;
}

/** A button that opens the tool's id and raw input. */
export function ExactCall({ call, t }: ExactCallProps): ReactElement {
  const id = useId();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <div>
      <DisclosureButton
        data-slot="exact-call"
        isOpen={isOpen}
        controls={id}
        onClick={() => setIsOpen(!isOpen)}
        className="-ms-2 -mb-1.5"
      >
        {t("exactCall")}
      </DisclosureButton>
      <div
        id={id}
        hidden={!isOpen}
        className="mt-3 rounded-(--upfront-radius-control) border border-(--upfront-border) px-3 py-2.5"
      >
        <Facts>
          <CallFacts call={call} t={t} />
        </Facts>
      </div>
    </div>
  );
}
