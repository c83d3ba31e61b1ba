/*---
title: Blocked by a skill
order: 2
guidance: >-
  The command is not on the active skill's list of tools. The suggested change allows this one
  command, not the whole tool.
differs:
  detail: The exact command
  change: One entry to add
---*/
"use client";

import type { ReactElement } from "react";
import { BlockedNotice, type BlockedCall } from "upfront-ui";
import "upfront-ui/styles.css";

const blocked: BlockedCall = {
  mode: "blocked",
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

export default function SkillExample(): ReactElement {
  return <BlockedNotice blocked={blocked} />;
}
