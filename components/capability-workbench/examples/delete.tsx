/*---
title: Delete asks twice
order: 4
guidance: >-
  The first press of Delete only changes its label to ask for a second press. The label changes back
  when the menu closes, or after five seconds. Here `armedFor` allows a minute, for people who need
  longer. Your changes reset when you reload.
scenes:
  armed:
    steps:
      - click: Actions for escalation, Global
      - click: { role: menuitem, name: Delete }
      - see: Press again to delete
  deleted:
    steps:
      - click: Actions for escalation, Global
      - click: { role: menuitem, name: Delete }
      - focus: { role: menuitem, name: Press again to delete }
      - press: Enter
      - see: escalation is deleted.
---*/
"use client";

import type { ReactElement } from "react";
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

export default function DeleteExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });
  return <CapabilityWorkbench {...workbench} armedFor={60_000} />;
}
