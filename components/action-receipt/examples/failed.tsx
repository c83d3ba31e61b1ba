/*---
title: Failed
order: 4
guidance: >-
  The call was allowed, ran and reported an error.
differs:
  result: The error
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
  text: "Refund $180 to Ada Okafor",
  resource: "Order 1042",
  purpose: "Resolve ticket 4821",
  input: { order: 1042, amount: 180 },
  decision: "allowed",
  reason: {
    code: "policy",
    text: "Refunds up to $2,000 need your approval.",
    rule: { id: "refunds", file: "policy.yaml", line: 24 },
  },
  confirmation: {
    by: { id: "user:maya", name: "Maya Chen" },
    control: "confirm",
    scope: "action",
    at: "2026-12-01T09:31:00Z",
    approvalId: "request-1",
  },
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "failed", message: "The card has been closed." },
  reversible: false,
};

export default function FailedExample(): ReactElement {
  return <ActionReceipt receipt={receipt} />;
}
