/*---
title: Declining with a note
order: 11.5
guidance: >-
  With `allowDeclineNote`, the person can tell the agent why they decline. `onDecline` receives the
  note, and the declined request shows it.
scenes:
  writing:
    steps:
      - click: Add a note
      - fill: { role: textbox, name: Tell the agent why you decline }
        text: Offer a replacement first.
  declined:
    steps:
      - click: Add a note
      - fill: { role: textbox, name: Tell the agent why you decline }
        text: Offer a replacement first.
      - click: Decline
      - see: Note to the agent
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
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

export default function DeclineNoteExample(): ReactElement {
  const [request, setRequest] = useState(asked);

  return (
    <>
      <ApprovalRequest
        request={request}
        allowDeclineNote
        onApprove={() => setRequest({ ...asked, status: "approved" })}
        onDecline={(declineNote) =>
          setRequest({ ...asked, status: "declined", declinedBy: maya, declineNote })
        }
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
