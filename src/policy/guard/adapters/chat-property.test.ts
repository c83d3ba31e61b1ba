import * as fc from "fast-check";
import { expect, test } from "vitest";
import { conversation, SDKS, stateOf } from "../test-support/chat.ts";

const step = fc.record({
  action: fc.constantFrom(
    "ask",
    "ask two",
    "talk",
    "approve",
    "approve",
    "decline",
    "reload",
    "refresh",
  ),
  card: fc.nat(5),
  fault: fc.constantFrom(undefined, undefined, "down", "cut"),
});

test.each(SDKS)(
  "AI SDK %s: in any order of answers and faults, the cards end up showing exactly what ran",
  async (_version, sdk) => {
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 4, maxLength: 8 }),
      fc.boolean(),
      async (steps, reusesIds) => {
        const it = conversation(sdk, { callId: reusesIds ? "call-0" : undefined });
        const approved = new Set();
        let count = 0;
        const email = () => ["email", { number: count++ }];

        for (const { action, card, fault } of steps) {
          it.server.fault = fault;
          it.state.error = undefined;
          const open = it.cards().filter(({ approval }) => approval?.onApprove);
          const chosen = open[card % open.length];
          if (action === "ask" || (action === "ask two" && reusesIds)) await it.say(email());
          else if (action === "ask two") await it.say(email(), email());
          else if (action === "talk") await it.say();
          else if (action === "reload") it.reload();
          else if (action === "refresh") await it.refresh();
          else if (chosen) {
            if (action === "approve") approved.add(chosen.approval.request.input.number);
            it.server.steps = [];
            await it[action](chosen);
          }
        }

        it.server.fault = undefined;
        // This fails if the history has stopped the conversation.
        await it.say();
        const cards = await it.refresh();
        const ran = it.execute.mock.calls.map(([{ number }]) => number);
        const shownAsDone = cards.flatMap(({ receipt }) => receipt?.receipt.input.number ?? []);
        expect(shownAsDone.toSorted()).toEqual(ran.toSorted());
        expect(ran.filter((number) => !approved.has(number))).toEqual([]);
        // An approval that follows a decline whose reply was lost is blocked as declined.
        const states = cards.map((card) => card.blocked?.blocked.reason.code ?? stateOf(card));
        const settled = ["done", "declined", "waiting", "waiting, failed"];
        expect(states.filter((state) => !settled.includes(state))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 20, numRuns: 12 });
  },
);
