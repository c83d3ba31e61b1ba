import { describe, expect, test, vi } from "vitest";
import { deferred } from "./deferred.ts";
import { createMemoryStore } from "../index.ts";
import { agentWith, blocked, maya, policy, settled, shop, START } from "./test-support/shop.ts";

const MINUTE = 60_000;
const by = maya;
const forTicket = { purpose: "ticket-7" };
const codeOf = async (promise) => (await blocked(promise)).blocked.reason.code;

/** A shop in which one call is waiting for its answer. */
async function waiting(tool, input, more, options) {
  const statuses = [];
  const it = shop({ onRequest: ({ status }) => statuses.push(status), ...options });
  const running = it.call(tool, input, more);
  await settled();
  return { ...it, statuses, running, request: (await it.guard.requests())[0] };
}

/** A shop in which an email was refused for want of an approval, which has now been given. */
async function approved(input, scopeIndex = 0, options) {
  const it = shop(options);
  const { request } = await blocked(it.call("email", input, forTicket));
  await it.guard.approve(request.id, { by, scope: request.scopes[scopeIndex] });
  return { ...it, id: request.id };
}

describe("a waiting call", () => {
  test("states its risk and its scopes, and runs once approved", async () => {
    const { guard, request, running, action, statuses } = await waiting("email", {}, forTicket);
    expect(request).toMatchObject({
      control: "confirm",
      risks: ["external", "social"],
      reason: { rule: { id: "email" } },
      scopes: [{ kind: "action" }, { purpose: "ticket-7", until: "2026-09-02T11:00:00.000Z" }],
      expiresAt: "2026-09-02T10:10:00.000Z",
    });
    expect(action).not.toHaveBeenCalled();

    const presses = [guard.approve(request.id, { by }), guard.approve(request.id, { by })];
    expect(await Promise.all(presses)).toEqual([true, false]);
    await running;
    expect(action).toHaveBeenCalledOnce();
    expect([...new Set(statuses)]).toEqual(["waiting", "working", "approved"]);
    expect(await guard.requests()).toEqual([]);
  });

  test("holds up no auto call", async () => {
    const { guard, call, request, running } = await waiting("email");
    expect(await call("lookup")).toBe("output");
    await guard.decline(request.id);
    expect(await codeOf(running)).toBe("declined");
  });

  test("runs with the input that was shown, whatever the caller does to it", async () => {
    const input = { amount: 10 };
    const { guard, request, running, action } = await waiting("refund", input);
    input.amount = 1999;
    request.input.amount = 1998;
    await guard.approve(request.id, { by });
    await running;
    expect(action).toHaveBeenCalledWith({ amount: 10 });
  });

  test("is refused if its delegator lost the tool in the meantime", async () => {
    const delegations = [{ from: "user:maya", to: "agent:support" }];
    const { guard, request, running, world, statuses } = await waiting(
      "email",
      {},
      { delegations },
    );
    const never = { principal: "user:maya", tool: "email", tier: "never" };
    world.agent = agentWith({ rules: [...policy.rules, never] });
    await guard.approve(request.id, { by });
    expect(await codeOf(running)).toBe("policy");
    expect(statuses.at(-1)).toBe("failed");
  });

  test("is refused if its risk rose in the meantime", async () => {
    const { guard, request, running, world } = await waiting("email");
    world.agent = agentWith({ capabilities: { email: { risk: "critical" } } });
    await guard.approve(request.id, { by });
    expect((await blocked(running)).message).toContain("has just changed");
  });

  test("expires by itself when nobody answers", async () => {
    const { call } = shop({ onRequest() {}, now: undefined, requestLifetimeMs: 5 });
    expect(await codeOf(call("email"))).toBe("expired");
  });

  test("is withdrawn when its caller gives up", async () => {
    const controller = new AbortController();
    const shown = [];
    const { guard, request, running } = await waiting(
      "email",
      {},
      { signal: controller.signal },
      { onRequest: (it) => shown.push(it) },
    );
    controller.abort();
    expect(await codeOf(running)).toBe("cancelled");
    expect(shown.at(-1)).toMatchObject({ status: "failed", failure: { stage: "start" } });
    expect(await guard.approve(request.id, { by })).toBe(false);
  });

  test("keeps its approval from an identical call that races it", async () => {
    const { guard, call, request, running, action } = await waiting("email");
    const rival = call("email");
    await guard.approve(request.id, { by });
    await running;
    await settled();
    expect(action).toHaveBeenCalledOnce();
    await guard.decline((await guard.requests())[0].id);
    await blocked(rival);
  });
});

describe("an approval for this action", () => {
  test("is bound to the exact input and caller, in any order of keys", async () => {
    const { call } = await approved({ to: "a", cc: ["b"] });
    await blocked(call("email", { to: "a", cc: ["b", "c"] }, forTicket));
    await blocked(call("email", { to: "a", cc: ["b"] }));
    await blocked(call("email", { to: "a", cc: ["b"] }, { ...forTicket, principal: "agent:b" }));
    expect(await call("email", { cc: ["b"], to: "a" }, forTicket)).toBe("output");
  });

  test("is spent once when calls race, and they share one new request", async () => {
    const { guard, call, action } = await approved({});
    await Promise.allSettled(Array.from({ length: 20 }, () => call("email", {}, forTicket)));
    expect(action).toHaveBeenCalledOnce();
    expect(await guard.requests()).toMatchObject([{ status: "waiting" }]);
  });

  test("is spent by a call that fails", async () => {
    const { call, action } = await approved({});
    action.mockRejectedValueOnce(new Error("Bounced"));
    await expect(call("email", {}, forTicket)).rejects.toThrow("Bounced");
    expect(await codeOf(call("email", {}, forTicket))).toBe("unapproved");
  });

  test("runs out", async () => {
    const { call, world } = await approved({});
    world.time += 10 * MINUTE;
    expect(await codeOf(call("email", {}, forTicket))).toBe("unapproved");
  });

  test("can be revoked until the very moment that the action starts", async () => {
    const store = createMemoryStore();
    const save = async (receipt) => receipt.decision === "allowed" && it.guard.revoke(it.id);
    const it = await approved({}, 0, { receipts: { ...store, save } });
    expect(await codeOf(it.call("email", {}, forTicket))).toBe("revoked");
  });
});

describe("an approval for a purpose", () => {
  test("covers that tool, caller and purpose, and says so in each receipt", async () => {
    const { guard, call, id } = await approved({}, 1);
    await call("email", { to: "a" }, forTicket);
    await call("email", { to: "b" }, forTicket);
    expect((await guard.receipts.list()).at(-1).confirmation).toMatchObject({
      by,
      scope: "purpose",
      approvalId: id,
    });
    await blocked(call("email", {}, { purpose: "ticket-8" }));
    await blocked(call("email", {}, { ...forTicket, principal: "agent:b" }));
    await blocked(call("refund", { amount: 1 }, forTicket));
  });

  test.each([
    ["revoked", async ({ guard, id }) => expect(await guard.revoke(id)).toBe(true)],
    ["run out", ({ world }) => (world.time += 60 * MINUTE)],
  ])("covers nothing once %s", async (_name, end) => {
    const it = await approved({}, 1);
    await it.call("email", {}, forTicket);
    await end(it);
    expect(await codeOf(it.call("email", {}, forTicket))).toBe("unapproved");
    expect(await it.guard.revoke(it.id)).toBe(false);
  });

  test("is offered only as far as the rule's terms go", async () => {
    const { call, world } = shop();
    const scopesFor = async (tool, purpose) =>
      (await blocked(call(tool, { amount: 1 }, { purpose }))).request.scopes;
    expect(await scopesFor("refund", "a")).toHaveLength(1);

    const approval = { scope: "this_capability", purpose: "a", expires: "2026-09-02T10:05:00Z" };
    world.agent = agentWith({ rules: [{ tool: "email", tier: "ask", approval }] });
    expect((await scopesFor("email", "a"))[1].until).toBe("2026-09-02T10:05:00.000Z");
    expect(await scopesFor("email", "b")).toHaveLength(1);
    world.time = START + 5 * MINUTE;
    expect(await codeOf(call("email", {}, { purpose: "a" }))).toBe("expired");
  });

  test.each([
    [{ by: { id: "agent:support" } }, /its own call/],
    [{}, /names nobody/],
    [{ by, scope: { kind: "forever" } }, /not one that the request offers/],
    [{ by, scope: { kind: "purpose", purpose: "all", until: "2026-09-02T10:30Z" } }, /not on/],
    [{ by, scope: { kind: "purpose", purpose: "ticket-7", until: "2030-01-01" } }, /not on/],
    [{ by, scope: { kind: "purpose", purpose: "ticket-7", until: "soon" } }, /not on/],
  ])("the answer %j is refused", async (answer, message) => {
    const { guard, call } = shop();
    const { request } = await blocked(call("email", {}, forTicket));
    await expect(guard.approve(request.id, answer)).rejects.toThrow(message);
    expect(await guard.requests()).toMatchObject([{ status: "waiting" }]);
  });
});

describe("a step-up", () => {
  test("must answer true, and can be tried again", async () => {
    const stepUp = vi
      .fn(() => true)
      .mockReturnValueOnce("yes")
      .mockRejectedValueOnce(new Error("Wrong code"));
    const { guard, request, running } = await waiting("refund", { amount: 5 }, {}, { stepUp });
    expect(await guard.approve(request.id, { by })).toBe(false);
    expect(await guard.approve(request.id, { by })).toBe(false);
    expect(await guard.requests()).toMatchObject([
      { status: "waiting", failure: { stage: "verification", message: "Wrong code" } },
    ]);
    expect(await guard.approve(request.id, { by })).toBe(true);
    await running;
    expect(stepUp).toHaveBeenLastCalledWith(expect.objectContaining({ control: "step-up" }), by);
  });

  test("counts for nothing if the request was declined during the review", async () => {
    const review = deferred();
    const options = { stepUp: () => review.promise, details: { refund: { review: true } } };
    const { guard, request, running, statuses } = await waiting(
      "refund",
      { amount: 5 },
      {},
      options,
    );
    const answer = guard.approve(request.id, { by });
    await guard.decline(request.id);
    review.resolve(true);
    expect(await codeOf(running)).toBe("declined");
    expect(await answer).toBe(false);
    expect([request.control, ...statuses]).toEqual(["review", "waiting", "verifying", "declined"]);
  });
});

test("one agent can't approve another's call", async () => {
  const { guard, call } = shop();
  const { request } = await blocked(call("email"));
  await expect(guard.approve(request.id, { by: { id: "agent:lead" } })).rejects.toThrow(/person/);
  await blocked(call("email"));
});

test.each([
  ["first", 1],
  ["last", -1],
])(
  "an approval for a purpose does not cover a call that another rule, written %s, also asks about",
  async (_place, order) => {
    const { guard, world, call } = shop();
    const limit = { input: "to", maxItems: 3 };
    const rules = [
      {
        tool: "email",
        tier: "auto",
        limit,
        otherwise: "ask",
        approval: { expires: "2026-09-02T10:05:00Z" },
      },
      { tool: "email", tier: "ask", approval: { scope: "this_capability" } },
    ];
    world.agent = agentWith({ rules: order > 0 ? rules : rules.toReversed() });
    const email = (count) => call("email", { to: Array(count).fill("a") }, { purpose: "sale" });
    const first = (await blocked(email(1))).request;
    await guard.approve(first.id, { by: maya, scope: first.scopes[1] });
    expect(await email(2)).toBe("output");
    expect((await blocked(email(900))).request).toMatchObject({
      scopes: [{ kind: "action" }],
      expiresAt: "2026-09-02T10:05:00.000Z",
    });
  },
);
