/*---
title: Declined
order: 11
guidance: >-
  Declining is a normal answer, so it is not red. The request stays readable as a record of what was
  asked.
---*/
"use client";

import type { ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "declined",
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

export default function DeclinedExample(): ReactElement {
  return <ApprovalRequest request={request} />;
}
