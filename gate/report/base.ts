import { execFileSync, spawnSync } from "node:child_process";
import { join, relative, sep } from "node:path";
import type { Base } from "./model.ts";

function git(...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Unpacks the baselines of the commit where this branch left `ref`, so that what has landed there
 * since is not shown as this branch's change. Without that commit, it uses `ref` and warns.
 */
export function unpackBase(ref: string, baselines: string, into: string): Base {
  const tip = git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (!tip) {
    throw new Error(
      `Git knows no commit named ${JSON.stringify(ref)}, so there is nothing to compare with. Check the name, or fetch it first.`,
    );
  }
  const fork = git("merge-base", tip, "HEAD");
  const commit = fork ?? tip;

  if (git("ls-tree", commit, baselines)) {
    const archive = join(into, "baselines.tar");
    const depth = relative(".", baselines).split(sep).length;
    const verbatim = ["-c", "core.autocrlf=false"];
    execFileSync("git", [...verbatim, "archive", "-o", archive, commit, baselines]);
    execFileSync("tar", ["-xf", "baselines.tar", `--strip-components=${depth}`], { cwd: into });
  }
  return { ref, commit: commit.slice(0, 7), ...(!fork && { warning: explainMissingFork() }) };
}

function explainMissingFork(): string {
  const result =
    "so this compares with the base's tip, and what has landed there since shows as changes too.";
  return git("rev-parse", "--is-shallow-repository") === "true"
    ? `This clone is too shallow to contain the fork point, ${result} Deepen it: git fetch --unshallow`
    : `This branch shares no history with the base, ${result}`;
}
