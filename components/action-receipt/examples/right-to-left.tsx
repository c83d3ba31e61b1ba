/*---
title: Translated, right to left
order: 11
guidance: >-
  Every string comes from props, and the layout follows the `dir` of the page. This example
  translates only the labels that it shows.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ActionReceipt, type Receipt, type ActionReceiptLabels } from "upfront-ui";
import "upfront-ui/styles.css";

const labels: Partial<ActionReceiptLabels> = {
  done: "تم",
  resultTitle: "النتيجة",
  doneText: "اكتمل الإجراء.",
  allowedTitle: "لماذا سُمح به",
  confirmationTitle: "من أكّده",
  unconfirmed: "لا أحد. فعله الوكيل بنفسه.",
  callTitle: "في السجل",
  resource: "نُفِّذ على",
  receiptId: "الإيصال",
  exactCall: "الاستدعاء كما هو",
  tool: "الأداة",
  undo: "تراجع",
  canUndo: "يمكن التراجع عن هذا.",
};

const receipt: Receipt = {
  version: 1,
  id: "receipt-7f3a",
  actor: { id: "agent:support", name: "وكيل الدعم" },
  capability: "tickets.tag",
  text: "وسم التذكرة ٤٨٢١ بأنها بضاعة تالفة",
  resource: "التذكرة ٤٨٢١",
  input: { ticket: 4821, tag: "damaged-goods" },
  decision: "allowed",
  reason: {
    code: "policy",
    text: "يُسمح للوكيل بوسم التذاكر.",
    rule: { id: "tags", file: "policy.yaml", line: 18 },
  },
  confirmation: null,
  timestamp: "2026-12-01T09:31:00Z",
  result: { status: "done" },
  reversible: true,
};

export default function RightToLeftExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <div dir="rtl" lang="ar">
      <ActionReceipt
        receipt={receipt}
        labels={labels}
        locale="ar-EG"
        timeZone="Africa/Cairo"
        onUndo={(id) => setCall(`onUndo("${id}")`)}
      />
      <output data-demo>{call}</output>
    </div>
  );
}
