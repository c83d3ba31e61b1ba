/*---
title: Expired
order: 12
guidance: >-
  A request that nobody answers is never approved. The component has no clock, so the guard reports
  when a request or an approval expires.
differs:
  notice: It expired, and has no buttons
---*/
"use client";

import type { ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "expired",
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
};

export default function ExpiredExample(): ReactElement {
  return <ApprovalRequest request={request} />;
}
