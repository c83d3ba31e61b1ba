/*---
title: An answer on its way
order: 32
guidance: >-
  Pass `delivery` from the press until the server replies, so that the request does not say Running
  too early. In this example the answer is always lost, and the person is asked to answer again.
scenes:
  failed:
    steps:
      - click: Add a note
      - click: Approve
      - see: Answer again. The action will not run twice.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const request: ApprovalRequestData = {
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

export default function DeliveryExample(): ReactElement {
  const [delivery, setDelivery] = useState<"sending" | "failed">();

  // Stands in for a request to a server that is down.
  const send = (): void => {
    setDelivery("sending");
    setTimeout(() => setDelivery("failed"), 900);
  };

  return (
    <ApprovalRequest
      variant="compact"
      request={request}
      delivery={delivery}
      allowDeclineNote
      onApprove={send}
      onDecline={send}
    />
  );
}
