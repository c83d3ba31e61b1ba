import { defineAgent, fromAiSdk, type GuardOptions } from "upfront-ui/policy";
import { moveDelivery, tools, type Move } from "./tools.ts";

export const agent = defineAgent({
  tools: fromAiSdk(tools),
  policy: {
    version: 1,
    rules: [
      { tool: "get_order", tier: "auto", text: "Look up your orders" },
      { tool: "change_address", tier: "auto", text: "Change a delivery address" },
      {
        tool: "refund",
        tier: "ask",
        text: "Refund an order",
        total: {
          input: "amount",
          max: 100,
          currency: "USD",
          per: "purpose",
          purposeLabel: "ticket",
        },
      },
      { tool: "delete_account", tier: "never", text: "Delete your account" },
    ],
  },
});

/** What a policy can't say: each call in words, and how to undo it. */
export const details: GuardOptions["details"] = {
  get_order: { readOnly: true },
  change_address: {
    describe: ({ order, address }: Move) => ({ text: `Send order ${order} to ${address}` }),
    outcome: ({ order, address }: Move) => ({ data: { order, address } }),
    undo: ({ result }) => moveDelivery(result.data as unknown as Move),
  },
  refund: {
    describe: ({ order, amount }: { order: number; amount: number }) => ({
      text: `Refund $${amount} for order ${order}`,
      preview: { money: { amount, currency: "USD" } },
    }),
  },
};
