/*---
title: Long strings
order: 5
guidance: >-
  A long command wraps and is never truncated, because its end may be the part that matters.
---*/
"use client";

import type { ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const blocked: BlockedCall = {
  mode: "blocked",
  actor: { id: "agent:support", name: "Support agent" },
  capability: "mcp__warehouse_management__export_international_shipping_manifest",
  detail:
    "https://example.com/manifests/8f14e45fceea167a5a36dedd4bea2543c9f0f895fb98ab9159f51fd0297e236d?include=addresses,phone_numbers",
  reason: { code: "skill" },
  skill: { name: "order-lookup", file: "skills/order-lookup/SKILL.md" },
  allowed: [{ pattern: "mcp__warehouse_management__look_up_international_shipment" }],
  change: {
    kind: "add-to-skill",
    entries: ["mcp__warehouse_management__export_international_shipping_manifest"],
  },
};

export default function LongStringsExample(): ReactElement {
  return <BlockedNotice blocked={blocked} />;
}
