/*---
title: A choice of scope
order: 5
guidance: >-
  If the policy allows it, an approval can cover similar actions for one purpose, until a set time.
  “This action only” is always first and selected. The person sees how to revoke before they answer.
scenes:
  purpose:
    steps:
      - focus: { role: radio, name: "This action only Once, exactly as shown. It asks again next time." }
      - press: ArrowDown
      - see: You can revoke it at any time.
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
};

export default function ScopeExample(): ReactElement {
  const [request, setRequest] = useState(asked);

  // Stands in for the guard, which reports each change of the request.
  async function approve(scope: ApprovalScope): Promise<void> {
    const { id, control, requestedAt: at } = request;
    const approval = {
      id,
      scope,
      control,
      by: maya,
      at,
      expiresAt: scope.kind === "purpose" ? scope.until : asked.expiresAt,
    };
    setRequest({ ...request, status: "working", approval });
    await new Promise((resolve) => setTimeout(resolve, 900));
    setRequest((now) =>
      now.status === "working"
        ? { ...now, status: "approved", approval, revocable: scope.kind === "purpose" }
        : now,
    );
  }

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={approve}
        onDecline={() => setRequest({ ...request, status: "declined" })}
        onRevoke={() => setRequest({ ...request, status: "revoked", revocable: false })}
      />
      {request !== asked && (
        // A request with a new id starts from the narrowest scope.
        <button
          type="button"
          data-demo
          onClick={() => setRequest({ ...asked, id: `request-${Date.now()}` })}
        >
          Start again
        </button>
      )}
    </>
  );
}
