import type { Receipt } from "../../../components/action-receipt/data.ts";
import { pageFrom, personOf, type GuardStore, type StoreEntry } from "../../policy/guard/store.ts";
import { connect, type PostgresClient } from "./connection.ts";

interface EntryRow {
  key: string;
  revision: string;
  group_key: string | null;
  value: string;
}

/**
 * A store that any number of processes can share. On first use it creates its tables in the current
 * schema, unless they exist. Each change is one statement, so it never keeps a connection busy.
 */
export function createPostgresStore(client: PostgresClient): GuardStore {
  if (typeof client?.query !== "function") {
    throw new TypeError("createPostgresStore got no client. Pass a `pg` pool or a PGlite.");
  }

  const query = connect(client);

  // Documents are sent and read as text, so that a client's own type parsers make no difference.
  async function receipts(clauses: string, values?: unknown[]): Promise<Receipt[]> {
    const text = `select receipt::text from upfront_receipts ${clauses}`;
    const rows = await query<{ receipt: string }>(text, values);
    return rows.map(({ receipt }) => JSON.parse(receipt) as Receipt);
  }

  async function entries(clauses: string, values?: unknown[]): Promise<StoreEntry[]> {
    const text = `select key, revision::text, group_key, value::text from upfront_entries ${clauses}`;
    return (await query<EntryRow>(text, values)).map((row) => ({
      key: row.key,
      revision: Number(row.revision),
      group: row.group_key ?? undefined,
      value: JSON.parse(row.value),
    }));
  }

  return {
    async save(receipt) {
      await query(
        `insert into upfront_receipts (id, person, status, receipt) values ($1, $2, $3, $4::text::json)
         on conflict (id) do update
         set person = excluded.person, status = excluded.status, receipt = excluded.receipt`,
        [receipt.id, personOf(receipt), receipt.result.status, JSON.stringify(receipt)],
      );
    },
    async saveIf(receipt, status) {
      const changed = await query(
        `update upfront_receipts set status = $2, receipt = $3::text::json
         where id = $1 and status = $4 returning id`,
        [receipt.id, receipt.result.status, JSON.stringify(receipt), status],
      );
      return changed.length > 0;
    },
    get: async (id) => (await receipts("where id = $1", [id]))[0],
    list: () => receipts("order by position"),
    page: (given = {}) =>
      pageFrom(given, ({ person = null, cursor = null, limit }) =>
        receipts(
          `where ($1::text is null or person = $1)
           and ($2::text is null or position < (select position from upfront_receipts where id = $2))
           order by position desc limit $3`,
          [person, cursor, limit],
        ),
      ),

    read: (keys) => entries("where key = any($1)", [keys]),
    find: (group) =>
      group
        ? entries("where group_key = $1 order by position", [group])
        : entries("where group_key is not null order by position"),
    async write(changes) {
      const written = await query("select 1 where upfront_write($1, $2, $3, $4)", [
        changes.map(({ key }) => key),
        changes.map(({ revision }) => revision),
        changes.map(({ group }) => group ?? null),
        changes.map(({ value }) => JSON.stringify(value)),
      ]);
      return written.length > 0;
    },
  };
}
