/*---
title: Sample stopped by a never step
order: 4
guidance: >-
  The agent stops at a never step, and the later steps are marked as not taken. Include one sample
  like this, so that people can see where the agent would stop.
scenes:
  forced-colors:
    forcedColors: true
    steps:
      - focus: Close this customer's account
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityStatement, type Capability, type Sample } from "upfront-ui";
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
  {
    id: "email",
    tier: "ask",
    text: "Email a customer",
    toolId: "email.send",
    limit: "From the support address",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

const samples: Sample[] = [
  {
    id: "close",
    request: "Close this customer's account",
    steps: [
      { tier: "auto", text: "Look up their open orders" },
      { tier: "ask", text: "Refund the last order" },
      { tier: "never", text: "Delete the account" },
      { tier: "ask", text: "Email a confirmation" },
    ],
  },
];

export default function SampleStoppedExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        samples={samples}
        defaultOpenSampleId="close"
        source={{ toolCount: 4, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
