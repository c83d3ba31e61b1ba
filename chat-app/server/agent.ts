import { defineAgent, definePolicy, fromAiSdk } from "upfront-ui/policy";
import type { Agent, GuardOptions } from "upfront-ui/policy";
import { dollars, removeAddress } from "./shop.ts";
import { currentTools } from "./tools.ts";

const policy = definePolicy({
  version: 1,
  rules: [
    { tool: "get_order", tier: "auto", text: "Look up your orders" },
    { tool: "change_address", tier: "auto", text: "Change a delivery address" },
    { tool: "send_tracking_link", tier: "auto", text: "Text you a tracking link" },
    {
      tool: "refund",
      tier: "ask",
      text: "Refund an order",
      total: { input: "amount", max: 100, currency: "USD", per: "purpose", purposeLabel: "ticket" },
    },
    { tool: "delete_account", tier: "never", text: "Delete your account" },
  ],
});

export async function currentAgent(): Promise<Agent> {
  return defineAgent({ tools: fromAiSdk(await currentTools()), policy });
}

/** What a policy can't say: how to describe each call, and how to undo it. */
export const details: GuardOptions["details"] = {
  get_order: { readOnly: true },
  change_address: {
    describe: ({ order, address }: { order: number; address: string }) => ({
      text: `Send order ${order} to ${address}`,
    }),
    // Undo removes this one change, so an address that was set later stays.
    outcome: ({ changeId }: { changeId: number }) => ({ data: changeId }),
    undo: ({ result }) => removeAddress(Number(result.data)),
  },
  refund: {
    describe: ({ order, amount }: { order: number; amount: number }) => ({
      text: `Refund ${dollars(amount)} for order ${order}`,
      preview: { money: { amount, currency: "USD" } },
    }),
  },
};
