import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test.each([
  ["start", "--port=http", '"http" is not a port number'],
  ["start", "--port=70000", '"70000" is not a port number'],
  ["test", "--chnaged", "Unknown option '--chnaged'"],
  ["visual", "capability-statement/redy", 'Nothing is named "capability-statement/redy"'],
  ["visual:approve", "--all", "Unknown option '--all'"],
  ["visual:review", "--base=no-such-branch", 'no commit named "no-such-branch"'],
  ["bench", "gait", "There is no benchmark gait"],
  ["lint", "--fix", "takes no flags"],
  ["test:integration", "--changed", "takes no flags"],
])("npm run %s -- %s is refused before any build", (task, flag, cause) => {
  const run = spawnSync(process.execPath, ["scripts/run.js", task, flag], { encoding: "utf8" });
  expect(run.stderr).toContain(cause);
  expect(run.stdout).toBe("");
  expect(run.status).not.toBe(0);
});
