/*---
title: Verification failed
order: 7
guidance: >-
  The identity check failed, so the request is waiting again. The notice appears next to the buttons
  that the person last used.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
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
  failure: { stage: "verification", message: "That code has expired." },
};

export default function VerificationFailedExample(): ReactElement {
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
