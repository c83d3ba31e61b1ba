/*---
title: Opened from a statement
order: 4
guidance: >-
  By default the chooser is a modal dialog. After Save, the statement announces that the row moved,
  and focus returns to the row's Change button. Your changes reset when you reload.
minHeight: 520
scenes:
  open:
    steps:
      - click: "Change: Draft a reply"
      - see: Choose what the agent does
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
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    limit: "Saved for you, not sent",
    toolId: "replies.draft",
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

export default function DialogExample(): ReactElement {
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
        source={{ toolCount: 3, generatedAt: "2026-12-01T09:30:00Z" }}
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
