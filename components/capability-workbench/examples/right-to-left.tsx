/*---
title: Right to left, with long strings
order: 12
guidance: >-
  The layout and the menus are mirrored. Names and paths keep their own direction, and are never
  truncated. Only the list's labels are translated here. Your changes reset when you reload.
scenes:
  menu:
    steps:
      - click: إجراءات reply-tone، عام
      - see: تعديل
---*/
"use client";

import type { ReactElement } from "react";
import {
  CapabilityWorkbench,
  createDemoHost,
  useCapabilityWorkbench,
  type CapabilityWorkbenchLabels,
} from "upfront-ui";
import "upfront-ui/styles.css";

const desk = {
  name: "مكتب الدعم لعملاء الخليج وشمال أفريقيا",
  path: "~/shop/regions/middle-east-and-north-africa/support",
};

const labels: Partial<CapabilityWorkbenchLabels> = {
  skillTitle: "المهارات",
  skillCreate: "مهارة جديدة",
  globalDestination: "تُضاف إلى المستوى العام",
  projectDestination: "تُضاف إلى {project}",
  filter: "المستوى",
  all: "الكل",
  global: "عام",
  project: "المشروع",
  search: "بحث",
  refresh: "تحديث",
  on: "مفعّلة",
  off: "متوقفة",
  rowName: "{name}، {level}",
  rowMenu: "إجراءات {name}، {level}",
  edit: "تعديل",
  delete: "حذف",
  deleteArmed: "اضغط مرة أخرى للحذف",
};

const host = createDemoHost({
  kind: "skill",
  items: [
    {
      id: "reply-tone",
      level: "global",
      enabled: true,
      document: {
        name: "reply-tone",
        description: "كتابة الردود بأسلوب المتجر الواضح والودود",
        body: "استخدم جملًا قصيرة.",
      },
    },
    {
      id: "refunds",
      level: "project",
      projectPath: desk.path,
      enabled: false,
      document: {
        name: "cross-border-refunds-for-orders-paid-in-more-than-one-currency",
        description:
          "مراجعة الطلب وفق قواعد الاسترداد خلال ثلاثين يومًا عندما يكون الدفع قد تم بأكثر من عملة",
        body: "ابحث عن الطلب أولًا.",
      },
    },
  ],
});

export default function RightToLeftExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });
  return (
    <div dir="rtl" lang="ar">
      <CapabilityWorkbench {...workbench} labels={labels} locale="ar-EG" />
    </div>
  );
}
