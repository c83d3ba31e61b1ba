/*---
title: No backing tool
order: 9
guidance: >-
  List the things that people will assume the agent can do, but that it can't. A never row with no
  `toolId` says "No tool connected", unless its `note` gives another reason.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityStatement, type Capability } from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
  auto: { title: "Does on its own", note: "Logged on the record" },
  ask: { title: "Asks you first", note: "Waits until you say yes" },
  never: { title: "Never does", note: "Not even if you ask" },
};

const capabilities: Capability[] = [
  {
    id: "orders",
    tier: "auto",
    text: "Look up an order",
    toolId: "orders.read",
    limit: "Only for the open ticket",
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    toolId: "billing.refund",
    limit: "Up to $2,000 per ticket",
  },
  { id: "call", tier: "never", text: "Phone a customer" },
  {
    id: "disputes",
    tier: "never",
    text: "Settle a card dispute",
    note: "Done by your billing team",
  },
];

export default function NoBackingToolExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        source={{ toolCount: 2, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
