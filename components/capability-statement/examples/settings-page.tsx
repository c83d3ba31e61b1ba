/*---
title: Inside a settings page
order: 15
guidance: >-
  Once the agent is on, leave out `onEnable`, and the statement becomes a record of what it may do.
  Change opens the tier chooser, where the person can make a row stricter or take that choice back.
  Your changes reset when you reload.
minHeight: 520
scenes:
  changed:
    steps:
      - click: "Change: Draft a reply"
      - click: { role: radio, name: Never does }
      - focus: Save
      - press: Enter
      - see: Changed by you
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

export default function SettingsPageExample(): ReactElement {
  const [choices, setChoices] = useState<Record<string, Tier | undefined>>({});
  const [editing, setEditing] = useState<string>();

  // In an app, `buildStatement(agent, { choices })` does this on the server.
  const rows = capabilities.map((row) => {
    const tier = choices[row.id];
    return tier ? { ...row, tier, policyTier: row.tier } : row;
  });

  return (
    <>
      <div style={{ marginBlockEnd: 20 }}>
        <p style={{ margin: 0, color: "var(--upfront-text-muted)" }}>Settings / Agents</p>
        <h2 style={{ margin: 0, font: "600 1.5rem/2.25rem var(--upfront-font-sans)" }}>
          Support agent
        </h2>
        <p style={{ margin: 0 }}>On for everyone in the support inbox.</p>
      </div>
      <CapabilityStatement
        status="ready"
        capabilities={rows}
        headingLevel={3}
        source={{ toolCount: 5, generatedAt: "2026-12-01T09:30:00Z", changedBy: "Support admin" }}
        tierLabels={tierLabels}
        onEditPermissions={setEditing}
      />
      <TierChooser
        capability={rows.find((row) => row.id === editing)}
        tierLabels={tierLabels}
        onChoose={(id, tier) => setChoices({ ...choices, [id]: tier })}
        onClose={() => setEditing(undefined)}
      />
    </>
  );
}
