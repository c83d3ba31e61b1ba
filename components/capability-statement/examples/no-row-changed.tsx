/*---
title: Updated, but no row changed
order: 6.4
guidance: >-
  A tool can change without changing any row, as when its server rewords a description. The notice
  says so, and the person does not have to search for a difference.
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
    limit: "Only for the open ticket",
    toolId: "orders.read",
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    limit: "Up to $2,000 per ticket",
    toolId: "billing.refund",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

export default function NoRowChangedExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        changes={{ noRowChanged: true }}
        source={{ toolCount: 3, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
