/*---
title: Translated, right to left
order: 16
guidance: >-
  Every string comes from props, and the layout follows the `dir` of the page. This example
  translates only the labels that it shows.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData, type ApprovalRequestLabels } from "upfront-ui";
import "upfront-ui/styles.css";

const labels: Partial<ApprovalRequestLabels> = {
  confirmWaiting: "يحتاج إلى موافقتك",
  previewTitle: "ما الذي سيتأثر",
  amount: "المبلغ",
  changedTo: "يتغير إلى",
  exactCall: "الاستدعاء كما هو",
  tool: "الأداة",
  reasonTitle: "لماذا يسأل",
  riskTitle: "المخاطر",
  moneyRisk: "ينقل أموالًا.",
  irreversibleTitle: "لا يمكن التراجع عنه",
  irreversibleText: "يصبح نهائيًا بعد تنفيذه.",
  scopeTitle: "ما تشمله موافقتك",
  actionScope: "هذا الإجراء فقط",
  actionScopeNote: "مرة واحدة، كما هو معروض.",
  revokeAction: "يمكنك سحبها حتى يبدأ الإجراء.",
  revokeAt: "لسحبها، انتقل إلى {place}.",
  confirmApprove: "موافقة",
  decline: "رفض",
  waitingNote: "لن يُنفَّذ شيء قبل أن تجيب.",
  lapses: "ينتهي في {time}",
};

const request: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "confirm",
  actor: { id: "agent:support", name: "وكيل الدعم" },
  capability: "billing.refund",
  text: "ردّ ١٨٠ دولارًا إلى آدا",
  input: { order: 1042, amount: 180 },
  preview: {
    money: { amount: 180, currency: "USD" },
    records: [{ name: "الطلب ١٠٤٢", changes: [{ field: "الحالة", from: "مدفوع", to: "مُسترَد" }] }],
  },
  reason: { code: "policy", text: "ردّ المبالغ يحتاج إلى موافقة." },
  risks: ["money"],
  reversible: false,
  scopes: [{ kind: "action" }],
  revokeAt: "الإعدادات",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function RightToLeftExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <div dir="rtl" lang="ar">
      <ApprovalRequest
        request={request}
        labels={labels}
        locale="ar-EG"
        timeZone="Africa/Cairo"
        onApprove={(scope) => setCall(`onApprove(${JSON.stringify(scope)})`)}
        onDecline={() => setCall("onDecline()")}
      />
      <output data-demo>{call}</output>
    </div>
  );
}
