/*---
title: Skills
order: 1
minHeight: 520
guidance: >-
  One list shows both levels, global and project. The filter and the search narrow it. New skill
  adds to the level that the filter selects, and its tooltip says which. Your changes are saved in
  this browser.
differs:
  level-filter: The filter, with its counts
scenes:
  destination:
    steps:
      - click: { role: radio, name: Project 2 }
      - focus: New skill
      - see: Adds to the project Support desk
  searched:
    steps:
      - fill: { role: searchbox, name: Search }
        text: refund
      - see: Nothing matches
  created:
    steps:
      - click: New skill
      - fill: { role: textbox, name: Name }
        text: lost-parcels
      - fill: { role: textbox, name: Description }
        text: Trace a parcel that has not arrived
      - fill: { role: textbox, name: Instructions }
        text: Ask the carrier first.
      - click: Save
      - see: lost-parcels is saved.
  forced-colors:
    forcedColors: true
---*/
"use client";

import { useState, type ReactElement } from "react";
import {
  CapabilityWorkbench,
  createDemoHost,
  useCapabilityWorkbench,
  type WorkbenchItem,
} from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };
const trade = { name: "Trade orders", path: "~/shop/trade" };

const items: WorkbenchItem<"skill">[] = [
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
      allowedTools: ["orders.lookup"],
    },
  },
  {
    id: "holiday-returns",
    level: "project",
    projectPath: desk.path,
    enabled: false,
    document: {
      name: "holiday-returns",
      description: "Allow late returns for December orders",
      body: "Accept returns until 31 January.",
    },
  },
  {
    id: "bulk-quotes",
    level: "project",
    projectPath: trade.path,
    enabled: true,
    document: {
      name: "bulk-quotes",
      description: "Quote trade prices for 50 units or more",
      body: "Use this year's price list.",
    },
  },
];

export default function SkillsExample(): ReactElement {
  const [call, setCall] = useState("");
  const [canUndo, setCanUndo] = useState(false);
  const [host] = useState(() =>
    createDemoHost({
      kind: "skill",
      items,
      storageKey: "upfront-demo-skills",
      onChange: () => setCanUndo(false),
      onReveal: (target) => setCall(`reveal(${JSON.stringify(target)})`),
    }),
  );
  const workbench = useCapabilityWorkbench(host, { projects: [desk, trade] });

  const reset = () => {
    setCall("");
    host.reset();
    setCanUndo(true);
    workbench.onRefresh?.();
  };
  const undo = () => {
    host.undoReset();
    workbench.onRefresh?.();
  };

  return (
    <>
      <CapabilityWorkbench {...workbench} />
      <button
        type="button"
        data-demo
        onClick={({ detail: clicks }) => clicks < 2 && (canUndo ? undo() : reset())}
      >
        {canUndo ? "Bring my changes back" : "Start again"}
      </button>
      <output data-demo>{call}</output>
    </>
  );
}
