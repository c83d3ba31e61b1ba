import { PGlite } from "@electric-sql/pglite";
import { mkdirSync } from "node:fs";
import type { SavedSettings } from "upfront-ui/policy";

const folder = process.env.CHAT_DATA ?? ".cache/chat-app";
mkdirSync(folder, { recursive: true });

/** PostgreSQL inside this process. An app with several servers would use a `pg` pool. */
export const db = await PGlite.create(folder);

await db.exec(`
  create table if not exists orders (id integer primary key, item text, address text);
  create table if not exists address_changes (id serial primary key, order_id integer, address text);
  create table if not exists refunds (order_id integer, amount numeric);
  create table if not exists settings (person text primary key, saved jsonb);
  create table if not exists added_tools (name text primary key);
  insert into orders values (1042, 'desk lamp', '12 Elm Street') on conflict do nothing;
`);

export async function loadSettings(person: string): Promise<SavedSettings | undefined> {
  const text = "select saved from settings where person = $1";
  return (await db.query<{ saved: SavedSettings }>(text, [person])).rows[0]?.saved;
}

export async function saveSettings(person: string, saved: SavedSettings): Promise<void> {
  const text = "insert into settings values ($1, $2) on conflict (person) do update set saved = $2";
  await db.query(text, [person, saved]);
}
