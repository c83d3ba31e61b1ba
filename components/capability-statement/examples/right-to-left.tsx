/*---
title: Translated, right to left
order: 12
guidance: >-
  Every string comes from props, including plurals and text for screen readers. The layout follows
  the `dir` of the page. `locale` and `timeZone` format the date.
---*/
"use client";

import { useState, type ReactElement } from "react";
import {
  CapabilityStatement,
  type Capability,
  type Sample,
  type CapabilityStatementLabels,
} from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
  auto: { title: "يفعله بنفسه", note: "يُدوَّن في السجل" },
  ask: { title: "يسألك أولًا", note: "ينتظر موافقتك" },
  never: { title: "لا يفعله أبدًا", note: "حتى لو طلبت منه" },
};

const capabilities: Capability[] = [
  {
    id: "orders",
    tier: "auto",
    text: "البحث عن طلب",
    toolId: "orders.read",
    limit: "للتذكرة المفتوحة فقط",
  },
  {
    id: "refund",
    tier: "ask",
    text: "ردّ المبلغ إلى العميل",
    toolId: "billing.refund",
    limit: "حتى ٢٬٠٠٠ دولار لكل تذكرة",
  },
  { id: "delete", tier: "never", text: "حذف حساب عميل", toolId: "accounts.delete" },
  { id: "call", tier: "never", text: "الاتصال بالعميل هاتفيًا" },
];

const samples: Sample[] = [
  {
    id: "close",
    request: "أغلق حساب هذا العميل",
    steps: [
      { tier: "auto", text: "البحث عن طلباته" },
      { tier: "ask", text: "ردّ المبلغ المتبقي" },
      { tier: "never", text: "حذف الحساب" },
      { tier: "auto", text: "التحقق من إغلاق الطلبات" },
    ],
  },
];

// The labels that this state shows. A full translation gives all of CapabilityStatementLabels.
const labels: Partial<CapabilityStatementLabels> = {
  title: "ما يستطيع هذا الوكيل فعله",
  noTool: "لا توجد أداة متصلة",
  change: "تغيير",
  changeRow: "تغيير: {row}",
  samplesTitle: "اطّلع على ما سيفعله",
  samplesNote: "اختر طلبًا. لن يُنفَّذ شيء.",
  stepWaits: "ينتظرك هنا",
  stepStops: "يتوقف هنا",
  stepNotTaken: "لا تُنفَّذ",
  provenance: {
    one: "أُنشئت من أداة واحدة مفعّلة هنا",
    two: "أُنشئت من أداتين مفعّلتين هنا",
    few: "أُنشئت من {count} أدوات مفعّلة هنا",
    other: "أُنشئت من {count} أداة مفعّلة هنا",
  },
  enable: "تفعيل الوكيل",
  readyAnnouncement: "القائمة جاهزة.",
};

export default function RightToLeftExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <div lang="ar" dir="rtl">
        <CapabilityStatement
          status="ready"
          capabilities={capabilities}
          samples={samples}
          defaultOpenSampleId="close"
          labels={labels}
          locale="ar-EG"
          timeZone="Africa/Cairo"
          source={{ toolCount: 3, generatedAt: "2026-12-01T09:30:00Z" }}
          tierLabels={tierLabels}
          onEnable={() => setCall("onEnable()")}
          onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
        />
      </div>
      <output data-demo>{call}</output>
    </>
  );
}
