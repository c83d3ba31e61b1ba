import { db } from "./database.ts";

export interface Order {
  item: string;
  address: string;
  refunded: number;
}

export function dollars(amount: number): string {
  const format = {
    style: "currency",
    currency: "USD",
    trailingZeroDisplay: "stripIfInteger",
  } as const;
  return amount.toLocaleString("en-US", format);
}

/** An order goes to the address of its latest change, or else to the one it was placed with. */
export async function findOrder(id: number): Promise<Order> {
  const { rows } = await db.query<Order>(
    `select item,
       coalesce(
         (select address from address_changes where order_id = $1 order by id desc limit 1),
         address
       ) as address,
       (select coalesce(sum(amount), 0)::float from refunds where order_id = $1) as refunded
     from orders where id = $1`,
    [id],
  );
  if (!rows[0]) throw new Error(`There is no order ${id}.`);
  return rows[0];
}

export async function addAddress(order: number, address: string): Promise<{ changeId: number }> {
  await findOrder(order);
  const { rows } = await db.query<{ changeId: number }>(
    `insert into address_changes (order_id, address) values ($1, $2) returning id as "changeId"`,
    [order, address],
  );
  return rows[0] as { changeId: number };
}

export async function removeAddress(changeId: number): Promise<void> {
  await db.query("delete from address_changes where id = $1", [changeId]);
}

export async function addRefund(order: number, amount: number): Promise<Order> {
  await db.query("insert into refunds values ($1, $2)", [order, amount]);
  return findOrder(order);
}

export async function deleteOrders(): Promise<void> {
  await db.query("delete from orders");
}
