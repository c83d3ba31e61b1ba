/*---
title: Tool ids
order: 11
guidance: >-
  `showToolIds` adds each row's tool id, for admins and auditors. The id is the least prominent
  line, and never replaces the row's text.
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
  { id: "prices", tier: "never", text: "Change a price", toolId: "catalog.set_price" },
];

export default function ToolIdsExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        showToolIds
        source={{ toolCount: 6, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
