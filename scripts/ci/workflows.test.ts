import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { load } from "js-yaml";

const workflows = globSync(".github/workflows/*.yml").map((file) =>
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

it("checks out and runs nothing of a pull request where the token can write", () => {
  const steps = jobsOn("workflow_run").flatMap((job) => job.steps);
  expect(steps).not.toEqual([]);
  for (const step of steps) {
    expect(step.run).toBeUndefined();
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

it("reviews against the base branch, so that what has landed there is not the author's", () => {
  const review = jobsOn("pull_request")
    .flatMap((job) => job.steps)
    .find(({ id }) => id === "review");
  expect(review.run).toContain('--base "origin/$GITHUB_BASE_REF"');
});

it("publishes only after a green gate, however it was started", () => {
  const { gate, build, deploy } = workflows.find(({ jobs }) => jobs.deploy).jobs;
  expect(gate.uses).toBe("./.github/workflows/gate.yml");
  expect([build.needs, deploy.needs]).toEqual(["gate", "build"]);
  // A condition such as always() would let a job run after a failed one.
  expect([gate.if, build.if, deploy.if]).toEqual([undefined, undefined, undefined]);
});

it("tells Chromatic the commit that it checked out, with its branch and repository", () => {
  const { steps } = workflows.find(({ jobs }) => jobs.chromatic).jobs.chromatic;
  expect(steps.at(-1).env).toMatchObject({
    CHROMATIC_SHA: steps[0].with.ref,
    CHROMATIC_BRANCH: expect.stringContaining("github.head_ref"),
    CHROMATIC_SLUG: expect.stringContaining("head.repo.full_name"),
  });
});

it("uploads the report as the one unzipped file that the comment links to", () => {
  const upload = jobsOn("pull_request")
    .flatMap((job) => job.steps)
    .find(({ id }) => id === "report");
  expect(upload.with).toEqual({ path: "visual-review.html", archive: false });
  expect(readFileSync("scripts/ci/comment.js", "utf8")).toContain(`"${upload.with.path}"`);
});
