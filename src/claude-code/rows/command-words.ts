/**
 * What well-known commands do, each worded for the most that it can do. A command is looked up by
 * its first words, longest first, so the row for `git` alone must cover everything that git does.
 */
const PROGRAMS: Readonly<Record<string, string>> = {
  "List and find files":
    "ls, dir, tree, find, pwd, cd, stat, file, du, df, which, basename, dirname, realpath, test",
  "Read and search files": "cat, type, head, tail, less, more, wc, grep, rg, diff, jq, cut",
  "Show text": "echo, printf, date, whoami, uname",
  "Create folders and empty files": "mkdir, touch",
  "Copy, move or overwrite files": "cp, mv, ln, tee, tar, zip, unzip, sort",
  "Rewrite files": "sed, black, isort, prettier, ruff, gofmt",
  "Delete files and folders": "rm, rmdir, unlink, shred, del, trash",
  "Erase or overwrite disks": "dd, mkfs, fdisk, diskutil",
  "Change who can use files": "chmod, chown, chgrp",
  "Stop running programs": "kill, killall, pkill",
  "Run anything as an administrator": "sudo, su, doas",
  "Send data to and download from the internet": "curl, wget, nc, scp, rsync",
  "Run commands on other computers": "ssh",
  "Run any code":
    "python, python3, py, node, deno, bun, ruby, perl, php, java, bash, sh, zsh, pwsh, source, eval, exec, env, xargs, awk, npx, bunx, uvx, uv run, poetry run, npm exec, pnpm exec, pnpm dlx, go run, cargo run",
  "Run the project's scripts, which can do anything":
    "make, just, npm run, npm start, pnpm run, yarn run, bun run",
  "Run the project's tests":
    "pytest, jest, vitest, npm test, npm run test, pnpm test, yarn test, bun test, go test, cargo test, python -m pytest, python3 -m pytest, py -m pytest, uv run pytest, npx jest, npx vitest",
  "Install, run or publish software":
    "npm, pnpm, yarn, pip, pip3, uv, poetry, cargo, go, gem, brew, apt, apt-get",
  "Install software and run its set-up":
    "npm install, npm i, npm ci, pnpm install, pnpm add, yarn add, yarn install, pip install, uv add, uv sync",
  "Publish software for anyone to install":
    "npm publish, pnpm publish, yarn publish, cargo publish",
  "Run, change or delete containers": "docker, podman, docker-compose",
  "Create, change or delete cloud services":
    "aws, gcloud, az, kubectl, helm, terraform, firebase, vercel",
  "Read, change or delete data in a database": "psql, mysql, sqlite3, mongosh, redis-cli",
  "Change, publish or discard the project's history": "git",
  "Read the project's history":
    "git status, git log, git diff, git show, git blame, git grep, git rev-parse, git ls-files, git stash list",
  "Save changes to the project's history": "git add, git commit",
  "Create, rename or delete branches and tags": "git branch, git tag",
  "Change where the project is shared": "git remote",
  "Bring in changes from elsewhere": "git fetch, git pull, git clone, git merge",
  "Switch versions or discard unsaved work": "git checkout, git switch, git restore, git stash",
  "Discard work": "git reset, git clean",
  "Publish changes or overwrite shared history": "git push",
  "Overwrite shared history": "git push --force, git push -f",
  "Read, change or delete anything you can on GitHub": "gh",
  "Open, change, merge or close pull requests": "gh pr",
  "Open, change or delete issues on GitHub": "gh issue",
  "Read pull requests, issues and checks on GitHub":
    "gh pr view, gh pr list, gh pr diff, gh pr checks, gh pr status, gh issue view, gh issue list, gh run view, gh run list, gh run logs, gh repo view, gh search",
};

const BY_COMMAND = new Map(
  Object.entries(PROGRAMS).flatMap(([text, commands]) =>
    commands.split(", ").map((command) => [command, text] as const),
  ),
);
const MOST_WORDS = 3;

/** Programs whose reach is known: those that only look, and those that stay on this computer. */
const ONLY_PRINT =
  /^(ls|dir|tree|pwd|cd|stat|file|du|df|which|basename|dirname|realpath|test|echo|printf|date|whoami|uname|git status)( |$)/;
const ONLY_READ =
  /^(cat|type|head|tail|less|more|wc|grep|rg|diff|jq|cut|git (log|diff|show|blame|grep|rev-parse|ls-files))( |$)/;
const ONLY_LOCAL =
  /^(mkdir|touch|cp|mv|ln|tee|rm|rmdir|unlink|shred|sed|sort|chmod|chown|git (add|commit))( |$)/;

export type Reach = "read" | "write" | "fetch";

/** What the commands that fit a pattern could do. A program that is not known can do anything. */
export function reachOf(pattern: string): Reach[] {
  const command = pattern.replace(/:\*$/, " *");
  if (ONLY_PRINT.test(command)) return [];
  if (ONLY_READ.test(command)) return ["read"];
  return ONLY_LOCAL.test(command) ? ["read", "write"] : ["read", "write", "fetch"];
}

export const SOME_PROGRAMS = "Run certain programs";

/** The row for the commands that fit a pattern. */
export function commandText(pattern: string): string {
  const command = pattern.replace(/^(\w+=\S*\s+)+/, "").replace(/[: ]\*$/, "");
  if (command.startsWith("*")) return "Run certain commands of any program";
  if (/[;&|`>]|\$\(| -(exec|ok|delete)/.test(command.replaceAll("2>&1", ""))) return SOME_PROGRAMS;
  // `git log*` is still git, but `ls*` is any program whose name begins so.
  const words = command.replace(/( \S+)\*$/, "$1").split(/\s+/, MOST_WORDS);
  for (let count = words.length; count > 0; count--) {
    const text = BY_COMMAND.get(words.slice(0, count).join(" "));
    if (text) return text;
  }
  return SOME_PROGRAMS;
}
