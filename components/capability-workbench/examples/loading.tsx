/*---
title: First load
order: 7
guidance: >-
  Skeleton rows are shown only until the first list arrives. Your changes reset when you reload.
differs:
  list: Skeletons, under real headers
---*/
"use client";

import { useState, type ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };

const host = createDemoHost({
  kind: "skill",
  items: [
    {
      id: "reply-tone",
      level: "global",
      enabled: true,
      document: {
        name: "reply-tone",
        description: "Write replies in the shop's plain, warm voice",
        body: "Use short sentences.",
      },
    },
    {
      id: "refund-policy",
      level: "project",
      projectPath: desk.path,
      enabled: true,
      document: {
        name: "refund-policy",
        description: "Check an order against the 30-day refund rules",
        body: "Look up the order first.",
      },
    },
  ],
});

export default function LoadingExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });
  // Freezes a state that the hook would normally leave by itself.
  const [isHeld, setIsHeld] = useState(true);

  return (
    <>
      <CapabilityWorkbench {...workbench} status={isHeld ? "loading" : workbench.status} />
      <button type="button" data-demo onClick={() => setIsHeld(!isHeld)}>
        {isHeld ? "Finish loading" : "Start again"}
      </button>
    </>
  );
}
