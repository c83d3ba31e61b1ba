/*---
title: Ready
order: 1
guidance: >-
  The three tiers are always in this order. Each row is one action with its limit. The last line
  says where the list came from.
differs:
  row: An action, with its limit under it
scenes:
  focus-change:
    steps:
      - focus: "Change: Refund a customer"
  focus-enable:
    steps:
      - focus: Enable agent
  changed:
    steps:
      - click: "Change: Refund a customer"
      - see: onEditPermissions("refund")
  enabled:
    steps:
      - click: Enable agent
      - see: onEnable()
      - hover: Enable agent
  sample-opened:
    steps:
      - click: Refund a damaged order
      - see: Refund $84.00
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
  { id: "help", tier: "auto", text: "Search help articles", toolId: "help.search" },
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
  {
    id: "cancel",
    tier: "ask",
    text: "Cancel an order",
    toolId: "orders.cancel",
    limit: "Only before it ships",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
  { id: "prices", tier: "never", text: "Change a price", toolId: "catalog.set_price" },
  { id: "export", tier: "never", text: "Export the customer list", toolId: "customers.export" },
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

export default function ReadyExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        samples={samples}
        source={{ toolCount: 9, generatedAt: "2026-12-01T09:30:00Z", changedBy: "Support admin" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
