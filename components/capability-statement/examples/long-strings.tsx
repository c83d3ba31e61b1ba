/*---
title: Very long strings
order: 13
guidance: >-
  No text is truncated. It wraps between words, and a word is split only if it is too long for its
  column.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityStatement, type Capability, type Sample } from "upfront-ui";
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
    text: "Look up orders, deliveries and returns across every regional warehouse and marketplace",
    toolId: "fulfilment.international.orders.lookup_by_customer_reference_or_tracking_number",
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    toolId: "billing.refund",
    limit:
      "Up to $2,000 per ticket and $10,000 a month, only to the original payment method, and only within 90 days of delivery",
  },
  {
    id: "forward",
    tier: "never",
    text: "Forward a ticket to escalations.international.marketplace.partners@example.com",
    toolId: "tickets.forward",
  },
];

const samples: Sample[] = [
  {
    id: "split",
    request:
      "The parcel came in three boxes, one was soaked through, and I would like my money back for that part only",
    steps: [
      {
        tier: "auto",
        text: "Look up the order and match each of the three boxes to its delivery record",
      },
      { tier: "ask", text: "Refund $212.40 for the items in the second box, to the original card" },
    ],
  },
];

export default function LongStringsExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={capabilities}
        samples={samples}
        defaultOpenSampleId="split"
        showToolIds
        source={{
          toolCount: 3,
          generatedAt: "2026-12-01T09:30:00Z",
          changedBy: "International marketplace support operations",
        }}
        tierLabels={tierLabels}
        onEnable={() => setCall("onEnable()")}
        onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
