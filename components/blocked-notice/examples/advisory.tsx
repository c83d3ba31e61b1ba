/*---
title: Advisory
order: 3
guidance: >-
  In advisory mode the call runs and is only reported. The notice is amber, and says that nothing
  was stopped.
differs:
  status: Amber, not red
  note: It went ahead
---*/
"use client";

import type { ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const blocked: BlockedCall = {
  mode: "advisory",
  actor: { id: "agent:support", name: "Support agent" },
  capability: "Bash",
  text: "Run a command",
  detail: "shop refunds create --order 1042 --amount 180",
  reason: { code: "skill" },
  skill: { name: "order-lookup", file: "skills/order-lookup/SKILL.md" },
  allowed: [
    { pattern: "Read" },
    { pattern: "Bash(shop orders show *)" },
    { pattern: "Bash(shop deliveries track *)" },
  ],
  change: { kind: "add-to-skill", entries: ["Bash(shop refunds create *)"] },
};

export default function AdvisoryExample(): ReactElement {
  return <BlockedNotice blocked={blocked} />;
}
