// @vitest-environment jsdom
import "../../components/test-support/setup.ts";
import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ActionReceiptList, ApprovalRequest, BlockedNotice } from "upfront-ui";
import { maya, shop } from "../policy/guard/test-support/shop.ts";

beforeEach(() => {
  vi.spyOn(console, "warn");
  // Holds back the announcement on arrival, which would render between steps.
  vi.spyOn(globalThis, "requestAnimationFrame").mockReturnValue(0);
});
afterEach(() => expect(console.warn).not.toHaveBeenCalled());

const press = (name) => userEvent.click(screen.getByRole("button", { name }));
const panel = (name) => document.querySelector(`[data-slot="${name}"]`);

/** The three patterns, wired to a real guard with nothing in between. */
function connect(options) {
  const { rerender } = render(null);
  const shown = { receipts: new Map() };
  const show = (change) => {
    const { request, blocked, receipts } = Object.assign(shown, change);
    rerender(
      <>
        {request && (
          <ApprovalRequest
            request={request}
            onApprove={(scope) => guard.approve(request.id, { by: maya, scope })}
            onDecline={() => guard.decline(request.id)}
            onRevoke={() => guard.revoke(request.id)}
          />
        )}
        {blocked && <BlockedNotice blocked={blocked} />}
        <ActionReceiptList
          receipts={[...receipts.values()]}
          onUndo={(id) => guard.undo(id, { by: maya })}
        />
      </>,
    );
  };
  const { guard, call, ...rest } = shop({
    onRequest: (request) => show({ request }),
    onBlocked: (blocked) => show({ blocked }),
    onReceipt: (receipt) => show({ receipts: shown.receipts.set(receipt.id, receipt) }),
    onError: (error) => console.warn(error),
    ...options,
  });
  // A stopped call rejects, and the test reads that from the page.
  const start = (...args) => act(async () => void call(...args).catch(() => {}));
  return { guard, start, ...rest };
}

it("runs a refund once after a failed step-up and a double press", async () => {
  const stepUp = vi.fn().mockResolvedValueOnce(false).mockResolvedValue(true);
  const { start, action } = connect({ stepUp });
  await start("refund", { amount: 180 });
  expect(panel("approval-request")).toHaveTextContent(/amount180.*moves money.*Can't be undone/);

  await press("Verify and approve");
  expect(panel("retry")).toBeVisible();
  await userEvent.dblClick(screen.getByRole("button", { name: "Verify and approve" }));
  expect(panel("outcome")).toHaveTextContent("Approved by Maya Chen");
  expect(action).toHaveBeenCalledOnce();

  await press("Details: Refund a customer");
  expect(panel("confirmation")).toHaveTextContent("Maya Chen, after an identity check");
});

it("approves a purpose, uses it again, and revokes it", async () => {
  const { start, action, guard } = connect();
  await start("email", { to: "ada" }, { purpose: "Ticket 4821" });
  await userEvent.click(screen.getByRole("radio", { name: /Ticket 4821/ }));
  await press(/approve/i);
  await start("email", { to: "ben" }, { purpose: "Ticket 4821" });
  expect(action).toHaveBeenCalledTimes(2);

  await press("Revoke approval");
  expect(panel("approval-request")).toHaveAttribute("data-status", "revoked");
  expect(await guard.requests()).toEqual([]);
});

it("shows a declined call as declined, stopped and refused", async () => {
  const { start, action } = connect();
  await start("email", { to: "ada" });
  await press("Decline");
  expect(panel("approval-request")).toHaveAttribute("data-status", "declined");
  expect(panel("blocked-notice")).toHaveTextContent("A person declined it.");
  expect(panel("receipt")).toHaveAttribute("data-status", "refused");
  expect(action).not.toHaveBeenCalled();
});

it("does not call a preview that nobody answered approved", async () => {
  await connect().start("merge", { from: 1, to: 2 });
  expect(panel("approval-request")).toHaveTextContent("Went ahead");
  expect(panel("approval-request")).not.toHaveTextContent(/approved/i);
});

it.each([
  ["refund", /Up to \$2,000.*Raise the limit on “amount” from 2,000 to 4,800/],
  ["delete", /Add an exception.*no-deleting/],
  ["credit", /Give the agent this access:billing credit/],
  ["stray", /Add a rule that lets this tool ask first:stray/],
  ["export", /no such tool.*no change to suggest/],
])("explains a stopped call of %s", async (tool, words) => {
  await connect().start(tool, { amount: 4800 });
  expect(panel("blocked-notice")).toHaveTextContent(words);
});

it("undoes from a receipt, which holds no secret", async () => {
  const undo = vi.fn();
  await connect({ details: { tag: { undo } } }).start("tag", { auth: { token: "hunter2" } });
  await press(/^Details/);
  expect(panel("withheld")).toHaveTextContent("auth.token");
  expect(document.body).not.toHaveTextContent("hunter2");

  await press(/^Undo/);
  expect(undo).toHaveBeenCalledOnce();
  expect(panel("receipt")).toHaveTextContent("Undone by Maya Chen");
});
