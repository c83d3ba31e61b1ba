/*---
title: Done
order: 1
guidance: >-
  The receipt shows who did what, why it was allowed, who confirmed it and how it ended. It has Undo
  because this action can be reversed.
differs:
  status: Only Done is green
  undo: Undo
scenes:
  undone:
    steps:
      - focus: Undo
      - press: Enter
      - see: Undone by Maya Chen
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ActionReceipt, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };

const done: Receipt = {
  version: 1,
  id: "receipt-7f3a",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [maya],
  capability: "billing.credit",
  text: "Give Ada Okafor $25 of store credit",
  resource: "Ada Okafor's account",
  purpose: "Resolve ticket 4821",
  input: { customer: 311, amount: 25 },
  decision: "allowed",
  reason: {
    code: "policy",
    text: "Credit up to $100 needs your approval.",
    rule: { id: "credit", file: "policy.yaml", line: 28 },
  },
  confirmation: {
    by: maya,
    control: "confirm",
    scope: "action",
    at: "2026-12-01T09:31:00Z",
    approvalId: "request-1",
  },
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "done", message: "Her balance is now $25." },
  reversible: true,
};

export default function DoneExample(): ReactElement {
  const [receipt, setReceipt] = useState(done);

  // Stands in for the guard, which reports each change of the receipt.
  async function undo(): Promise<void> {
    const attempt = { by: maya, at: "2026-12-01T09:45:00Z" };
    setReceipt({ ...done, result: { status: "undoing" }, undo: attempt });
    await new Promise((resolve) => setTimeout(resolve, 900));
    setReceipt({ ...done, result: { status: "undone" }, undo: attempt });
  }

  return (
    <>
      <ActionReceipt receipt={receipt} onUndo={undo} />
      {receipt !== done && receipt.result.status !== "undoing" && (
        // A copy, so that this button stays and keeps the focus.
        <button type="button" data-demo onClick={() => setReceipt({ ...done })}>
          Start again
        </button>
      )}
    </>
  );
}
