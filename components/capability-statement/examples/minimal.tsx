/*---
title: The shortest use
order: 16
guidance: >-
  This has one row in each tier, and only the required props. Start from this example.
---*/
import type { ReactElement } from "react";
import { CapabilityStatement } from "upfront-ui";
import "upfront-ui/styles.css";

export default function MinimalExample(): ReactElement {
  return (
    <CapabilityStatement
      status="ready"
      capabilities={[
        { id: "orders", tier: "auto", text: "Look up an order" },
        { id: "refund", tier: "ask", text: "Refund a customer", limit: "Up to $2,000 per ticket" },
        { id: "delete", tier: "never", text: "Delete an account", toolId: "accounts.delete" },
      ]}
      tierLabels={{
        auto: { title: "Does on its own", note: "Logged on the record" },
        ask: { title: "Asks you first", note: "Waits until you say yes" },
        never: { title: "Never does", note: "Not even if you ask" },
      }}
      source={{ toolCount: 3, generatedAt: "2026-12-01T09:30:00Z" }}
    />
  );
}
