import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const step = (title, { status = 0, says = `${title} ran`, ...rest } = {}) => ({
  title,
  command: ["-e", `console.log("${says}", ...process.argv.slice(1)); process.exit(${status})`],
  ...rest,
});

function run(runner, ...steps) {
  const script = `
    import { ${runner} } from "${new URL("run-steps.js", import.meta.url)}";
    process.exitCode = await ${runner}(process.execPath, ${JSON.stringify(steps)}, ["flag"]);`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
}

test("steps run in view until one fails, and only those that take flags get them", () => {
  const steps = [step("A"), step("B", { takesFlags: true, status: 2 }), step("C")];
  expect(run("runSteps", ...steps)).toMatchObject({ status: 2, stdout: "A ran\nB ran flag\n" });
});

test("green checks print their titles, times and tallies, and nothing that they said", () => {
  const says = "Test Files 2 passed, Tests 31 passed";
  const { status, stdout } = run(
    "runChecks",
    step("A", { beside: step("B") }),
    step("C", { says }),
  );
  expect(status).toBe(0);
  expect(stdout.replace(/ +\d+ s/g, " N s")).toBe(
    "▶ A and B\n▶ C\n\n✔ A N s\n✔ B N s\n✔ C N s  31 passed\n  In all N s\n",
  );
});

test.each([
  [2, 0, 2, ["A"]],
  [0, 3, 3, ["B"]],
  [2, 3, 2, ["A", "B"]],
])("checks stop when one exits %i and the one beside it %i", (own, other, expected, failed) => {
  const pair = step("A", { status: own, beside: step("B", { status: other }) });
  const { status, stdout, stderr } = run("runChecks", pair, step("C"));
  expect([status, stderr.trim()]).toEqual([expected, `Stopped at: ${failed.join(" and ")}`]);
  expect(stdout.match(/\w ran/g)).toEqual(failed.map((title) => `${title} ran`));
});
