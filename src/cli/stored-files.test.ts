import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isStale, readAgent } from "../policy/index.ts";
import { useCommand } from "./test-support/command.ts";
import { shop, tool } from "./test-support/shop.ts";

const upfront = useCommand();
/** Written by version 0.1.0. */
const released = join(import.meta.dirname, "fixtures/released");
const read = (folder, name) => readFileSync(join(folder, name), "utf8");
const edit = (folder, name, from, to) =>
  writeFileSync(join(folder, name), read(folder, name).replace(from, to));

test.each(["policy", "settings"])("a stored contract of %s passes until a tool changes", (dir) => {
  const cwd = upfront.folder();
  cpSync(released, cwd, { recursive: true });
  const check = () => upfront.run(["contract", "--check", "--dir", dir], { cwd });
  expect(check().stdout).toContain("The contract matches its sources");
  edit(cwd, "tools.json", "Retrieves", "Deletes");
  expect(check()).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("get_order changed"),
  });
});

test.each([
  ["tier", /"tier": "ask"/, '"tier": "auto"', "tool:get_order changed its behaviour"],
  ["amount", "Up to $50", "Up to $$5", "tool:refund changed its behaviour"],
  ["grant", '"requiredGrants": []', '"requiredGrants": ["a"]', "tool:get_order changed its grants"],
  ["tool", "tool:refund", "tool:other", "tool:refund is at ../tools.json"],
])("a stored contract with a wrong %s fails the check", (_, from, to, problem) => {
  const cwd = upfront.folder();
  cpSync(released, cwd, { recursive: true });
  edit(cwd, "policy/capability-contract.json", from, to);
  expect(upfront.run(["contract", "--check", "--dir", "policy"], { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(problem),
  });
});

test.each(Object.entries(JSON.parse(read(released, "fingerprints.json"))))(
  "a stored fingerprint of %s is not stale",
  async (rules, fingerprint) => {
    const files = ["tools.json", rules].map((name) => ({ name, text: read(released, name) }));
    expect(isStale({ fingerprint }, await readAgent(files))).toBe(false);
  },
);

test("init words every row, and the contract tells when a description changes under one", () => {
  const cwd = upfront.folder(shop);
  const run = (...args) => upfront.run(args, { cwd });
  expect(run("statement", "tools.json").stdout).toContain("3 of 3 rows still generated");
  run("init", "tools.json", "--out", "new.yaml");
  expect(read(cwd, "new.yaml")).toMatch(
    /# Description: Find an order\.\n[^]*?text: Find an order\n/,
  );
  expect(run("statement", "tools.json", "new.yaml").stdout).not.toContain("generated");
  run("contract", "tools.json", "new.yaml");
  edit(cwd, "tools.json", "Find an order.", "Find and cancel an order.");
  const notice = 'under the reviewed row "Find an order"';
  expect(run("contract", "--check").stdout).toContain(notice);
  expect(run("contract").stderr).toContain(notice);
});

test("a policy saved as Windows-1252 is refused with the line", () => {
  const text = 'version: 1\nrules:\n  - { tool: a, tier: never, scope: "*@müller.example" }\n';
  const cwd = upfront.folder({ "p.yaml": Buffer.from(text, "latin1") });
  const { status, stderr } = upfront.run(["statement", "p.yaml"], { cwd });
  expect(stderr).toMatch(/^p\.yaml:3: This is not valid UTF-8/);
  expect(status).toBe(2);
});

test("a contract that cannot write its second file writes neither", () => {
  const cwd = upfront.folder(shop);
  mkdirSync(join(cwd, "capability-contract.json.tmp"));
  const before = readdirSync(cwd);
  const { stderr } = upfront.run(["contract", "tools.json", "policy.yaml"], { cwd });
  expect(stderr).toContain("capability-contract.json: It could not be written");
  expect(readdirSync(cwd)).toEqual(before);
});

// The limit on a file's size is set by a POSIX shell.
test.skipIf(process.platform === "win32")("init that runs out of room leaves no policy", () => {
  const tools = Array.from({ length: 50 }, (_, at) => tool(`get_${at}`, `Get part ${at}.`));
  const cwd = upfront.folder({ "tools.json": { tools } });
  const args = [
    "-c",
    'ulimit -f 1; exec "$@" init tools.json',
    "sh",
    process.execPath,
    upfront.bin(),
  ];
  expect(spawnSync("sh", args, { cwd, encoding: "utf8" }).stderr).toContain("could not be written");
  expect(readdirSync(cwd)).toEqual(["tools.json"]);
});
