/*---
title: Long list
order: 8
guidance: >-
  Auto rows after the sixth are hidden behind Show all, which says how many there are. Ask and never
  rows are always shown. With `showAllRows`, no row is hidden.
scenes:
  expanded:
    steps:
      - click: Show all (4 more)
      - see: Add an internal note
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
  { id: "help", tier: "auto", text: "Search help articles", toolId: "help.search" },
  {
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    toolId: "replies.draft",
    limit: "Saved for you, not sent",
  },
  { id: "track", tier: "auto", text: "Track a delivery", toolId: "shipping.track" },
  { id: "tag", tier: "auto", text: "Tag a ticket", toolId: "tickets.tag" },
  { id: "route", tier: "auto", text: "Pass a ticket to another team", toolId: "tickets.route" },
  { id: "stock", tier: "auto", text: "Check stock levels", toolId: "stock.read" },
  { id: "translate", tier: "auto", text: "Translate a message", toolId: "text.translate" },
  { id: "summary", tier: "auto", text: "Summarise a long thread", toolId: "tickets.summarise" },
  { id: "note", tier: "auto", text: "Add an internal note", toolId: "tickets.note" },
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
  { id: "export", tier: "never", text: "Export the customer list", toolId: "customers.export" },
  { id: "password", tier: "never", text: "Reset a password", toolId: "accounts.reset_password" },
  { id: "payout", tier: "never", text: "Change payout details", toolId: "billing.set_payout" },
  { id: "reviews", tier: "never", text: "Remove a review", toolId: "reviews.delete" },
  { id: "staff", tier: "never", text: "Add a staff member", toolId: "staff.create" },
];

export default function LongListExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        source={{ toolCount: 19, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
