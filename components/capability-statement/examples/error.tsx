/*---
title: Error
order: 7
guidance: >-
  The list could not be built. No rows or samples are shown, even if you pass them, because people
  would trust a placeholder list. With `onRefresh`, the notice offers a retry.
differs:
  notice: A notice in place of the list
  enable: Disabled, with the reason
scenes:
  retried:
    steps:
      - click: Try again
      - see: Built from the 3 tools enabled here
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
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    toolId: "billing.refund",
    limit: "Up to $2,000 per ticket",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

export default function ErrorExample(): ReactElement {
  const [call, setCall] = useState("");
  const [status, setStatus] = useState<StatementStatus>("error");
  const [hasRestarted, setHasRestarted] = useState(false);

  // Stands in for the request that rebuilds the list.
  useEffect(() => {
    if (status !== "loading") return;
    const timer = setTimeout(() => setStatus("ready"), 900);
    return () => clearTimeout(timer);
  }, [status]);

  const restart = () => {
    setStatus("error");
    setCall("");
    // The button stays from now on, so that it keeps the focus.
    setHasRestarted(true);
  };

  return (
    <>
      <CapabilityStatement
        status={status}
        capabilities={capabilities}
        source={{ toolCount: 3, generatedAt: "2026-12-01T09:30:00Z" }}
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
