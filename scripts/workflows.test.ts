import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { load } from "js-yaml";

const workflows = globSync([".github/workflows/*.yml", "gate/workflows/*.yml"]).map((file) =>
  load(readFileSync(file, "utf8")),
);
const jobsOn = (event) =>
  workflows
    .filter(({ on }) => event in on)
    .flatMap(({ jobs, permissions }) =>
      Object.values(jobs).map((job) => ({ permissions, ...job })),
    );

it("runs a pull request's code with a token that can only read", () => {
  expect(jobsOn("pull_request_target")).toEqual([]);
  expect(jobsOn("pull_request")).not.toEqual([]);
  for (const job of jobsOn("pull_request")) expect(job.permissions).toEqual({ contents: "read" });
});

it("checks out nothing of a pull request where the token can write", () => {
  const steps = jobsOn("workflow_run").flatMap((job) => job.steps);
  expect(steps).not.toEqual([]);
  for (const step of steps) {
    expect(step.with?.ref).toBeUndefined();
    expect(step.with?.repository).toBeUndefined();
  }
});

it("splices no expression into a script", () => {
  const scripts = workflows
    .flatMap(({ jobs }) => Object.values(jobs).flatMap((job) => job.steps ?? []))
    .map((step) => step.run ?? step.with?.script ?? "");
  expect(scripts.join("\n")).toContain(".ci/run");
  expect(scripts.join("\n")).not.toContain("${{");
});
