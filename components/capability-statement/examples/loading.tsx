/*---
title: Loading
order: 2
guidance: >-
  The tiers and the primary action are already in their final places, so nothing moves when the list
  arrives. Set `skeletonCounts` if your tiers don't have about three rows each.
differs:
  rows: Skeletons where the rows will be
  enable: Disabled, with the reason
scenes:
  loaded:
    steps:
      - click: Finish loading
      - see: Built from the 9 tools enabled here
  forced-colors:
    forcedColors: true
    steps:
      - focus: Enable agent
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

export default function LoadingExample(): ReactElement {
  const [call, setCall] = useState("");
  const [isLoading, setIsLoading] = useState(true);

  const toggle = () => {
    setIsLoading(!isLoading);
    setCall("");
  };

  return (
    <>
      <CapabilityStatement
        status={isLoading ? "loading" : "ready"}
        capabilities={isLoading ? [] : capabilities}
        source={{ toolCount: 9, generatedAt: "2026-12-01T09:30:00Z" }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <button type="button" data-demo onClick={toggle}>
        {isLoading ? "Finish loading" : "Load again"}
      </button>
      <output data-demo>{call}</output>
    </>
  );
}
