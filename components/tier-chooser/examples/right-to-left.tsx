/*---
title: Translated, right to left
order: 6
guidance: >-
  Every string comes from props, and the layout follows the `dir` of the page. This example
  translates only the labels that it shows.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { TierChooser, type Capability } from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
  auto: { title: "يفعله بنفسه", note: "يُدوَّن في السجل" },
  ask: { title: "يسألك أولًا", note: "ينتظر موافقتك" },
  never: { title: "لا يفعله أبدًا", note: "حتى لو طلبت منه" },
};

const capability: Capability = {
  id: "refund",
  tier: "never",
  text: "ردّ مبلغ إلى عميل",
  limit: "حتى ٢٬٠٠٠ دولار لكل تذكرة",
  policyTier: "ask",
  toolId: "billing.refund",
};

const labels = {
  question: "ماذا يفعل الوكيل؟",
  defaultTier: "الافتراضي",
  unavailable: "غير متاح. قواعد الوكيل لا تسمح بذلك.",
  save: "حفظ",
  cancel: "إلغاء",
};

export default function RightToLeftExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <div lang="ar" dir="rtl" style={{ maxWidth: 416, margin: "auto" }}>
      <TierChooser
        variant="card"
        capability={capability}
        tierLabels={tierLabels}
        labels={labels}
        onChoose={(id, tier) => setCall(`onChoose("${id}", ${JSON.stringify(tier)})`)}
        onClose={() => setCall((before) => before || "onClose()")}
      />
      <output data-demo dir="ltr">
        {call}
      </output>
    </div>
  );
}
