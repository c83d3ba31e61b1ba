import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { tool, type ToolSet } from "ai";
import * as v from "valibot";
import { hasOptionalTool, OPTIONAL_TOOL } from "./demo.ts";
import { addAddress, addRefund, deleteOrders, findOrder } from "./shop.ts";

const order = v.pipe(v.number(), v.integer());
const amount = v.pipe(v.number(), v.gtValue(0));

/** Ordinary AI SDK tools, which know nothing about the guard. */
const tools = {
  get_order: tool({
    inputSchema: toStandardJsonSchema(v.object({ order })),
    execute: (input) => findOrder(input.order),
  }),
  change_address: tool({
    inputSchema: toStandardJsonSchema(v.object({ order, address: v.string() })),
    execute: (input) => addAddress(input.order, input.address),
  }),
  refund: tool({
    inputSchema: toStandardJsonSchema(v.object({ order, amount })),
    execute: (input) => addRefund(input.order, input.amount),
  }),
  delete_account: tool({ inputSchema: toStandardJsonSchema(v.object({})), execute: deleteOrders }),
};

const sendTrackingLink = tool({
  inputSchema: toStandardJsonSchema(v.object({ order })),
  execute: async (input) => ({ sentFor: (await findOrder(input.order)).item }),
});

export async function currentTools(): Promise<ToolSet> {
  return (await hasOptionalTool()) ? { ...tools, [OPTIONAL_TOOL]: sendTrackingLink } : tools;
}
