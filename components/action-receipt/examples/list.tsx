/*---
title: A list
order: 9
guidance: >-
  Each action has one line, in the order that you pass. Details opens the whole receipt. People
  can press Undo without opening it.
scenes:
  open:
    steps:
      - focus: "Details: Refund $180 to Ada Okafor"
      - press: Enter
      - see: Who confirmed
  undone:
    steps:
      - focus: "Undo: Tag ticket 4821 as damaged goods"
      - press: Enter
      - see: Start again
  forced-colors:
    forcedColors: true
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ActionReceiptList, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const maya = { id: "user:maya", name: "Maya Chen" };
const common = {
  version: 1,
  actor: { id: "agent:support", name: "Support agent" },
  purpose: "Resolve ticket 4821",
} as const;

const recorded: Receipt[] = [
  {
    ...common,
    id: "receipt-4",
    capability: "email.send",
    text: "Email Ada Okafor about her order",
    resource: "ada@example.com",
    input: { to: "ada@example.com" },
    withheld: ["body"],
    decision: "allowed",
    reason: {
      code: "policy",
      text: "Emails to customers need your approval.",
      rule: { id: "emails", file: "policy.yaml", line: 32 },
    },
    confirmation: {
      by: maya,
      control: "confirm",
      scope: "purpose",
      at: "2026-12-01T09:31:00Z",
      approvalId: "request-1",
    },
    timestamp: "2026-12-01T09:38:00Z",
    result: { status: "unknown", message: "The mail service did not answer." },
    reversible: false,
  },
  {
    ...common,
    id: "receipt-3",
    capability: "billing.refund",
    text: "Refund $4,800 to Ada Okafor",
    resource: "Order 1042",
    input: { order: 1042, amount: 4800 },
    decision: "refused",
    reason: {
      code: "policy",
      text: "No refund may be over $2,000.",
      rule: { id: "refunds", file: "policy.yaml", line: 24 },
    },
    confirmation: null,
    timestamp: "2026-12-01T09:35:00Z",
    result: { status: "refused" },
    reversible: false,
  },
  {
    ...common,
    id: "receipt-2",
    capability: "billing.refund",
    text: "Refund $180 to Ada Okafor",
    resource: "Order 1042",
    input: { order: 1042, amount: 180 },
    decision: "allowed",
    reason: {
      code: "policy",
      text: "Refunds up to $2,000 need your approval.",
      rule: { id: "refunds", file: "policy.yaml", line: 24 },
    },
    confirmation: {
      by: maya,
      control: "confirm",
      scope: "action",
      at: "2026-12-01T09:31:00Z",
      approvalId: "request-1",
    },
    timestamp: "2026-12-01T09:31:00Z",
    result: { status: "done", message: "Sent to the card ending 4242." },
    reversible: false,
  },
  {
    ...common,
    id: "receipt-1",
    capability: "tickets.tag",
    text: "Tag ticket 4821 as damaged goods",
    resource: "Ticket 4821",
    input: { ticket: 4821, tag: "damaged-goods" },
    decision: "allowed",
    reason: {
      code: "policy",
      text: "The agent may tag tickets.",
      rule: { id: "tags", file: "policy.yaml", line: 18 },
    },
    confirmation: null,
    timestamp: "2026-12-01T09:28:00Z",
    result: { status: "done" },
    reversible: true,
  },
];

export default function ListExample(): ReactElement {
  const [receipts, setReceipts] = useState(recorded);

  // Stands in for the guard, which reports each change of a receipt.
  function undo(id: string): void {
    const undone = {
      result: { status: "undone" },
      undo: { by: maya, at: "2026-12-01T09:45:00Z" },
    } as const;
    setReceipts(
      receipts.map((receipt) => (receipt.id === id ? { ...receipt, ...undone } : receipt)),
    );
  }

  return (
    <>
      <ActionReceiptList receipts={receipts} onUndo={undo} />
      {receipts !== recorded && (
        // A copy, so that this button stays and keeps the focus.
        <button type="button" data-demo onClick={() => setReceipts([...recorded])}>
          Start again
        </button>
      )}
    </>
  );
}
