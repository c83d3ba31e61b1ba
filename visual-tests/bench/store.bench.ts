import pg from "pg";
import { randomUUID } from "node:crypto";
import { startPostgres } from "../../scripts/setup/postgres.js";
import { createGuard, defineAgent } from "../../src/policy/index.ts";
import { createPostgresStore } from "../../src/stores/postgres.ts";
import { ratio, report } from "./report.ts";
import { interleave } from "./timing.ts";

const CALLS = 20;
const FEW = 10_000;
const PEOPLE = 100;

const agent = defineAgent({
  tools: [{ name: "tag" }, { name: "refund" }],
  policy: {
    version: 1,
    rules: [
      { tool: "tag", tier: "auto", text: "Tag a ticket" },
      {
        tool: "refund",
        tier: "auto",
        text: "Refund a customer",
        total: { input: "amount", max: 1_000_000, per: "day" },
      },
    ],
  },
});

const repeated = (work: () => Promise<unknown>) => async (): Promise<void> => {
  for (let call = 0; call < CALLS; call++) await work();
};

const server = await startPostgres();
const pools: pg.Pool[] = [];

/** A store in a schema of its own, filled with copies of a real receipt and of its reservation. */
async function casesWith(count: number) {
  const schema = `with_${count}`;
  const pool = new pg.Pool({ ...server.connection, options: `-c search_path=${schema}` });
  pools.push(pool);
  await pool.query(`create schema ${schema}; create table bare (id text primary key, body json)`);
  const store = createPostgresStore(pool);
  const guard = createGuard({ agent, store });
  const call = (tool: string) => guard.run({ tool, input: { amount: 5 } }, () => "done");
  await call("refund");
  const body = JSON.stringify((await store.list())[0]);
  await pool.query(`
    insert into upfront_receipts (id, person, status, receipt)
    select md5(n::text), 'user:' || n % ${PEOPLE}, status, receipt
    from upfront_receipts, generate_series(1, ${count}) n;
    insert into upfront_entries (key, revision, value)
    select 'reserved:' || md5(n::text), revision, value
    from upfront_entries, generate_series(1, ${count}) n where key like 'reserved:%';
    analyze`);
  return {
    insert: repeated(() => pool.query("insert into bare values ($1, $2)", [randomUUID(), body])),
    call: repeated(() => call("tag")),
    counted: repeated(() => call("refund")),
    page: repeated(async () => {
      const { receipts } = await store.page({ person: "user:7" });
      if (receipts.length !== 50) throw new Error(`A page had ${receipts.length} receipts.`);
    }),
  };
}

try {
  const [few, many] = [await casesWith(FEW), await casesWith(FEW * 10)];
  const ms = await interleave(
    { ...few, callOfMany: many.call, countedOfMany: many.counted, pageOfMany: many.page },
    { warmUps: 3 },
  );
  const each = (value: number, peer: number) => ratio(value / CALLS, peer / CALLS);
  const [bare, grown] = ["against one bare insert", "100,000 stored receipts against 10,000"];
  report([
    { name: `A guarded call on PostgreSQL, ${bare}`, ...each(ms.call, ms.insert), atMost: 4 },
    { name: `A call with a total, ${bare}`, ...each(ms.counted, ms.insert) },
    { name: `A guarded call, ${grown}`, ...each(ms.callOfMany, ms.call), atMost: 1.25 },
    { name: `A call with a total, ${grown}`, ...each(ms.countedOfMany, ms.counted), atMost: 1.25 },
    {
      name: `A page of one person's receipts, ${grown}`,
      ...each(ms.pageOfMany, ms.page),
      atMost: 1.25,
    },
  ]);
} finally {
  await Promise.all(pools.map((pool) => pool.end()));
  await server.remove();
}
