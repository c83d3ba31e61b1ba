/*---
title: Inside a first-run sheet
order: 14
guidance: >-
  Show the statement before the agent's first action, with a way to decline. `variant="plain"`
  removes the border and padding, because the sheet has its own. The tiers stack because the sheet
  is narrow.
scenes:
  enabled:
    steps:
      - click: Enable agent
      - see: The support agent is on.
---*/
"use client";

import { useRef, useState, type CSSProperties, type ReactElement } from "react";
import { flushSync } from "react-dom";
import { CapabilityStatement, type Capability } from "upfront-ui";
import "upfront-ui/styles.css";

const tierLabels = {
  auto: { title: "Does on its own", note: "Logged on the record" },
  ask: { title: "Asks you first", note: "Waits until you say yes" },
  never: { title: "Never does", note: "Not even if you ask" },
};

const capabilities: Capability[] = [
  {
    id: "orders",
    tier: "auto",
    text: "Look up an order",
    toolId: "orders.read",
    limit: "Only for the open ticket",
  },
  {
    id: "draft",
    tier: "auto",
    text: "Draft a reply",
    toolId: "replies.draft",
    limit: "Saved for you, not sent",
  },
  {
    id: "refund",
    tier: "ask",
    text: "Refund a customer",
    toolId: "billing.refund",
    limit: "Up to $2,000 per ticket",
  },
  { id: "delete", tier: "never", text: "Delete a customer account", toolId: "accounts.delete" },
];

const backdrop: CSSProperties = {
  padding: "24px 12px",
  borderRadius: "var(--upfront-radius-panel)",
  background: "var(--upfront-scrim)",
};

const sheet: CSSProperties = {
  position: "static",
  boxSizing: "border-box",
  width: "min(100%, 480px)",
  margin: "auto",
  padding: "16px 20px 4px",
  border: "1px solid var(--upfront-border)",
  borderRadius: "var(--upfront-radius-panel)",
  background: "var(--upfront-surface)",
  color: "var(--upfront-text)",
};

const sheetBar: CSSProperties = {
  display: "flex",
  alignItems: "center",
  justifyContent: "space-between",
  marginBlockEnd: 8,
};

const sheetButton: CSSProperties = {
  minHeight: 32,
  paddingInline: 12,
  border: "1px solid var(--upfront-border-strong)",
  borderRadius: "var(--upfront-radius-control)",
  fontSize: "var(--upfront-size-small)",
  cursor: "pointer",
};

export default function FirstRunSheetExample(): ReactElement {
  const [call, setCall] = useState("");
  const [isOpen, setIsOpen] = useState(true);
  const opener = useRef<HTMLButtonElement>(null);
  const decline = useRef<HTMLButtonElement>(null);

  // Both render before they move the focus, so that the page scrolls to the button's new place.
  const open = () => {
    setCall("");
    flushSync(() => setIsOpen(true));
    decline.current?.focus();
  };
  const close = (outcome: string) => {
    flushSync(() => setIsOpen(false));
    opener.current?.focus();
    setCall(outcome);
  };

  return (
    <>
      {/* Open in place so that it takes no focus from this page. In an app, call showModal(). */}
      <div hidden={!isOpen} style={backdrop}>
        <dialog open={isOpen} aria-label="Set up the support agent" style={sheet}>
          <div style={sheetBar}>
            <span>Support agent</span>
            <button
              ref={decline}
              type="button"
              style={sheetButton}
              onClick={() => close("The support agent stays off.")}
            >
              Not now
            </button>
          </div>
          <CapabilityStatement
            status="ready"
            capabilities={capabilities}
            variant="plain"
            labels={{ title: "Before you turn it on" }}
            source={{ toolCount: 4, generatedAt: "2026-12-01T09:30:00Z" }}
            tierLabels={tierLabels}
            onEnable={() => close("The support agent is on.")}
            onEditPermissions={(id) => setCall(`onEditPermissions("${id}")`)}
          />
        </dialog>
      </div>
      <button ref={opener} type="button" data-demo onClick={open}>
        Open the sheet
      </button>
      <output data-demo>{call}</output>
    </>
  );
}
