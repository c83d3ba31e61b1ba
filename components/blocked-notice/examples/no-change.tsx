/*---
title: Nothing to suggest
order: 4
guidance: >-
  The notice suggests no change if none would help, or if the suggestion would reveal a hidden tool.
differs:
  change: No change to suggest
---*/
"use client";

import type { ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const blocked: BlockedCall = {
  mode: "blocked",
  actor: { id: "agent:support", name: "Support agent" },
  capability: "accounts.delete",
  text: "Delete Ada Okafor's account",
  reason: { code: "policy", text: "Customers do this themselves." },
  allowed: [],
};

export default function NoChangeExample(): ReactElement {
  return <BlockedNotice blocked={blocked} />;
}
