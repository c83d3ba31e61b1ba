import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { blocked, shop } from "../../policy/guard/test-support/shop.ts";
import { testStore } from "../../policy/guard/test-support/store-tests.ts";
import { createPostgresStore } from "../postgres.ts";

let db;
beforeAll(async () => void (db = await PGlite.create()), 300_000);
afterAll(() => db.close());

async function emptyStore() {
  await db.exec("drop schema public cascade; create schema public");
  return createPostgresStore(db);
}

testStore(emptyStore);

test("tables of a later version are left alone, and no call runs", async () => {
  await (await emptyStore()).list();
  await db.exec("update upfront_version set version = 2");
  const { call, action } = shop({ store: createPostgresStore(db), onError() {} });
  expect((await blocked(call("tag"))).message).toMatch(/of version 2.*Update upfront-ui/);
  expect(action).not.toHaveBeenCalled();
  expect((await db.query("select id from upfront_receipts")).rows).toEqual([]);
});
