/*---
title: Working, from a preview
order: 9
guidance: >-
  With the `preview` control, the guard does not wait for an answer by default. The request is shown
  while the call runs, and has no buttons. It ends as “Went ahead”, because nobody approved it.
---*/
"use client";

import type { ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "working",
  control: "preview",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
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

export default function PreviewRunningExample(): ReactElement {
  return <ApprovalRequest request={request} />;
}
