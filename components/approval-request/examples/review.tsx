/*---
title: Waiting, for review
order: 4
guidance: >-
  A second person must also approve, so the button says Send for review. Send the request, then
  answer as the reviewer.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };
const jonas = { id: "user:jonas", name: "Jonas Weber" };

const asked: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "review",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [maya],
  capability: "billing.refund",
  text: "Refund 12 late orders",
  input: { batch: "late-november", amount: 1920 },
  preview: {
    money: { amount: 1920, currency: "USD" },
    records: [
      { name: "Late November", changes: [{ field: "12 orders", from: "Paid", to: "Refunded" }] },
    ],
  },
  reason: {
    code: "policy",
    text: "Batch refunds need a second person.",
    rule: { id: "batches", file: "policy.yaml", line: 36 },
  },
  risks: ["money", "social"],
  reversible: false,
  scopes: [{ kind: "action" }],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function ReviewExample(): ReactElement {
  const [request, setRequest] = useState(asked);
  const isWithReviewer = request.status === "verifying";

  // Stands in for the reviewer, who would answer on a screen of their own.
  function agree(): void {
    const { id, control, requestedAt: at, expiresAt } = asked;
    setRequest({
      ...asked,
      status: "approved",
      approval: { id, scope: { kind: "action" }, control, by: jonas, at, expiresAt },
    });
  }

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={() => setRequest({ ...asked, status: "verifying" })}
        onDecline={() => setRequest({ ...asked, status: "declined" })}
      />
      {request !== asked && (
        // One button, and a copy of the request, so that it stays and keeps the focus.
        <button
          type="button"
          data-demo
          onClick={({ detail: clicks }) => {
            if (clicks > 1) return;
            if (isWithReviewer) agree();
            else setRequest({ ...asked });
          }}
        >
          {isWithReviewer ? "Agree as Jonas Weber, the reviewer" : "Start again"}
        </button>
      )}
    </>
  );
}
