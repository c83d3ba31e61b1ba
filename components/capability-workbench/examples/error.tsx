/*---
title: Error
order: 9
guidance: >-
  A list that could not be loaded is never shown as an empty list. If a refresh fails, the rows
  stay, under a warning. This host fails every second request, so press Try again and then Refresh
  to see both. Your changes reset when you reload.
differs:
  notice: A notice in place of the list
scenes:
  refresh-failed:
    steps:
      - click: Try again
      - see: reply-tone
      - click: Refresh
      - see: This list may be out of date
---*/
"use client";

import { useRef, type ReactElement } from "react";
import {
  CapabilityWorkbench,
  createDemoHost,
  useCapabilityWorkbench,
  type WorkbenchHost,
} from "upfront-ui";
import "upfront-ui/styles.css";

const desk = { name: "Support desk", path: "~/shop/support" };

const demo = createDemoHost({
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

export default function ErrorExample(): ReactElement {
  const isDown = useRef(true);
  const host: WorkbenchHost<"skill"> = {
    ...demo,
    async list(projectPath) {
      if (isDown.current) throw new Error("The agent is not answering. Check that it is running.");
      return demo.list(projectPath);
    },
  };
  const workbench = useCapabilityWorkbench(host, { projects: [desk] });

  const refresh = () => {
    isDown.current = !isDown.current;
    workbench.onRefresh?.();
  };

  return <CapabilityWorkbench {...workbench} onRefresh={refresh} />;
}
