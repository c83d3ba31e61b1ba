import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import pg from "pg";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { startPostgres } from "../../../scripts/setup/postgres.js";
import { testStore } from "../../policy/guard/test-support/store-tests.ts";
import { createPostgresStore, postgresTablesSql } from "../postgres.ts";
import { till } from "./test-support/till.ts";

const SLOW = 600_000;

// The server listens on a Unix socket, which Windows does not give it.
describe.skipIf(process.platform === "win32")("on a PostgreSQL server", { timeout: SLOW }, () => {
  let server, pool, here;
  const children = [];
  const otherPools = [];

  beforeAll(async () => {
    server = await startPostgres();
    pool = new pg.Pool(server.connection).on("error", () => undefined);
  }, SLOW);
  beforeEach(async () => {
    await pool.query("drop schema public cascade; create schema public");
    await pool.query("create table effects (kind text, purpose text)");
    here = till(pool);
  }, SLOW);
  afterEach(async () => {
    for (const child of children.splice(0)) child.kill("SIGKILL");
    await Promise.all(otherPools.splice(0).map((other) => other.end()));
  }, SLOW);
  afterAll(async () => {
    await pool?.end();
    await server?.remove();
  }, SLOW);

  /** Starts a process. Its `run` gives a task's results, or the signal that ended the process. */
  async function startWorker() {
    const script = join(import.meta.dirname, "test-support/worker.ts");
    const child = fork(script, [JSON.stringify(server.connection)], { execArgv: [] });
    children.push(child);
    const ended = once(child, "exit").then(([code, signal]) => signal ?? `exit ${code}`);
    const reply = () => Promise.race([once(child, "message").then(([it]) => it), ended]);
    expect(await reply()).toBe("ready");
    return {
      run: (task) => (child.send(task), reply()),
      kill: () => (child.kill("SIGKILL"), ended),
    };
  }

  function poolWith(settings) {
    otherPools.push(
      new pg.Pool({ ...server.connection, ...settings }).on("error", () => undefined),
    );
    return otherPools.at(-1);
  }

  async function count(kind, purpose) {
    const text = "select from effects where kind = $1 and purpose = $2";
    return (await pool.query(text, [kind, purpose])).rowCount;
  }
  const receiptsFor = async (purpose) =>
    (await here.store.list()).filter((it) => it.purpose === purpose && it.decision === "allowed");
  const leftFor = async (tool, purpose) => (await here.call(tool, purpose, 201)).remaining;

  testStore(() => createPostgresStore(pool));

  test("four racing processes make the tables, keep to a total, and approve, spend and undo once", async () => {
    const workers = await Promise.all([1, 2, 3, 4].map(startWorker));
    const race = async (method, args, times) =>
      (await Promise.all(workers.map(({ run }) => run({ method, args, times })))).flat();

    for (const purpose of ["a", "b", "c", "d", "e"]) {
      const credits = await race("call", ["credit", purpose, 15], 10);
      expect(credits.filter(({ remaining }) => remaining === 5)).toHaveLength(27);
      expect(await count("action", purpose)).toBe(13);

      const asked = await race("call", ["refund", purpose, 50], 3);
      const ids = [...new Set(asked.map(({ request }) => request.id))];
      expect(ids).toHaveLength(1);
      expect((await race("approve", ids, 3)).filter(Boolean)).toEqual([true]);
      await race("call", ["refund", purpose, 50], 3);
      expect(await count("action", purpose)).toBe(14);

      await race("undo", [(await receiptsFor(purpose)).at(-1).id], 3);
      expect([await count("undo", purpose), await leftFor("refund", purpose)]).toEqual([1, 200]);
    }
  });

  test.each(["read committed", "repeatable read", "serializable"])(
    "at %s, four pools start together, run every call that fits a total, and approve and undo once",
    async (level) => {
      const options = `-c default_transaction_isolation=${level.replace(" ", "\\ ")}`;
      const pools = [1, 2, 3, 4].map(() => poolWith({ options }));
      for (const each of pools) {
        const { rows } = await each.query("show transaction_isolation");
        expect(rows).toEqual([{ transaction_isolation: level }]);
      }
      const errors = [];
      const tills = pools.map((each) => till(each, { onError: (error) => errors.push(error) }));
      const tenEach = (work) =>
        Promise.all(tills.flatMap((it) => Array.from({ length: 10 }, () => work(it))));

      expect(await tenEach(({ call }) => call("credit", "a", 5))).toEqual(
        Array(40).fill({ ran: true }),
      );
      expect((await receiptsFor("a")).map(({ result }) => result.status)).toEqual(
        Array(40).fill("done"),
      );
      const past = await tenEach(({ call }) => call("credit", "b", 15));
      expect(past.filter(({ remaining }) => remaining === 5)).toHaveLength(27);
      expect([await count("action", "a"), await count("action", "b")]).toEqual([40, 13]);

      const asked = await tenEach(({ call }) => call("refund", "c", 50));
      const approvals = await tenEach(({ approve }) => approve(asked[0].request.id));
      expect(approvals.filter(Boolean)).toEqual([true]);
      await tenEach(({ call }) => call("refund", "c", 50));
      const [{ id }] = await receiptsFor("c");
      await tenEach(({ undo }) => undo(id));
      expect([await count("action", "c"), await count("undo", "c"), errors]).toEqual([1, 1, []]);
    },
  );

  test("a role that can't create tables is told what to run, and then works", async () => {
    const role = 'Web "app"';
    await pool.query(`create role "Web ""app""" login;
      grant usage on schema public to public; grant insert on effects to public;
      alter default privileges revoke execute on functions from public`);
    const app = till(poolWith({ user: role }));
    expect((await app.call("credit", "a", 50)).message).toContain("postgresTablesSql({ role })");

    await pool.query(postgresTablesSql({ role }));
    await pool.query(postgresTablesSql({ role }));
    await app.approve((await app.call("refund", "a", 50)).request.id);
    expect(await app.call("refund", "a", 50)).toEqual({ ran: true });
    const { receipts } = await app.store.page({ limit: 1 });
    expect((await app.undo(receipts[0].id)).result.status).toBe("undone");
  });

  /** Kills a process after its first statement, the next after its second, until one finishes. */
  async function killAtEachStep(prepare, check) {
    for (let step = 1; ; step++) {
      const purpose = `step ${step}`;
      const [task, worker] = await Promise.all([prepare(purpose), startWorker()]);
      const outcome = await worker.run({ ...task, dieAfter: step });
      await check(purpose, task);
      if (outcome !== "SIGKILL") return outcome;
    }
  }

  test("an approved call that is killed at any step, and tried again, never runs twice or off the record", async () => {
    const endings = new Set();
    const outcome = await killAtEachStep(
      async (purpose) => {
        await here.approve((await here.call("refund", purpose, 50)).request.id);
        return { method: "call", args: ["refund", purpose, 50] };
      },
      async (purpose, { args }) => {
        await here.call(...args);
        const statuses = (await receiptsFor(purpose)).map(({ result }) => result.status);
        const [runs, left] = [await count("action", purpose), await leftFor("refund", purpose)];
        endings.add(`${runs} ran, receipt ${statuses.join() || "none"}, ${left} left`);
      },
    );
    expect(outcome).toEqual([{ ran: true }]);
    expect([...endings]).toEqual([
      "1 ran, receipt done, 150 left",
      "0 ran, receipt none, 200 left",
      "0 ran, receipt unknown, 200 left",
      "0 ran, receipt unknown, 150 left",
      "1 ran, receipt unknown, 150 left",
    ]);
  });

  test("an undo that is killed at any step, and tried again, never runs twice or returns quota early", async () => {
    const endings = new Set();
    await killAtEachStep(
      async (purpose) => {
        await here.call("credit", purpose, 50);
        return { method: "undo", args: [(await receiptsFor(purpose))[0].id] };
      },
      async (purpose, { args }) => {
        const { status } = (await here.undo(...args)).result;
        const [runs, left] = [await count("undo", purpose), await leftFor("credit", purpose)];
        endings.add(`${runs} ran, receipt ${status}, ${left} left`);
      },
    );
    expect([...endings]).toEqual([
      "1 ran, receipt undone, 200 left",
      "0 ran, receipt undoing, 150 left",
      "1 ran, receipt undoing, 150 left",
    ]);
  });

  test("a call that is killed while it waits leaves a receipt, and a request to answer", async () => {
    const worker = await startWorker();
    const { id } = await worker.run({ method: "call", args: ["refund", "a", 50], waits: true });
    await worker.kill();
    expect(await here.store.list()).toMatchObject([{ reason: { code: "unapproved" } }]);
    expect(await here.approve(id)).toBe(true);
    expect(await here.call("refund", "a", 50)).toEqual({ ran: true });
  });

  test("while the server is down nothing runs, and after a crash all is still there", async () => {
    await here.call("credit", "a", 150);
    const { request } = await here.call("refund", "a", 50);
    await server.crash();
    const late = till(pool);
    const refusals = [await here.call("credit", "a", 1), await late.call("credit", "a", 1)];
    await server.start();

    for (const { message } of refusals) expect(message).toContain("credit did not run");
    expect(await late.approve(request.id)).toBe(true);
    expect(await here.call("refund", "a", 50)).toEqual({ ran: true });
    expect([await count("action", "a"), await leftFor("credit", "a")]).toEqual([2, 50]);
  });
});
