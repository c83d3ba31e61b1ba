/*---
title: Compact
order: 30
guidance: >-
  Use this form in a conversation. It shows the amount, the scope and whether the action can be
  undone. After the person answers, it shrinks to two lines.
scenes:
  details:
    steps:
      - click: Details
      - see: Why it asks
  approved:
    steps:
      - focus: Approve
      - press: Enter
      - see: Approved by Maya Chen
  forced-colors:
    forcedColors: true
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData, type ApprovalScope } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const asked: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "confirm",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [maya],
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

export default function CompactExample(): ReactElement {
  const [request, setRequest] = useState(asked);

  // Stands in for the guard, which reports each change of the request.
  async function approve(scope: ApprovalScope): Promise<void> {
    const { id, control, requestedAt: at } = asked;
    const approval = { id, scope, control, by: maya, at, expiresAt: asked.expiresAt };
    setRequest({ ...asked, status: "working", approval });
    await new Promise((resolve) => setTimeout(resolve, 900));
    setRequest((now) =>
      now.status === "working" ? { ...now, status: "approved", approval } : now,
    );
  }

  return (
    <div style={{ maxWidth: 420 }}>
      <ApprovalRequest
        variant="compact"
        request={request}
        onApprove={approve}
        onDecline={() => setRequest({ ...asked, status: "declined", declinedBy: maya })}
      />
      {request !== asked && (
        <button type="button" data-demo onClick={() => setRequest({ ...asked })}>
          Start again
        </button>
      )}
    </div>
  );
}
