import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { tool } from "ai";
import * as v from "valibot";
import { db } from "./database.ts";

async function findOrder(id: number): Promise<{ item: string; address: string; refunded: number }> {
  const { rows } = await db.query<{ item: string; address: string; refunded: number }>(
    `select item, address,
       (select coalesce(sum(amount), 0)::float from refunds where order_id = $1) as refunded
     from orders where id = $1`,
    [id],
  );
  if (!rows[0]) throw new Error(`There is no order ${id}.`);
  return rows[0];
}

export interface Move {
  order: number;
  address: string;
}

/** Gives the move that would put it back. */
export async function moveDelivery({ order, address }: Move): Promise<Move> {
  const before = await findOrder(order);
  await db.query("update orders set address = $2 where id = $1", [order, address]);
  return { order, address: before.address };
}

const order = v.pipe(v.number(), v.integer());

/** Ordinary AI SDK tools, which know nothing of the guard. */
export const tools = {
  get_order: tool({
    inputSchema: toStandardJsonSchema(v.object({ order })),
    execute: (input) => findOrder(input.order),
  }),
  change_address: tool({
    inputSchema: toStandardJsonSchema(v.object({ order, address: v.string() })),
    execute: moveDelivery,
  }),
  refund: tool({
    inputSchema: toStandardJsonSchema(
      v.object({ order, amount: v.pipe(v.number(), v.gtValue(0)) }),
    ),
    async execute(input) {
      await db.query("insert into refunds values ($1, $2)", [input.order, input.amount]);
      return findOrder(input.order);
    },
  }),
  delete_account: tool({
    inputSchema: toStandardJsonSchema(v.object({})),
    execute: () => db.query("delete from orders"),
  }),
};
