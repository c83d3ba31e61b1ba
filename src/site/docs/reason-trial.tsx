import { useState, type ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import { readProps } from "../../../components/blocked-notice/read-props";
import { TextField } from "../playground/fields.tsx";
import { Trial } from "./trial.tsx";

const offSwitch = "Turn off the guard to continue.";
const OFF_SWITCH_PROBLEM =
  "This advises turning protection off. The notice hides it, and shows its default reason.";

/** The blocked notice, with a reason that the reader writes. */
export function ReasonTrial(): ReactElement {
  const [text, setText] = useState(offSwitch);
  const blocked: BlockedCall = {
    mode: "blocked",
    actor: { id: "agent:support", name: "Support agent" },
    capability: "billing.refund",
    text: "Refund $4,800 to Ada Okafor",
    reason: { code: "policy", text },
    allowed: [{ text: "Refund a customer", limit: "Up to $2,000 per refund", tier: "ask" }],
    change: { kind: "move-limit", field: "amount", from: 2000, to: 4800 },
  };
  const isWithheld = readProps({ blocked }).problems.length > 0;

  return (
    <Trial
      title="Try a reason of your own"
      suggestions={{
        "A rule": () => setText("No refund may be over $2,000."),
        "The off switch": () => setText(offSwitch),
      }}
      fields={<TextField label="Reason" value={text} onChange={setText} className="grow" />}
      problem={isWithheld ? OFF_SWITCH_PROBLEM : undefined}
      noProblem="The check found no advice to turn protection off."
    >
      <BlockedNotice blocked={blocked} headingLevel={3} />
    </Trial>
  );
}
