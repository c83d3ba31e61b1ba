import { describe, expect, test, vi } from "vitest";
import { NotAllowedError } from "../index.ts";
import { agentWith, blocked, shop } from "./test-support/shop.ts";

const [ann, bob, lead] = ["user:ann", "user:bob", "user:lead"].map((id) => ({ id }));
const lend = (from, to) => ({ from, to });
const delegations = [lend(ann.id, "agent:support")];
const forAnn = { onBehalfOf: ann.id, delegations };

async function asked(caller = forAnn, options = {}, tool = "email") {
  const undo = vi.fn();
  const it = shop({ details: { email: { undo }, refund: { review: true } }, ...options });
  const retry = () => it.call(tool, { amount: 5 }, caller);
  const { id } = (await blocked(retry())).request;
  return { ...it, id, retry, undo };
}

test.each([
  ["as onBehalfOf", forAnn],
  ["as the principal", { principal: "person:ann" }],
  ["only by her delegation", { delegations }],
  [
    "through another agent",
    {
      onBehalfOf: "agent:lead",
      delegations: [lend(ann.id, "agent:lead"), lend("agent:lead", "agent:support")],
    },
  ],
])("only Ann can answer or undo a call that names her %s", async (_how, caller) => {
  const { guard, id, retry, undo } = await asked(caller);
  const refused = (promise) => expect(promise).rejects.toThrow(NotAllowedError);
  await refused(guard.approve(id, { by: bob }));
  await refused(guard.decline(id, { by: bob }));
  expect(await guard.requests({ person: bob.id })).toEqual([]);
  expect(await guard.requests({ person: ann.id })).toMatchObject([{ id, status: "waiting" }]);

  expect(await guard.approve(id, { by: ann })).toBe(true);
  await refused(guard.revoke(id, { by: bob }));
  expect(await retry()).toBe("output");

  const receipt = (await guard.receipts.list()).at(-1);
  await refused(guard.undo(receipt.id, { by: bob }));
  expect(undo).not.toHaveBeenCalled();
  const anns = guard.undo(receipt.id, { by: ann });
  // Bob must not get her receipt by asking during her undo, or after it.
  await refused(guard.undo(receipt.id, { by: bob }));
  expect((await anns).result.status).toBe("undone");
  await refused(guard.undo(receipt.id, { by: bob }));
});

test("a delegation in the policy names the person too", async () => {
  const agent = agentWith({ delegations });
  const { guard, id } = await asked({}, { agent });
  await expect(guard.approve(id, { by: bob })).rejects.toThrow("user:bob can't approve this call");
});

test.each(["decline", "revoke"])("%s needs to be told who is asking", async (action) => {
  const { guard, id } = await asked();
  await expect(guard[action](id)).rejects.toThrow(`guard.${action} was not told who is asking`);
});

test("canAnswer names other people, and is not asked about the person herself", async () => {
  const canAnswer = vi.fn(async ({ by, action }) => by.id === lead.id && action === "approve");
  const { guard, id } = await asked(forAnn, { canAnswer });
  await expect(guard.approve(id, { by: bob })).rejects.toThrow(NotAllowedError);
  await expect(guard.decline(id, { by: lead })).rejects.toThrow(NotAllowedError);
  expect(await guard.approve(id, { by: lead })).toBe(true);
  expect(await guard.revoke(id, { by: ann })).toBe(true);
  expect(canAnswer).toHaveBeenCalledTimes(3);
  expect(canAnswer.mock.lastCall[0].call).toMatchObject({ capability: "email", onBehalfOf: [ann] });
});

test("any person can answer a call that names nobody, unless canAnswer says otherwise", async () => {
  const open = await asked({});
  expect(await open.guard.approve(open.id, { by: bob })).toBe(true);
  const narrowed = await asked({}, { canAnswer: () => false });
  await expect(narrowed.guard.approve(narrowed.id, { by: bob })).rejects.toThrow(NotAllowedError);
});

describe("a review", () => {
  test.each([[true], [{ id: "person:ann" }], [{ id: "agent:lead" }]])(
    "does not pass when Ann sends it and stepUp returns %j",
    async (answer) => {
      const onError = vi.fn();
      const { guard, id, retry } = await asked(forAnn, { stepUp: () => answer, onError }, "refund");
      expect(await guard.approve(id, { by: ann })).toBe(false);
      expect((await blocked(retry())).request).toMatchObject({
        status: "waiting",
        failure: { message: "A review needs a second person." },
      });
      expect(onError.mock.lastCall[0].message).toContain("Make `stepUp` return the reviewer");
    },
  );

  test.each([
    ["stepUp returns", ann, { stepUp: async () => lead }],
    ["canAnswer allows", lead, { canAnswer: ({ by }) => by.id === lead.id }],
  ])("passes with a second person whom %s, and names them", async (_how, by, options) => {
    const { guard, id, retry } = await asked(forAnn, options, "refund");
    await expect(guard.approve(id, { by: bob })).rejects.toThrow(NotAllowedError);
    expect(await guard.approve(id, { by })).toBe(true);
    await retry();
    const { confirmation } = (await guard.receipts.list()).at(-1);
    expect(confirmation).toMatchObject({ by: lead, control: "review" });
  });
});
