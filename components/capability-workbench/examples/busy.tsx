/*---
title: One row busy
order: 6
guidance: >-
  Only the row that is waiting for the host shows as busy. Every control still works, including that
  row's switch. This example passes plain props and does not use `useCapabilityWorkbench`. Your
  changes reset when you reload.
differs:
  row-busy: Only this row is busy
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityWorkbench, type WorkbenchRow } from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };

const items: WorkbenchRow<"skill">[] = [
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
    enabled: false,
    document: {
      name: "escalation",
      description: "Know when to hand a ticket to a person",
      body: "Hand over any threat or legal claim.",
    },
    request: { action: "disable", state: "pending", name: "escalation" },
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
];

export default function BusyExample(): ReactElement {
  const [call, setCall] = useState("");
  return (
    <>
      <CapabilityWorkbench
        kind="skill"
        status="ready"
        items={items}
        paths={{ global: "~/.agents/skills", project: `${desk.path}/.agents/skills` }}
        projects={[desk]}
        projectPath={desk.path}
        onProjectChange={(path) => setCall(`onProjectChange("${path}")`)}
        onToggle={({ id }, enabled) => setCall(`onToggle: ${id}, ${enabled}`)}
        onCreate={({ level }, { name }) => setCall(`onCreate: ${level}, ${name}`)}
        onUpdate={({ id }) => setCall(`onUpdate: ${id}`)}
        onDelete={({ id }) => setCall(`onDelete: ${id}`)}
        onReveal={(target) => setCall(`onReveal(${JSON.stringify(target)})`)}
        onRefresh={() => setCall("onRefresh()")}
      />
      <output data-demo>{call}</output>
    </>
  );
}
