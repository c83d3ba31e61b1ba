"use client";

import { useState, type ReactElement } from "react";
import { CapabilityStatement } from "upfront-ui";
import "upfront-ui/styles.css";

export default function Page(): ReactElement {
  const [message, setMessage] = useState("");

  return (
    <>
      <CapabilityStatement
        status="ready"
        capabilities={[
          { id: "orders", tier: "auto", text: "Look up an order" },
          { id: "refund", tier: "ask", text: "Refund a customer", limit: "Up to $2,000 each" },
          { id: "delete", tier: "never", text: "Delete a customer account" },
        ]}
        tierLabels={{
          auto: { title: "Does on its own", note: "Logged on the record" },
          ask: { title: "Asks you first", note: "Waits until you say yes" },
          never: { title: "Never does", note: "Not even if you ask" },
        }}
        source={{ toolCount: 2, generatedAt: "2026-12-01T09:30:00Z" }}
        onEnable={() => setMessage("Enabled")}
      />
      <output>{message}</output>
    </>
  );
}
