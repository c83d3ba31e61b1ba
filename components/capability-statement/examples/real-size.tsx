/*---
title: Thirty tools in twelve rows
order: 7.5
guidance: >-
  Tools that have the same tier, text and limit share one row. With `showToolIds`, a row lists all
  of its tools, and the exact rule behind a limit such as "Only to colleagues". Your changes reset
  when you reload.
scenes:
  tools:
    steps:
      - click: Show tools
      - see: "Exact rule: status is paid or packed"
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityStatement, TierChooser, type Capability, type Tier } from "upfront-ui";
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
    text: "Look up orders and deliveries",
    toolIds: ["orders.read", "orders.search", "orders.history", "shipping.track", "stock.read"],
  },
  {
    id: "tickets",
    tier: "auto",
    text: "Read tickets and help articles",
    toolIds: ["tickets.read", "tickets.search", "help.read", "help.search"],
  },
  {
    id: "sort",
    tier: "auto",
    text: "Tag, merge or reassign a ticket",
    toolIds: ["tickets.tag", "tickets.untag", "tickets.merge", "tickets.route"],
  },
  {
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    limit: "Saved for you, not sent",
    toolIds: ["replies.draft", "replies.edit"],
  },
  {
    id: "mail-team",
    tier: "auto",
    text: "Send an email",
    limit: "Only to colleagues",
    condition: "to, cc and bcc all end with @shop.example",
    toolIds: ["email.send", "email.reply", "email.forward"],
  },
  {
    id: "mail-others",
    tier: "ask",
    text: "Send an email",
    limit: "To anyone outside the shop",
    condition: "any other recipient",
    toolIds: ["email.send", "email.reply", "email.forward"],
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    limit: "Up to $2,000 per ticket",
    toolIds: ["billing.refund", "billing.credit"],
  },
  {
    id: "edit-order",
    tier: "ask",
    text: "Change or cancel an order",
    limit: "Only before it ships",
    condition: "status is paid or packed",
    toolIds: ["orders.edit", "orders.set_address", "orders.cancel"],
  },
  {
    id: "call",
    tier: "ask",
    text: "Book, move or cancel a call",
    toolIds: ["calls.book", "calls.move", "calls.cancel"],
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
  {
    id: "prices",
    tier: "never",
    text: "Change prices or discounts",
    toolIds: ["catalog.set_price", "catalog.set_discount"],
  },
  { id: "export", tier: "never", text: "Export the customer list", toolId: "customers.export" },
];

export default function RealSizeExample(): ReactElement {
  const [showToolIds, setShowToolIds] = useState(false);
  const [choices, setChoices] = useState<Record<string, Tier | undefined>>({});
  const [editing, setEditing] = useState<string>();

  // In an app, `buildStatement(agent, { choices })` does this on the server.
  const rows = capabilities.map((row) => {
    const tier = choices[row.id];
    return tier ? { ...row, tier, policyTier: row.tier } : row;
  });

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={rows}
        showToolIds={showToolIds}
        source={{ toolCount: 30, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEditPermissions={setEditing}
      />
      <TierChooser
        capability={rows.find((row) => row.id === editing)}
        tierLabels={tierLabels}
        onChoose={(id, tier) => setChoices({ ...choices, [id]: tier })}
        onClose={() => setEditing(undefined)}
      />
      <button type="button" data-demo onClick={() => setShowToolIds(!showToolIds)}>
        {showToolIds ? "Hide tools" : "Show tools"}
      </button>
    </>
  );
}
