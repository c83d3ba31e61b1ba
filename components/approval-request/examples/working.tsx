/*---
title: Working
order: 8
guidance: >-
  The approved call is running, so the status is violet, the colour of the auto tier. The primary
  action is disabled but stays in place, so it keeps the focus.
differs:
  status: Violet while it runs
  approve: Disabled, and still in place
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "working",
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
};

export default function WorkingExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={(scope) => setCall(`onApprove(${JSON.stringify(scope)})`)}
      />
      <output data-demo>{call}</output>
    </>
  );
}
