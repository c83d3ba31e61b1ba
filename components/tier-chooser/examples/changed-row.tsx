/*---
title: A row that the person changed
order: 3
guidance: >-
  Their own choice is selected. To take it back, they select the tier that is marked Default, and
  `onChoose` receives `undefined`.
differs:
  default: The way back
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
  id: "draft",
  tier: "never",
  text: "Draft a reply",
  limit: "Saved for you, not sent",
  policyTier: "auto",
  toolId: "replies.draft",
};

export default function ChangedRowExample(): ReactElement {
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
