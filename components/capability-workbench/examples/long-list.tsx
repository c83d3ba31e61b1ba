/*---
title: 2,000 rows
order: 11
guidance: >-
  Search and the counts cover every item. Each level shows its first 20 rows, and Show more adds the
  next ones. This example opens with a search, so clear it to see the rest. Your changes reset when
  you reload.
---*/
"use client";

import type { ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const topics = ["refunds", "returns", "delivery", "billing"];

const host = createDemoHost({
  kind: "skill",
  items: Array.from({ length: 2000 }, (_, index) => {
    const topic = topics[index % topics.length];
    const store = 1000 + Math.floor(index / topics.length);
    const name = `${topic}-${store}`;
    return {
      id: name,
      level: "global",
      enabled: index % 3 > 0,
      document: { name, description: `Local rules for store ${store}`, body: "Follow them." },
    };
  }),
});

export default function LongListExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host);
  return <CapabilityWorkbench {...workbench} defaultQuery="store 1204" />;
}
