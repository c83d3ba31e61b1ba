/*---
title: Nothing to suggest
order: 4
guidance: >-
  Where no change of policy would help, or naming one would reveal a hidden tool, the notice says
  that it has none.
differs:
  change: No change to propose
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
