import { PGlite } from "@electric-sql/pglite";
import { copyFile, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from "vitest";
import { blocked } from "../policy/guard/test-support/shop.ts";
import { createGuard, createMemoryStore, NotAllowedError, readAgent } from "../policy/index.ts";
import { createFileStore } from "./node.ts";
import { createPostgresStore } from "./postgres.ts";

// Version 0.1.0 wrote these fixtures, for calls that were made for Ann five minutes before `now`.
const fixture = (name) => join(import.meta.dirname, "fixtures/released", name);
const now = () => new Date("2026-09-02T10:05:00Z");
const [ann, bob] = [{ id: "user:ann" }, { id: "user:bob" }];

async function guardWith(stores) {
  const text = await readFile(fixture("policy.yaml"), "utf8");
  const agent = await readAgent([{ name: "policy.yaml", text }]);
  const undo = vi.fn();
  const guard = createGuard({ agent, now, details: { credit: { undo } }, onError() {}, ...stores });
  const call = (tool, input) =>
    guard.run({ tool, input, onBehalfOf: ann.id, purpose: "ticket-7" }, () => "ran");
  return { guard, call, undo };
}

async function undoCredit({ guard, undo }) {
  const [{ id }] = await guard.receipts.list();
  await expect(guard.undo(id, { by: bob })).rejects.toThrow(NotAllowedError);
  expect((await guard.undo(id, { by: ann })).result.status).toBe("undone");
  expect(undo.mock.calls).toMatchObject([[{ result: { data: { creditId: 7 } } }]]);
}

describe("in the Postgres tables of 0.1.0", () => {
  let db, store, it;
  beforeAll(async () => void (db = await PGlite.create()), 300_000);
  afterAll(() => db.close());
  beforeEach(async () => {
    await db.exec("drop schema public cascade; create schema public");
    await db.exec(await readFile(fixture("database.sql"), "utf8"));
    store = createPostgresStore(db);
    it = await guardWith({ store });
  });

  test("receipts are found, and a total counts until its call is undone", async () => {
    expect((await store.page({ person: ann.id })).receipts).toHaveLength(5);
    expect((await blocked(it.call("credit", { amount: 31 }))).blocked.allowance.remaining).toBe(30);
    await undoCredit(it);
    expect(await it.call("credit", { amount: 80 })).toBe("ran");
  });

  test("approvals hold: once for an action, and again for a purpose", async () => {
    expect(await it.call("refund", { amount: 3 })).toBe("ran");
    await blocked(it.call("refund", { amount: 3 }));
    for (const to of ["ada", "sam"]) expect(await it.call("email", { to })).toBe("ran");
  });

  test.each([[{ amount: 1 }], [{ amount: 2, pin: "4821" }]])(
    "the waiting request for %j can be approved, by Ann alone",
    async (input) => {
      const { id } = (await it.guard.requests()).find((each) => each.input.amount === input.amount);
      await expect(it.guard.approve(id, { by: bob })).rejects.toThrow(NotAllowedError);
      expect(await it.guard.approve(id, { by: ann })).toBe(true);
      await blocked(it.call("refund", { ...input, pin: "1111" }));
      expect(await it.call("refund", input)).toBe("ran");
    },
  );
});

test("a receipt file of 0.1.0 is read, and its call can be undone", async () => {
  const folder = await mkdtemp(join(tmpdir(), "upfront-receipts-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "receipts.jsonl");
  await copyFile(fixture("receipts.jsonl"), file);
  const it = await guardWith({ store: createMemoryStore(), receipts: createFileStore(file) });
  await undoCredit(it);
  expect((await it.guard.receipts.list()).map(({ result }) => result.status)).toEqual([
    "undone",
    "refused",
  ]);
});
