/*---
title: An auto row
order: 1
guidance: >-
  The person can make the agent ask first, or stop it from doing this at all. Nothing changes until
  they press Save.
differs:
  default: The tier that the policy gives
scenes:
  focus:
    steps:
      - focus: { role: radio, name: Does on its own Default }
      - press: ArrowDown
  forced-colors:
    forcedColors: true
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

export default function AutoRowExample(): ReactElement {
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
