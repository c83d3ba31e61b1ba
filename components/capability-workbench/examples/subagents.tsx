/*---
title: Subagents
order: 3
minHeight: 640
guidance: >-
  Subagents are always global, so there is no level filter and no project picker. A turn limit that
  is empty or 0 means no limit. Your changes reset when you reload.
scenes:
  editor:
    steps:
      - click: Actions for order-tracer, Global
      - click: { role: menuitem, name: Edit }
      - see: Edit order-tracer
---*/
"use client";

import type { ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const host = createDemoHost({
  kind: "subagent",
  items: [
    {
      id: "order-tracer",
      level: "global",
      enabled: true,
      document: {
        name: "order-tracer",
        description: "Follows a missing order from warehouse to door",
        body: "Report where the parcel was last seen.",
        tools: ["orders.lookup", "deliveries.track"],
        maxTurns: 12,
      },
    },
    {
      id: "reply-checker",
      level: "global",
      enabled: true,
      document: {
        name: "reply-checker",
        description: "Reads a draft reply for tone and wrong facts",
        body: "List each claim that the order does not support.",
      },
    },
  ],
});

export default function SubagentsExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host);
  return <CapabilityWorkbench {...workbench} />;
}
