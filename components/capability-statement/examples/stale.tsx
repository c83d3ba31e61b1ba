/*---
title: Stale
order: 6
guidance: >-
  The tools changed after the list was built. Change and the primary action are disabled until the
  person presses Refresh. The new list then marks what changed.
differs:
  notice: The notice, with Refresh
  change: Change is disabled
  enable: Disabled, with the reason
scenes:
  refreshed:
    steps:
      - focus: Refresh
      - press: Enter
      - see: Built from the 5 tools enabled here
  forced-colors:
    forcedColors: true
---*/
"use client";

import { useEffect, useState, type ReactElement } from "react";
import { CapabilityStatement, type Capability, type StatementStatus } from "upfront-ui";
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
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

const added: Capability = {
  id: "cancel",
  tier: "ask",
  text: "Cancel an order",
  toolId: "orders.cancel",
  limit: "Only before it ships",
  sinceAgreed: "new",
};

export default function StaleExample(): ReactElement {
  const [call, setCall] = useState("");
  const [status, setStatus] = useState<StatementStatus>("stale");
  const [hasRestarted, setHasRestarted] = useState(false);
  const rows = status === "ready" ? [...capabilities, added] : capabilities;

  // Stands in for the request that rebuilds the list.
  useEffect(() => {
    if (status !== "loading") return;
    const timer = setTimeout(() => setStatus("ready"), 900);
    return () => clearTimeout(timer);
  }, [status]);

  const restart = () => {
    setStatus("stale");
    setCall("");
    // The button stays from now on, so that it keeps the focus.
    setHasRestarted(true);
  };

  return (
    <>
      <CapabilityStatement
        status={status}
        capabilities={rows}
        changes={status === "ready" ? { removed: [] } : undefined}
        source={{ toolCount: rows.length, generatedAt: "2026-12-01T09:30:00Z" }}
        onRefresh={() => setStatus("loading")}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      {(status === "ready" || hasRestarted) && (
        <button type="button" data-demo onClick={restart}>
          Start again
        </button>
      )}
      <output data-demo>{call}</output>
    </>
  );
}
