import ts from "typescript";
import { expect, it } from "vitest";
import * as library from "upfront-ui/policy";
import { firstDraft } from "./draft.ts";
import { toGuardCode } from "./guard-code.ts";

it("gives code that starts a guard for a policy with a total, and enforces it", async () => {
  const { files } = firstDraft;
  const { outputText } = ts.transpileModule(toGuardCode(files.map(({ name }) => name)), {
    compilerOptions: { module: "commonjs", target: "esnext" },
  });
  const modules = {
    "upfront-ui/policy": library,
    "node:fs/promises": { readFile: async (name) => files.find((it) => it.name === name).text },
  };
  const exports = {};
  const run = new Function("exports", "require", `return (async () => {${outputText}})()`);
  await run(exports, (name) => modules[name]);

  const call = (tool, input) => exports.guard.run({ tool, input }, () => "ran");
  expect(await call("orders.lookup", { orderId: "1" })).toBe("ran");
  await expect(call("billing.refund", { amount: 4800 })).rejects.toThrow(library.BlockedError);
});
