import { expect, test } from "vitest";
import { reviewCall } from "./review-call.ts";
import { load, settings } from "./test-support/host.ts";

const { host } = await load(settings({}), [{ name: "refund", server: "shop" }]);

test.each([
  ["Bash(rm x)", {}, "is not a known tool"],
  ["bash", { command: "rm x" }, "is not a known tool"],
  ["Bash", { cmd: "rm x" }, 'against "command"'],
  ["Read", { path: ".env" }, 'against "file_path"'],
  ["WebFetch", { url: "example.com/a" }, "begins with its scheme"],
])("%s with %j would miss its rules", (tool, input, words) => {
  expect(reviewCall(host, tool, input)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["Bash", {}],
  ["Bash", { command: "rm x" }],
  ["WebFetch", { url: "https://example.com" }],
  ["Task", { prompt: "Look" }],
  ["refund", { amount: 5 }],
  ["mcp__wiki__search", {}],
])("%s with %j is sound", (tool, input) => {
  expect(reviewCall(host, tool, input)).toEqual([]);
});
