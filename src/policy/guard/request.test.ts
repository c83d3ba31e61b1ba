import { describe, expect, test } from "vitest";
import { agentWith, blocked, maya, settled, shop } from "./test-support/shop.ts";

test("a request has the schema's titles for the inputs that it shows", async () => {
  const inputSchema = {
    title: "Arguments",
    properties: {
      calendarId: { title: "Calendar" },
      guests: { title: "Guests", items: { $ref: "#/$defs/guest" } },
      colour: { title: "Colour" },
      start: { type: "string" },
    },
    $defs: { guest: { title: "Guest", properties: { email: { anyOf: [{ title: "Address" }] } } } },
  };
  const input = { calendarId: "primary", guests: [{ email: "a@b.c" }], start: "2026-09-03T09:00Z" };
  const { call } = shop({ agent: agentWith({}, [{ name: "email", inputSchema }]) });
  const { request } = await blocked(call("email", input));
  expect(request.input).toEqual(input);
  expect(request.inputTitles).toEqual({
    calendarId: "Calendar",
    guests: "Guests",
    "guests.email": "Address",
  });
});

describe("the note of a decline", () => {
  const note = "Ask Ada first";

  test("reaches the waiting call's error and its receipt", async () => {
    const { guard, call } = shop({ onRequest() {} });
    const running = blocked(call("email"));
    await settled();
    await guard.decline((await guard.requests())[0].id, { by: maya, note: ` ${note}\n` });
    expect((await running).message).toBe(
      'email did not run. A person declined it. Their note: "Ask Ada first"',
    );
    expect(await guard.receipts.list()).toMatchObject([
      { declinedBy: maya, declineNote: note, reason: { text: "A person declined it." } },
    ]);
  });

  test("reaches a call that did not wait, when it tries again", async () => {
    const { guard, call } = shop();
    await guard.decline((await blocked(call("email"))).request.id, { by: maya, note });
    expect(await guard.receipts.list()).toMatchObject([{ declineNote: note }]);
    expect((await blocked(call("email"))).message).toContain(`before, with the note: "${note}"`);
  });

  test("is refused past its limit, and left out when blank", async () => {
    const { guard, call } = shop();
    const { id } = (await blocked(call("email"))).request;
    await expect(guard.decline(id, { by: maya, note: "a".repeat(501) })).rejects.toThrow("500");
    expect(await guard.decline(id, { by: maya, note: " " })).toBe(true);
    expect((await guard.receipts.list())[0].declineNote).toBeUndefined();
  });
});
