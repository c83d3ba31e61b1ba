/*---
title: Done, and final
order: 2
guidance: >-
  If the action can't be reversed, the receipt says so in place of Undo. With `undoByHand`, it says
  that someone must reverse it manually.
differs:
  note: A line in place of Undo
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
    control: "step-up",
    scope: "action",
    at: "2026-12-01T09:31:00Z",
    approvalId: "request-1",
  },
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "done", message: "Sent to the card ending 4242." },
  reversible: false,
};

export default function FinalExample(): ReactElement {
  return <ActionReceipt receipt={receipt} />;
}
