/*---
title: Empty
order: 10
guidance: >-
  An empty level keeps its header, so people can see where a new item would go. Your changes reset
  when you reload.
differs:
  empty: The level says that it is empty
---*/
"use client";

import type { ReactElement } from "react";
import { CapabilityWorkbench, createDemoHost, useCapabilityWorkbench } from "upfront-ui";
import "upfront-ui/styles.css";

const host = createDemoHost({ kind: "skill" });
const projects = [{ name: "Support desk", path: "~/shop/support" }];

export default function EmptyExample(): ReactElement {
  const workbench = useCapabilityWorkbench(host, { projects });
  return <CapabilityWorkbench {...workbench} />;
}
