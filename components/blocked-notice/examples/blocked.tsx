/*---
title: Blocked by a rule
order: 1
guidance: >-
  The call did not run. The notice names the rule and says what is allowed. It suggests raising the
  limit only as far as this call needs.
differs:
  note: It did not run
  change: One limit to raise
scenes:
  forced-colors:
    forcedColors: true
---*/
"use client";

import type { ReactElement } from "react";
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

export default function BlockedExample(): ReactElement {
  return <BlockedNotice blocked={blocked} />;
}
