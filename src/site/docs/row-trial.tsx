import { useState, type ReactElement } from "react";
import { CapabilityStatement, type Capability, type Tier } from "upfront-ui";
import { SelectField, TextField, TIER_NAMES } from "../playground/fields.tsx";
import { findRowProblem } from "./row-verdict.ts";
import { Trial } from "./trial.tsx";

const tierLabels = {
  auto: { title: "Does on its own", note: "Logged on the record" },
  ask: { title: "Asks you first", note: "Waits until you say yes" },
  never: { title: "Never does", note: "Not even if you ask" },
};

const otherRows: Capability[] = [
  { id: "orders", tier: "auto", text: "Look up an order", toolId: "orders.read" },
  { id: "email", tier: "ask", text: "Email a customer", toolId: "email.send" },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

const disclaimer = { text: "You are responsible for all refunds", limit: "" };
const behaviour = { text: "Refund a customer", limit: "Up to $2,000 per ticket" };

/** The statement, with one row that the reader writes. */
export function RowTrial(): ReactElement {
  const [{ text, limit }, setWords] = useState(disclaimer);
  const [tier, setTier] = useState<Tier>("ask");
  const row = { id: "yours", tier, text, limit, toolId: "billing.refund" };

  return (
    <Trial
      title="Try a row of your own"
      suggestions={{
        "A behaviour": () => setWords(behaviour),
        "A disclaimer": () => setWords(disclaimer),
        "A vague verb": () => setWords({ text: "Manage saved replies", limit: "" }),
      }}
      fields={
        <>
          <TextField
            label="Action"
            value={text}
            onChange={(text) => setWords({ text, limit })}
            className="grow-3 basis-56"
          />
          <TextField
            label="Limit"
            value={limit}
            onChange={(limit) => setWords({ text, limit })}
            className="grow-2 basis-40"
          />
          <SelectField label="Tier" value={tier} onChange={setTier} options={TIER_NAMES} />
        </>
      }
      problem={findRowProblem(text, limit)}
      noProblem="The checks found no problem. They can't tell whether this is the worst thing the tool does."
    >
      <CapabilityStatement
        status="ready"
        headingLevel={3}
        capabilities={[row, ...otherRows]}
        tierLabels={tierLabels}
        source={{ toolCount: 4, generatedAt: "2026-12-01T09:30:00Z" }}
      />
    </Trial>
  );
}
