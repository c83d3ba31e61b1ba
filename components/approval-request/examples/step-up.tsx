/*---
title: Waiting, with an identity check
order: 3
guidance: >-
  Use this form for the riskiest actions. The button says that an identity check comes next. Your
  app runs that check, and the component never asks for a password.
differs:
  approve: The button names the check
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData, type ApprovalScope } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const asked: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "step-up",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [maya],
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

export default function StepUpExample(): ReactElement {
  const [request, setRequest] = useState(asked);

  // Stands in for the guard, which reports each change of the request.
  async function approve(scope: ApprovalScope): Promise<void> {
    const { id, control, requestedAt: at } = asked;
    const approval = { id, scope, control, by: maya, at, expiresAt: asked.expiresAt };
    setRequest({ ...asked, status: "verifying" });
    await new Promise((resolve) => setTimeout(resolve, 900));
    setRequest((now) =>
      now.status === "verifying" ? { ...now, status: "approved", approval } : now,
    );
  }

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={approve}
        onDecline={() => setRequest({ ...asked, status: "declined" })}
      />
      {request !== asked && (
        // A copy, so that this button stays and keeps the focus.
        <button type="button" data-demo onClick={() => setRequest({ ...asked })}>
          Start again
        </button>
      )}
    </>
  );
}
