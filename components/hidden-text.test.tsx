// Puts a direction override in each field of each pattern's data in turn.
import { cleanup, fireEvent, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { done, undo } from "./action-receipt/test-support/receipt";
import { approval, request } from "./approval-request/test-support/request";
import { samples, tierLabels } from "./capability-statement/test-support/statement";
import { choose, field, item, setUp, spyHost } from "./capability-workbench/test-support/workbench";
import * as patterns from "./index";
import { agent, maya, mount, withEachField } from "./test-support/panel";

const DISGUISED = "Send report\u202efdp.exe, and pay $1,900";
const REVEALED = String.raw`Send report\u202efdp.exe, and pay $1,900`;

const row = { id: "a", tier: "ask", text: "Pay", limit: "$5", note: "n", toolIds: ["a", "b"] };
const rule = { id: "r", file: "policy.yaml", line: 1 };
const refusal = { action: "delete", state: "refused", name: "other", reason: "No" };

const cases = [
  [
    "CapabilityStatement",
    { status: "ready", tierLabels, showToolIds: true, onEditPermissions() {} },
    {
      capabilities: [{ ...row, toolId: "a", condition: "amount ≤ 5" }],
      samples: samples.slice(0, 1),
      source: { toolCount: 1, changedBy: "Ann" },
      changes: { removed: [{ id: "b", text: "Buy", limit: "$1" }] },
      unappliedChoices: [{ id: "c", tier: "never" }],
    },
  ],
  ["ApprovalRequest", {}, { request: { ...request, resource: "r", purpose: "p" } }],
  [
    "ApprovalRequest",
    { variant: "compact" },
    { request: { ...request, preview: 0, input: { to: [{ a: "b" }] }, inputTitles: { to: "To" } } },
  ],
  ["ApprovalRequest", {}, { request: { ...request, status: "approved", preview: 0, approval } }],
  [
    "ActionReceipt",
    { variant: "compact", onUndo() {} },
    { receipt: { ...done, undo: { ...undo, error: "No" } } },
  ],
  [
    "ActionReceiptList",
    {},
    { receipts: [{ ...done, decision: "refused", declinedBy: maya, declineNote: "No" }] },
  ],
  [
    "BlockedNotice",
    {},
    {
      blocked: {
        mode: "blocked",
        actor: agent,
        capability: "pay",
        text: "Pay",
        detail: "pay 5",
        reason: { code: "policy", text: "No", rule },
        skill: { name: "s", file: "f" },
        allowance: { remaining: 1, max: 5, currency: "USD" },
        allowed: [{ text: "Pay", limit: "$5" }, { pattern: "Read" }],
        change: { kind: "move-limit", field: "amount", from: 1, to: 5, rule },
      },
    },
  ],
  [
    "CapabilityWorkbench",
    { kind: "mcp", status: "error", onToggle() {}, onProjectChange() {}, onCreate() {} },
    {
      items: [{ ...item("a", "/p", { command: "run" }), request: refusal }],
      projects: [{ path: "/p", name: "P" }],
      projectPath: "/p",
      paths: { global: "~" },
      loadError: "Down",
      lastRequest: refusal,
    },
  ],
];

const wordsIn = (container) =>
  container.textContent + [...container.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel);

it.each(cases)("%s (case %#) shows no override from any field", (name, props, data) => {
  let revealed = 0;
  for (const variant of withEachField(data, DISGUISED)) {
    const { container } = mount(patterns[name], { ...props, ...variant });
    container.querySelectorAll("[data-slot=details-toggle]").forEach((it) => fireEvent.click(it));
    expect(wordsIn(container), JSON.stringify(variant)).not.toContain("\u202e");
    if (wordsIn(container).includes(REVEALED)) revealed += 1;
    cleanup();
  }
  expect(revealed).toBeGreaterThan(5);
});

it("writes out hidden characters under a field of the editor, and keeps the field's text", async () => {
  const body = `Be kind.\n${DISGUISED}`;
  const { user } = await setUp({ host: spyHost({ items: [item("tone", undefined, { body })] }) });
  await choose(user, "tone, Global", "Edit");
  expect(field("Instructions")).toHaveValue(body);
  expect(field("Instructions")).toHaveAccessibleDescription(/invisible characters/);
  expect(screen.getByText(REVEALED)).toBeVisible();
});
