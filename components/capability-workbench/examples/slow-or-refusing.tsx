/*---
title: A slow or refusing host
order: 5
minHeight: 600
guidance: >-
  This host refuses every request at first. A switch flips at once, then flips back and says why.
  The editor keeps your text if a save is refused or you close it. Make the host slow to see one row
  become busy. Your changes reset when you reload.
scenes:
  switch-refused:
    steps:
      - click: { role: switch, name: "escalation, Global" }
      - see: escalation is still on.
  save-refused:
    steps:
      - click: Actions for escalation, Global
      - click: { role: menuitem, name: Edit }
      - fill: { role: textbox, name: Instructions }
        text: Hand over any request for personal data.
      - click: Save
      - see: escalation was not saved.
  draft-kept:
    steps:
      - click: New skill
      - fill: { role: textbox, name: Name }
        text: lost-parcels
      - click: Close
      - see: "Unsaved draft: New skill"
---*/
"use client";

import { useEffect, useState, type ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };

const host = createDemoHost({
  kind: "skill",
  items: [
    {
      id: "reply-tone",
      level: "global",
      enabled: true,
      document: {
        name: "reply-tone",
        description: "Write replies in the shop's plain, warm voice",
        body: "Use short sentences.",
      },
    },
    {
      id: "escalation",
      level: "global",
      enabled: true,
      document: {
        name: "escalation",
        description: "Know when to hand a ticket to a person",
        body: "Hand over any threat or legal claim.",
      },
    },
    {
      id: "refund-policy",
      level: "project",
      projectPath: desk.path,
      enabled: true,
      document: {
        name: "refund-policy",
        description: "Check an order against the 30-day refund rules",
        body: "Look up the order first.",
      },
    },
  ],
});

export default function SlowOrRefusingExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });
  const [isSlow, setIsSlow] = useState(false);
  const [refuses, setRefuses] = useState(true);

  useEffect(() => {
    host.behave({
      delay: isSlow ? 2000 : 0,
      refusal: refuses ? "Only an admin can change skills. Ask one for access." : undefined,
    });
  }, [isSlow, refuses]);

  return (
    <>
      <CapabilityWorkbench {...workbench} />
      <button type="button" data-demo onClick={() => setIsSlow(!isSlow)}>
        {isSlow ? "Make the host fast" : "Make the host slow"}
      </button>
      <button type="button" data-demo onClick={() => setRefuses(!refuses)}>
        {refuses ? "Make it accept" : "Make it refuse"}
      </button>
    </>
  );
}
