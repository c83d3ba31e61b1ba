/*---
title: An ask row
order: 2
guidance: >-
  A person can never allow more than the policy does. The looser tier is disabled and says why.
differs:
  option: Disabled, with the reason
---*/
"use client";

import { useState, type ReactElement } from "react";
import { TierChooser, type Capability } from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
  auto: { title: "Does on its own", note: "Logged on the record" },
  ask: { title: "Asks you first", note: "Waits until you say yes" },
  never: { title: "Never does", note: "Not even if you ask" },
};

const capability: Capability = {
  id: "refund",
  tier: "ask",
  text: "Refund a customer",
  limit: "Up to $2,000 per ticket",
  toolId: "billing.refund",
};

export default function AskRowExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <div style={{ maxWidth: 416, margin: "auto" }}>
      <TierChooser
        variant="card"
        capability={capability}
        tierLabels={tierLabels}
        onChoose={(id, tier) => setCall(`onChoose("${id}", ${JSON.stringify(tier)})`)}
        onClose={() => setCall((before) => before || "onClose()")}
      />
      <output data-demo>{call}</output>
    </div>
  );
}
