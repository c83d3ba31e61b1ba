/*---
title: Verifying
order: 6
guidance: >-
  The identity check or review is in progress. The primary action is disabled, with the reason next
  to it. The person can still decline.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "verifying",
  control: "step-up",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "billing.refund",
  text: "Refund $1,450 to Ada Okafor",
  input: { order: 1042, amount: 1450 },
  preview: {
    money: { amount: 1450, currency: "USD" },
    records: [{ name: "Order 1042", changes: [{ field: "Status", from: "Paid", to: "Refunded" }] }],
  },
  reason: {
    code: "policy",
    text: "Large refunds need an identity check.",
    rule: { id: "large-refunds", file: "policy.yaml", line: 28 },
  },
  risks: ["money"],
  reversible: false,
  scopes: [{ kind: "action" }],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function VerifyingExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={(scope) => setCall(`onApprove(${JSON.stringify(scope)})`)}
        onDecline={() => setCall("onDecline()")}
      />
      <output data-demo>{call}</output>
    </>
  );
}
