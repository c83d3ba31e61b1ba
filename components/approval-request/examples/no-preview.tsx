/*---
title: No preview, long strings
order: 15
guidance: >-
  With no `preview`, every field of the input is shown in full. A secret is listed by name, without
  its value.
---*/
"use client";

import { useState, type ReactElement } from "react";
import { ApprovalRequest, type ApprovalRequestData } from "upfront-ui";
import "upfront-ui/styles.css";

const request: ApprovalRequestData = {
  id: "request-1",
  status: "waiting",
  control: "confirm",
  actor: { id: "agent:support", name: "Support agent" },
  onBehalfOf: [{ id: "user:maya", name: "Maya Chen" }],
  capability: "deliveries.international.change_destination_address",
  text: "Change the delivery address of Maximiliane Featherstonehaugh-Wolfeschlegel's order",
  input: {
    address: "Flat 14, Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, Anglesey",
    tracking: "https://example.com/track/8f14e45fceea167a5a36dedd4bea2543c9f0f895fb98ab91",
    notify: true,
  },
  withheld: ["door_code"],
  reason: { code: "policy", text: "A rule requires approval." },
  risks: ["external", "sensitive"],
  reversible: true,
  scopes: [{ kind: "action" }],
  revokeAt: "Settings, under Approvals",
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function NoPreviewExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <ApprovalRequest
        request={request}
        onApprove={(scope) => setCall(`onApprove(${JSON.stringify(scope)})`)}
        onDecline={() => setCall("onDecline()")}
      />
      <output data-demo>{call}</output>
    </>
  );
}
