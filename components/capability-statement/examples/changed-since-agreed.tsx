/*---
title: Changed since the person agreed
order: 6.2
guidance: >-
  After Refresh, the rows that are new or that allow more are marked, and the notice lists what was
  removed. A marked row is never hidden behind Show all.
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
  { id: "help", tier: "auto", text: "Search help articles", toolId: "help.search" },
  {
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    limit: "Saved for you, not sent",
    toolId: "replies.draft",
  },
  { id: "track", tier: "auto", text: "Track a delivery", toolId: "shipping.track" },
  { id: "tag", tier: "auto", text: "Tag a ticket", toolId: "tickets.tag" },
  { id: "route", tier: "auto", text: "Pass a ticket to another team", toolId: "tickets.route" },
  { id: "stock", tier: "auto", text: "Check stock levels", toolId: "stock.read" },
  { id: "note", tier: "auto", text: "Add an internal note", toolId: "tickets.note" },
  {
    id: "close",
    tier: "auto",
    text: "Close a ticket",
    sinceAgreed: "new",
    toolId: "tickets.close",
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    limit: "Up to $5,000 per ticket",
    sinceAgreed: "freer",
    toolId: "billing.refund",
  },
  {
    id: "email",
    tier: "ask",
    text: "Email a customer",
    limit: "From the support address",
    toolId: "email.send",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

export default function ChangedSinceAgreedExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        changes={{ removed: [{ id: "translate", text: "Translate a message" }] }}
        source={{ toolCount: 12, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
