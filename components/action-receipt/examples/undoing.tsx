/*---
title: Undoing
order: 6
guidance: >-
  Undo is disabled but stays in place, so it keeps the focus and can't be pressed twice.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ActionReceipt, type Receipt } from "upfront-ui";
import "upfront-ui/styles.css";

const receipt: Receipt = {
  version: 1,
  id: "receipt-7f3a",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "tickets.tag",
  text: "Tag ticket 4821 as damaged goods",
  resource: "Ticket 4821",
  purpose: "Resolve ticket 4821",
  input: { ticket: 4821, tag: "damaged-goods" },
  decision: "allowed",
  reason: {
    code: "policy",
    text: "The agent may tag tickets.",
    rule: { id: "tags", file: "policy.yaml", line: 18 },
  },
  confirmation: null,
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "undoing" },
  reversible: true,
  undo: { by: { id: "user:maya", name: "Maya Chen" }, at: "2026-12-01T09:45:00Z" },
};

export default function UndoingExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <ActionReceipt receipt={receipt} onUndo={(id) => setCall(`onUndo("${id}")`)} />
      <output data-demo>{call}</output>
    </>
  );
}
