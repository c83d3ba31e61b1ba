/*---
title: Refused
order: 3
guidance: >-
  A call that was stopped also gets a receipt, which names the rule that stopped it.
differs:
  reason: The rule that stopped it
---*/
"use client";

import type { ReactElement } from "react";
import { ActionReceipt, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const receipt: Receipt = {
  version: 1,
  id: "receipt-7f3a",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "billing.refund",
  text: "Refund $4,800 to Ada Okafor",
  resource: "Order 1042",
  purpose: "Resolve ticket 4821",
  input: { order: 1042, amount: 4800 },
  decision: "refused",
  reason: {
    code: "policy",
    text: "No refund may be over $2,000.",
    rule: { id: "refunds", file: "policy.yaml", line: 24 },
  },
  confirmation: null,
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "refused" },
  reversible: false,
};

export default function RefusedExample(): ReactElement {
  return <ActionReceipt receipt={receipt} />;
}
