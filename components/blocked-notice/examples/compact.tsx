/*---
title: Compact
order: 30
guidance: >-
  Use this form in a conversation. It says what was stopped, why, and what is allowed. Details opens
  the rule and how to change it.
scenes:
  details:
    steps:
      - click: Details
      - see: What stopped it
---*/
"use client";

import { useState, type ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const rule = { id: "refunds", file: "policy.yaml", line: 24 };

const blocked: BlockedCall = {
  mode: "blocked",
  actor: { id: "agent:support", name: "Support agent" },
  capability: "billing.refund",
  text: "Refund $4,800 to Ada Okafor",
  reason: { code: "policy", text: "No refund may be over $2,000.", rule },
  allowed: [{ text: "Refund a customer", limit: "Up to $2,000 per refund", tier: "ask" }],
  change: { kind: "move-limit", field: "amount", from: 2000, to: 4800, rule },
};

export default function CompactExample(): ReactElement {
  // A new key stands in for a new message, which is announced as it arrives.
  const [message, setMessage] = useState(0);

  return (
    <div style={{ maxWidth: 420 }}>
      <BlockedNotice key={message} variant="compact" blocked={blocked} />
      <button type="button" data-demo onClick={() => setMessage(message + 1)}>
        Show it again
      </button>
    </div>
  );
}
