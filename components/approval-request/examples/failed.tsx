/*---
title: Failed
order: 14
guidance: >-
  The person approved the call, and it failed. There is no retry button, because a new attempt needs
  a new request.
differs:
  notice: What went wrong
---*/
"use client";

import type { ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "failed",
  control: "confirm",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "billing.refund",
  text: "Refund $180 to Ada Okafor",
  input: { order: 1042, amount: 180 },
  preview: {
    money: { amount: 180, currency: "USD" },
    records: [{ name: "Order 1042", changes: [{ field: "Status", from: "Paid", to: "Refunded" }] }],
  },
  reason: {
    code: "policy",
    text: "Refunds up to $2,000 need your approval.",
    rule: { id: "refunds", file: "policy.yaml", line: 24 },
  },
  risks: ["money"],
  reversible: false,
  scopes: [{ kind: "action" }],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
  approval: {
    id: "request-1",
    scope: { kind: "action" },
    control: "confirm",
    by: { id: "user:maya", name: "Maya Chen" },
    at: "2026-12-01T09:31:00Z",
    expiresAt: "2026-12-01T09:41:00Z",
  },
  failure: { stage: "action", message: "The card that paid for this order has been closed." },
};

export default function FailedExample(): ReactElement {
  return <ApprovalRequest request={request} />;
}
