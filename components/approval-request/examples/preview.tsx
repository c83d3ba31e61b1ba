/*---
title: Waiting, to preview
order: 2
guidance: >-
  This is the lightest form, for a change that is easy to reverse. The guard waits for Go ahead only
  if you set `holdPreviews`.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData, type ApprovalScope } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const asked: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "preview",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [maya],
  capability: "tickets.route",
  text: "Move 2 tickets to the billing team",
  input: { tickets: [4821, 4830], team: "billing" },
  preview: {
    records: [
      { name: "Ticket 4821", changes: [{ field: "Team", from: "Support", to: "Billing" }] },
      {
        name: "Ticket 4830",
        changes: [
          { field: "Team", from: "Support", to: "Billing" },
          { field: "Tag", to: "Double charge" },
        ],
      },
    ],
  },
  reason: {
    code: "policy",
    text: "Moving tickets is shown to you first.",
    rule: { id: "routing", file: "policy.yaml", line: 20 },
  },
  risks: [],
  reversible: true,
  scopes: [{ kind: "action" }],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function PreviewExample(): ReactElement {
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
