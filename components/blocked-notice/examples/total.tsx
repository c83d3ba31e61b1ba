/*---
title: A total is used up
order: 31
guidance: >-
  Both forms say how much is left and when it resets, in the `locale` and `timeZone` that you pass.
---*/
"use client";

import type { ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const blocked: BlockedCall = {
  mode: "blocked",
  actor: { id: "agent:support", name: "Support agent" },
  capability: "billing.refund",
  text: "Refund $180 to Ada Okafor",
  reason: {
    code: "policy",
    text: "Refunds may come to $2,000 a day.",
    rule: { id: "refunds", file: "policy.yaml", line: 24 },
  },
  allowance: { remaining: 40, max: 2000, currency: "USD", resetsAt: "2026-12-02T00:00:00Z" },
  allowed: [{ text: "Refund a customer", limit: "Up to $2,000 a day", tier: "ask" }],
};

export default function TotalExample(): ReactElement {
  return (
    <div style={{ display: "grid", gap: 16 }}>
      <BlockedNotice blocked={blocked} />
      <div style={{ maxWidth: 420 }}>
        <BlockedNotice variant="compact" blocked={blocked} />
      </div>
    </div>
  );
}
