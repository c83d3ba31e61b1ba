import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { receipt } from "../../policy/guard/test-support/receipt.ts";
import { maya, shop } from "../../policy/guard/test-support/shop.ts";
import { createFileStore } from "../node.ts";

let folder, file;
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "upfront-receipts-"));
  file = join(folder, "receipts.jsonl");
});
afterEach(() => rm(folder, { recursive: true }));

const quiet = { onWarning() {} };
const ids = async (store) => (await store.list()).map(({ id }) => id);

test("a new store reads the latest state of each receipt, in the order first saved", async () => {
  const store = createFileStore(file);
  await store.save(receipt("a", { result: { status: "unknown" } }));
  await store.save(receipt("b", { text: "Line\nbreak \u2028 and \0" }));
  await store.save(receipt("a"));

  const reopened = createFileStore(file);
  expect(await reopened.list()).toEqual([
    receipt("a"),
    receipt("b", { text: "Line\nbreak \u2028 and \0" }),
  ]);
  expect(await reopened.get("a")).toEqual(receipt("a"));
  expect(await reopened.get("c")).toBeUndefined();
});

test("it starts empty, makes its folders, and keeps the file to its owner", async () => {
  const nested = join(folder, "a/b/receipts.jsonl");
  const store = createFileStore(nested);
  expect(await store.list()).toEqual([]);
  await store.save(receipt("a"));
  expect((await stat(nested)).mode & 0o777).toBe(0o600);
});

test("thousands of saves at once are all kept", async () => {
  const store = createFileStore(file);
  const expected = Array.from({ length: 5000 }, (_, index) => `r${index}`);
  await Promise.all(expected.map((id) => store.save(receipt(id))));
  expect(await ids(store)).toEqual(expected);
});

test("a save that cannot be written is rejected, and the next one is tried afresh", async () => {
  const blocker = join(folder, "logs");
  await writeFile(blocker, "");
  const store = createFileStore(join(blocker, "receipts.jsonl"));
  await expect(store.save(receipt("a"))).rejects.toThrow(blocker);
  await rm(blocker);
  await store.save(receipt("b"));
  expect(await ids(store)).toEqual(["b"]);
});

test("writers killed in the middle of their work lose no acknowledged receipt", async () => {
  const writer = fileURLToPath(new URL("test-support/writer.ts", import.meta.url));
  const acknowledged = [];
  async function writeAndDie(name, after) {
    const child = spawn(process.execPath, [writer, file, name], { stdio: ["ignore", "pipe", 2] });
    const closed = once(child, "close");
    for await (const id of createInterface({ input: child.stdout })) {
      acknowledged.push(id);
      if (id === `${name}-${after}`) child.kill("SIGKILL");
    }
    expect((await closed)[1]).toBe("SIGKILL");
  }

  await Promise.all([writeAndDie("a", 3), writeAndDie("b", 10)]);
  await Promise.all([writeAndDie("c", 7), writeAndDie("d", 1)]);
  expect(await ids(createFileStore(file, quiet))).toEqual(expect.arrayContaining(acknowledged));
});

test("a write cut at any byte costs only that write, before and after the next save", async () => {
  await createFileStore(file).save(receipt("kept"));
  const { size } = await stat(file);
  await createFileStore(file).save(receipt("cut", { text: "Rückerstattung 💶" }));
  const whole = await readFile(file);

  for (let end = size; end < whole.length - 1; end++) {
    await writeFile(file, whole.subarray(0, end));
    const store = createFileStore(file, quiet);
    expect(await ids(store)).toEqual(["kept"]);
    await store.save(receipt("next"));
    expect(await ids(store)).toEqual(["kept", "next"]);
  }
});

test("a half-written line is reported once, with its place", async () => {
  await writeFile(file, `${JSON.stringify(receipt("a"))}\n{"version":1,"id\0\0\0`);
  const onWarning = vi.fn();
  const store = createFileStore(file, { onWarning });
  await store.list();
  expect(await ids(store)).toEqual(["a"]);
  expect(onWarning).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`${file}:2 is half`));
});

test("a file saved again with a byte-order mark and CRLF reads the same", async () => {
  const lines = [receipt("a"), receipt("b")].map((each) => JSON.stringify(each));
  await writeFile(file, `\uFEFF${lines.join("\r\n")}`);
  expect(await ids(createFileStore(file))).toEqual(["a", "b"]);
});

test.each([
  [JSON.stringify(receipt("a", { version: 2 })), /:1 is a receipt of version 2.*Update/],
  ["id,actor\n1,agent", /:1 is not a receipt/],
  ['{"level":"info"}', /:1 is not a receipt/],
  ["null", /:1 is not a receipt/],
])("%s is refused by name, and left as it is", async (text, message) => {
  await writeFile(file, text);
  await expect(createFileStore(file).list()).rejects.toThrow(message);
  await expect(createFileStore(file).save(receipt("b"))).rejects.toThrow(message);
  expect(await readFile(file, "utf8")).toBe(text);
});

test("guards that share a file run an undo once, and leave no lock behind", async () => {
  const undo = vi.fn();
  await createFileStore(file).save(receipt("a", { capability: "tag", reversible: true }));
  const guards = [1, 2, 3, 4].map(
    () => shop({ receipts: createFileStore(file), details: { tag: { undo } } }).guard,
  );
  await Promise.all(guards.map((guard) => guard.undo("a", { by: maya })));
  expect(undo).toHaveBeenCalledOnce();
  expect((await createFileStore(file).get("a")).result.status).toBe("undone");
  expect(await readdir(folder)).toEqual(["receipts.jsonl"]);
});
