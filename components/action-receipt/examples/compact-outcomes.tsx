/*---
title: Compact, in each outcome
order: 31
guidance: >-
  A compact receipt takes more than two lines only when the person has something to check.
---*/
"use client";

import type { ReactElement } from "react";
import { ActionReceipt, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const receipt = (
  id: string,
  capability: string,
  text: string,
  more?: Partial<Receipt>,
): Receipt => ({
  version: 1,
  id,
  actor: { id: "agent:support", name: "Support agent" },
  capability,
  text,
  decision: "allowed",
  reason: { code: "policy", text: "The policy allows it." },
  confirmation: null,
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "done" },
  ...more,
});

const receipts = [
  receipt("1", "orders.find", "Look up order 1042"),
  receipt("2", "email.send", "Email Ada Okafor about her order", { reversible: false }),
  receipt("3", "billing.refund", "Refund $180 to Ada Okafor", {
    decision: "refused",
    reason: { code: "declined", text: "A person declined it." },
    declinedBy: maya,
    result: { status: "refused" },
  }),
  receipt("4", "tickets.tag", "Tag ticket 4821 as damaged", {
    reversible: true,
    result: { status: "undone" },
    undo: { by: maya, at: "2026-12-01T09:45:00Z" },
  }),
  receipt("5", "orders.replace", "Send a replacement lamp", { result: { status: "unknown" } }),
];

export default function CompactOutcomesExample(): ReactElement {
  return (
    <div style={{ display: "grid", gap: 8, maxWidth: 420 }}>
      {receipts.map((it) => (
        <ActionReceipt key={it.id} variant="compact" receipt={it} />
      ))}
    </div>
  );
}
