/*---
title: The person's own choices
order: 6.6
guidance: >-
  A row that the person made stricter says so, and keeps its Change button even in the never tier.
  If they changed a row that no longer exists, a notice tells them.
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
    id: "draft",
    tier: "ask",
    text: "Draft a reply",
    limit: "Saved for you, not sent",
    policyTier: "auto",
    toolId: "replies.draft",
  },
  {
    id: "refund",
    tier: "never",
    text: "Refund a customer",
    limit: "Up to $2,000 per ticket",
    policyTier: "ask",
    toolId: "billing.refund",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

export default function ChoicesExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        unappliedChoices={[{ id: "email", tier: "never", text: "Email a customer" }]}
        source={{ toolCount: 4, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
