import { screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { describe, expect, it } from "vitest";
import { button, buttonNames } from "../test-support/panel";
import { request, setUp } from "./test-support/request";

async function writeNote(text) {
  await user.click(button("Add a note"));
  await user.type(screen.getByRole("textbox", { name: "Tell the agent why you decline" }), text);
}

describe.each(["card", "compact"])("in the %s form", (variant) => {
  const withNote = { variant, allowDeclineNote: true };

  it("offers no note unless the app passes it on", () => {
    setUp({}, { variant });
    expect(buttonNames()).not.toContain("Add a note");
  });

  it.each([
    [" Try $90. ", ["Try $90."]],
    [" ", []],
  ])("declines with the note %j", async (text, sent) => {
    const { onDecline } = setUp({}, withNote);
    await writeNote(text);
    await user.click(button("Decline"));
    expect(onDecline.mock.calls).toEqual([sent]);
  });

  it("does not carry a note over to the next request", async () => {
    const { onDecline, report } = setUp({}, withNote);
    await writeNote("No");
    report({ id: "r2" });
    await user.click(button("Decline"));
    expect(onDecline.mock.calls).toEqual([[]]);
  });

  it.each([
    ["sending", "Sending your answer"],
    ["queued", "Answered, not sent yet"],
  ])("takes no second answer while the first is %s", async (delivery, status) => {
    const { onApprove, onDecline, slot } = setUp({}, { variant, delivery });
    await user.click(button("Approve"));
    await user.click(button("Decline"));
    expect([onApprove.mock.calls, onDecline.mock.calls]).toEqual([[], []]);
    expect(slot("status")).toHaveTextContent(status);
  });

  it("asks again when the answer was lost, and keeps the note", async () => {
    const { onDecline, update } = setUp({}, withNote);
    await writeNote("No");
    await user.click(button("Decline"));
    update({ delivery: "failed" });
    await waitFor(() => expect(screen.getByRole("status")).toHaveTextContent(/could not confirm/));
    await user.click(button("Decline"));
    expect(onDecline.mock.calls).toEqual([["No"], ["No"]]);
  });
});

it("shows the note on a declined request, and ignores a late delivery state", () => {
  const { slot, update } = setUp({}, { delivery: "sending" });
  update({ request: { ...request, status: "declined", declineNote: "Try $90." } });
  expect(slot("decline-note")).toHaveTextContent("Note to the agentTry $90.");
  expect(slot("status")).toHaveTextContent("Declined");
});
