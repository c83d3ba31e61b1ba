/*---
title: No preview, with lists and dates
order: 15.5
guidance: >-
  With no `preview`, each input gets its title from `inputTitles`, or its name as words. Lists
  become bullets, and ISO dates follow `locale` and `timeZone`. Exact call has the original values.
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
  capability: "calls.book",
  text: "Book a call with a customer",
  input: {
    calendarId: "support",
    summary: "Replacement lamp for order 1042",
    startTime: "2026-12-03T15:00:00Z",
    attendees: ["ada@example.com", "sam@shop.example"],
    reminder: { method: "email", minutesBefore: 30 },
    sendInvitations: true,
  },
  inputTitles: { summary: "Subject", startTime: "Starts", attendees: "Guests" },
  reason: { code: "policy", text: "Calls with customers need your approval." },
  risks: ["external", "social"],
  reversible: true,
  scopes: [{ kind: "action" }],
  requestedAt: "2026-12-01T09:30:00Z",
  expiresAt: "2026-12-01T09:40:00Z",
};

export default function ListsAndDatesExample(): ReactElement {
  const [call, setCall] = useState("");

  return (
    <>
      <ApprovalRequest
        request={request}
        timeZone="America/New_York"
        onApprove={(scope) => setCall(`onApprove(${JSON.stringify(scope)})`)}
        onDecline={() => setCall("onDecline()")}
      />
      <output data-demo>{call}</output>
    </>
  );
}
