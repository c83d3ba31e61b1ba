/*---
title: Sample selected
order: 3
guidance: >-
  A request opens to show the steps that the agent would take, so the reader sees where it would
  wait for them. Only one sample is open at a time.
differs:
  steps: The steps, each with its tier
scenes:
  collapsed:
    steps:
      - click: Refund a damaged order
  switched:
    steps:
      - focus: Close this customer's account
      - press: Enter
      - see: Stops here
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
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    toolId: "replies.draft",
    limit: "Saved for you, not sent",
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
    id: "damaged",
    request: "Refund a damaged order",
    steps: [
      { tier: "auto", text: "Look up the order" },
      { tier: "auto", text: "Draft an apology" },
      { tier: "ask", text: "Refund $84.00" },
      { tier: "ask", text: "Email the customer" },
    ],
  },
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

export default function SampleSelectedExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        samples={samples}
        defaultOpenSampleId="damaged"
        source={{ toolCount: 5, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
