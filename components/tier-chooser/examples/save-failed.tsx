/*---
title: Saving fails
order: 5
guidance: >-
  If `onChoose` returns a promise, the chooser waits for it. Here it always rejects, so select
  another tier and press Save to see the error. The selection is kept.
scenes:
  failed:
    steps:
      - click: { role: radio, name: Never does }
      - click: Save
      - see: Try again, or cancel and check the list.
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
  tier: "auto",
  text: "Draft a reply",
  limit: "Saved for you, not sent",
  toolId: "replies.draft",
};

// Stands in for a request to a server that is down.
const saveChoice = (): Promise<void> =>
  new Promise((_, reject) => setTimeout(() => reject(new Error("Offline")), 600));

export default function SaveFailedExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <div style={{ maxWidth: 416, margin: "auto" }}>
      <TierChooser
        variant="card"
        capability={capability}
        tierLabels={tierLabels}
        onChoose={saveChoice}
        onClose={() => setCall("onClose()")}
      />
      <output data-demo>{call}</output>
    </div>
  );
}
