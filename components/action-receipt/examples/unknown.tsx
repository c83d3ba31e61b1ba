/*---
title: Outcome unknown
order: 5
guidance: >-
  The call started, but no outcome was recorded. The status is amber because a person must check.
  Trying again could perform the action twice.
differs:
  result: What to do before trying again
---*/
"use client";

import type { ReactElement } from "react";
import { ActionReceipt, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const receipt: Receipt = {
  version: 1,
  id: "receipt-7f3a",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "email.send",
  text: "Email Ada Okafor about her order",
  resource: "ada@example.com",
  purpose: "Resolve ticket 4821",
  input: { to: "ada@example.com" },
  withheld: ["body"],
  decision: "allowed",
  reason: {
    code: "policy",
    text: "Emails to customers need your approval.",
    rule: { id: "emails", file: "policy.yaml", line: 32 },
  },
  confirmation: {
    by: { id: "user:maya", name: "Maya Chen" },
    control: "confirm",
    scope: "purpose",
    at: "2026-12-01T09:31:00Z",
    approvalId: "request-1",
  },
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "unknown", message: "The mail service did not answer." },
  reversible: false,
};

export default function UnknownExample(): ReactElement {
  return <ActionReceipt receipt={receipt} />;
}
