import { expect, test } from "vitest";
import { buildStatement, defineAgent, fromToolList } from "../index.ts";

const remote = (require_approval) => ({ type: "mcp", server_label: "wiki", require_approval });

test.each([
  ["a tool that the provider runs", { type: "web_search" }, "web_search", "never", "auto"],
  ["an unlisted tool of a server that never asks", remote("never"), "edit_page", "never", "auto"],
  ["an unlisted tool of a server that asks", remote("always"), "edit_page", "auto", "ask"],
  ["a tool that the app runs", { name: "refund" }, "refund", "never", "never"],
])("a sample step of %s has the tier of its row", (_, definition, tool, fallback, tier) => {
  const samples = [{ request: "Do it", steps: [{ tool }] }];
  const policy = { version: 1, default: fallback, samples };
  const statement = buildStatement(defineAgent({ tools: fromToolList([definition]), policy }));
  expect([statement.rows[0].tier, statement.samples[0].steps[0].tier]).toEqual([tier, tier]);
});
