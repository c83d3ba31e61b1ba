import { PGlite } from "@electric-sql/pglite";
import { mkdirSync } from "node:fs";

const folder = process.env.CHAT_DATA ?? ".cache/chat-app";
mkdirSync(folder, { recursive: true });

/** PostgreSQL inside this process. For several servers, use a `pg` pool in its place. */
export const db = await PGlite.create(folder);

await db.exec(`
  create table if not exists orders (id integer primary key, item text, address text);
  create table if not exists refunds (order_id integer, amount numeric);
  create table if not exists agreements (person text primary key, fingerprint text);
  insert into orders values (1042, 'desk lamp', '12 Elm Street') on conflict do nothing;
`);
