export const VERSION = 1;

/**
 * One statement, so that it is one transaction on any client. The lock lets several processes start
 * together. Documents are `json`, because `jsonb` refuses some valid JSON, such as \u0000.
 */
export const CREATE_TABLES = `
do $create$ begin
  perform pg_advisory_xact_lock(hashtext('upfront_version'));
  if exists (
    select from pg_tables where schemaname = current_schema() and tablename = 'upfront_version'
  ) then return; end if;

  begin
    create table upfront_version (version integer primary key);
  exception when duplicate_table then
    -- Above read committed, the check can't see tables that were created while it waited for the lock.
    return;
  end;
  insert into upfront_version values (${VERSION});

  create table upfront_receipts (
    id text primary key,
    position bigint generated always as identity unique,
    person text not null,
    status text not null,
    receipt json not null
  );
  create index on upfront_receipts (person, position);

  create table upfront_entries (
    key text primary key,
    position bigint generated always as identity,
    revision bigint not null,
    group_key text,
    value json not null
  );
  create index on upfront_entries (group_key) where group_key is not null;

  create function upfront_write(keys text[], revisions bigint[], group_keys text[], documents text[])
  returns boolean language plpgsql as $write$ begin
    -- A new key has no row to lock, so lock the keys. Taking the locks in order avoids deadlocks.
    perform pg_advisory_xact_lock(id)
    from (select hashtextextended(key, 0) as id from unnest(keys) key order by 1) locks;
    if exists (
      select from unnest(keys, revisions) given (key, revision)
      where given.revision <> 1 + coalesce(
        (select stored.revision from upfront_entries stored where stored.key = given.key), 0)
    ) then return false; end if;

    insert into upfront_entries (key, revision, group_key, value)
    select * from unnest(keys, revisions, group_keys, documents::json[])
    on conflict (key) do update
    set revision = excluded.revision, group_key = excluded.group_key, value = excluded.value;
    return true;
  end $write$;
end $create$`;

/**
 * The SQL that creates the store's tables in the current schema, for a migration. It is safe to run
 * twice. With a `role`, it also grants that role what the store needs.
 */
export function postgresTablesSql({ role }: { role?: string } = {}): string {
  const statements = [CREATE_TABLES.trim()];
  if (role !== undefined) {
    const name = `"${role.replaceAll('"', '""')}"`;
    statements.push(
      `grant select on upfront_version to ${name}`,
      `grant select, insert, update on upfront_receipts, upfront_entries to ${name}`,
      `grant execute on function upfront_write to ${name}`,
    );
  }
  return statements.map((statement) => `${statement};\n`).join("");
}
