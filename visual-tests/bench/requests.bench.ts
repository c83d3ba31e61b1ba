import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { startPostgres } from "../../scripts/setup/postgres.js";
import {
  BlockedError,
  createGuard,
  createMemoryStore,
  defineAgent,
} from "../../src/policy/index.ts";
import type { GuardOptions } from "../../src/policy/index.ts";
import { createFileStore } from "../../src/stores/node.ts";
import { createPostgresStore } from "../../src/stores/postgres.ts";
import { ratio, report, type Result } from "./report.ts";
import { interleave } from "./timing.ts";

const CALLS = 20;
const [FEW, MANY] = [20, 2000];

type Stores = Pick<GuardOptions, "store" | "receipts">;

const ann = { id: "user:ann" };
const agent = defineAgent({
  tools: [{ name: "email" }],
  policy: { version: 1, rules: [{ tool: "email", tier: "ask" }] },
});

/** Each timed call makes a new request and is declined, so the number of unanswered ones stays the same. */
async function callsWith(unanswered: number, stores: Stores): Promise<() => Promise<void>> {
  const guard = createGuard({ agent, ...stores });
  let sent = 0;
  async function ask(): Promise<string> {
    const call = { tool: "email", principal: ann.id, input: { number: sent++ } };
    const error = await guard.run(call, () => undefined).catch((thrown: unknown) => thrown);
    if (error instanceof BlockedError && error.request) return error.request.id;
    throw new Error("The call made no request.", { cause: error });
  }
  while (sent < unanswered) await ask();
  return async () => {
    for (let call = 0; call < CALLS; call++) await guard.decline(await ask(), { by: ann });
  };
}

const server = await startPostgres();
const folder = await mkdtemp(join(tmpdir(), "upfront-bench-"));
const pools: pg.Pool[] = [];

const kinds: Record<string, (name: string) => Promise<Stores>> = {
  "in memory": async () => ({ store: createMemoryStore() }),
  "with a receipt file": async (name) => ({ receipts: createFileStore(join(folder, name)) }),
  async "on PostgreSQL"(name) {
    const pool = new pg.Pool({ ...server.connection, options: `-c search_path=${name}` });
    pools.push(pool);
    await pool.query(`create schema ${name}`);
    return { store: createPostgresStore(pool) };
  },
};

try {
  const results: Result[] = [];
  for (const [kind, storesFor] of Object.entries(kinds)) {
    const few = await callsWith(FEW, await storesFor("few"));
    const many = await callsWith(MANY, await storesFor("many"));
    const ms = await interleave({ few, many }, { warmUps: 3 });
    results.push({
      name: `A call that asks and is declined, ${kind}: 2,000 unanswered requests against 20`,
      ...ratio(ms.many / CALLS, ms.few / CALLS),
      atMost: 1.25,
    });
  }
  report(results);
} finally {
  await Promise.all(pools.map((pool) => pool.end()));
  await server.remove();
  await rm(folder, { recursive: true });
}
