/*---
title: Revoked
order: 13
guidance: >-
  Revoking stops future calls. The notice says that it does not undo what already ran.
---*/
"use client";

import type { ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "revoked",
  control: "confirm",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "email.send",
  text: "Email Ada Okafor about her order",
  input: { to: "ada@example.com", template: "replacement" },
  preview: {
    recipients: [{ name: "Ada Okafor", address: "ada@example.com" }],
    message: "Hello Ada, a new lamp is on its way and should reach you on Friday.",
  },
  reason: {
    code: "policy",
    text: "Emails to customers need your approval.",
    rule: { id: "emails", file: "policy.yaml", line: 32 },
  },
  risks: ["external", "social"],
  reversible: false,
  scopes: [
    { kind: "action" },
    { kind: "purpose", purpose: "Resolve ticket 4821", until: "2026-12-01T10:30:00Z" },
  ],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
  approval: {
    id: "request-1",
    scope: { kind: "purpose", purpose: "Resolve ticket 4821", until: "2026-12-01T10:30:00Z" },
    control: "confirm",
    by: { id: "user:maya", name: "Maya Chen" },
    at: "2026-12-01T09:31:00Z",
    expiresAt: "2026-12-01T10:30:00Z",
  },
};

export default function RevokedExample(): ReactElement {
  return <ApprovalRequest request={request} />;
}
