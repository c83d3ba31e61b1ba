import { describe, expect, test } from "vitest";
import { parseEntry } from "../entry.ts";
import { findBreach } from "./verdict.ts";

const places = { cwd: "/work/app", home: "/home/ada", root: "/work/app" };
const check = (list, tool, input) => findBreach(list.map(parseEntry), { tool, input }, places);
const bash = (list, command) => check(list, "Bash", { command });

describe("commands", () => {
  const list = ["Bash(git:*)", "Bash(ls *)", "Bash(npm test)", "Bash(find *)"];

  test.each([
    "git",
    "git status",
    "  git   status ",
    "git status && ls -la | git hash-object --stdin",
    "git commit -m 'a && rm b; $(rm c)'",
    'git commit -m "$(git log -1)"',
    "git commit -F - <<'END'\nrm a $(rm b)\nEND",
    "git log \\\n  --oneline # && rm a",
    "timeout 30 nice -n 5 npm test",
    "NODE_ENV=test npm test 2>&1",
    "git log > /dev/null",
    "for f in a b; do git add $f; done",
    "git log -$((1 + 2)) ${BRANCH:-main}",
    "find . -name '*.ts'",
  ])("lets %j through", (command) => {
    expect(bash(list, command)).toBeUndefined();
  });

  test.each([
    ...["&&", "||", ";", "|", "|&", "&", "\n"].map((operator) => [
      `git status ${operator} rm a`,
      "rm a",
    ]),
    ["git log $(rm a)", "rm a"],
    ['git log "`rm a`"', "rm a"],
    ["git log `git log \\`rm a\\``", "rm a"],
    ["git diff <(rm a)", "rm a"],
    ["git log ${X:-$(rm a)}", "rm a"],
    ["git apply <<END\n$(rm a)\nEND", "rm a"],
    ["(git status; rm a)", "rm a"],
    ["if git status; then rm a; fi", "rm a"],
    ["git() { rm a; }; git", "rm a"],
    ["NODE_ENV=$(rm a) npm test", "rm a"],
    ["timeout 5 rm a", "timeout 5 rm a"],
    ["gitk", "gitk"],
    ["lsof", "lsof"],
    ["npm test -- -u", "npm test -- -u"],
    ["npx git status", "npx git status"],
    ["GIT_PAGER=less git log", "GIT_PAGER=less git log"],
    ["PATH=bin; git log", "PATH=bin"],
    ["find . -delete", "find . -delete"],
    ["git log > notes.txt", "notes.txt"],
    ["{ git log; } >> notes.txt", "notes.txt"],
    ["> notes.txt", "notes.txt"],
  ])("blocks %j for %j", (command, detail) => {
    expect(bash(list, command)).toMatchObject({ detail });
  });

  test.each([
    "git log 'unclosed",
    "git log $((x))",
    "git log ${x@P}",
    "",
    `git log ${"$(git log ".repeat(2000)}`,
  ])("blocks a line whose commands cannot be told (%#)", (command) => {
    expect(bash(list, command)).toBeDefined();
    expect(bash(["Bash"], command)).toBeUndefined();
  });

  test("a variable's name does not pass for a program", () => {
    expect(bash(["Bash(ls*)"], "lsof")).toBeUndefined();
    expect(bash(["Bash(ls*)"], "ls_x=1 rm a")).toBeDefined();
  });

  test("an entry of several commands allows them only together", () => {
    const list = ["Bash(source .env && pytest *)"];
    expect(bash(list, "source .env && pytest -x")).toBeUndefined();
    expect(bash(list, "source .env")).toBeDefined();
    expect(bash(list, "source .env && pytest -x && rm a")?.detail).toBe("rm a");
  });

  test("a redirect needs an entry that writes the file", () => {
    const list = ["Bash(git *)", "Bash(cd *)", "Edit(docs/**)"];
    expect(bash(list, "git log > docs/log.md")).toBeUndefined();
    expect(bash(list, "git log > docs/$NAME")).toBeDefined();
    expect(bash(list, "cd .. && git log > docs/log.md")).toBeDefined();
    expect(bash(["Bash(git * > log.md)"], "git log > log.md")).toBeUndefined();
    expect(bash(["Bash(git * > log.md)"], "git log > a > log.md")).toBeDefined();
  });

  test("PowerShell's own grouping is not taken for an argument", () => {
    const run = (command) => check(["PowerShell(git *)"], "PowerShell", { command });
    expect(run("git status; git log")).toBeUndefined();
    expect(run(String.raw`git log "a\"; del a; "\"`)).toBeDefined();
  });
});

test.each([
  ["Read", "Read", { file_path: "/etc/hosts" }, true],
  ["Read", "Grep", {}, false],
  ["Edit", "Write", { file_path: "a" }, false],
  ["Task", "Agent", {}, true],
  ["Agent", "Task", {}, true],
  ["Read(docs/**)", "Read", { file_path: "/work/app/docs/a/b.md" }, true],
  ["Read(docs/**)", "Read", { file_path: "docs/../.env" }, false],
  ["Read(docs/**)", "Read", {}, false],
  ["Read(docs/**)", "Glob", { pattern: "docs/**/*.md" }, true],
  ["Read(docs/**)", "Glob", { path: "docs", pattern: "../*" }, false],
  ["Write(*.md)", "Write", { file_path: "docs/a.md" }, true],
  ["Write(*.md)", "Edit", { file_path: "docs/a.md" }, false],
  ["WebFetch(domain:example.com)", "WebFetch", { url: "https://EXAMPLE.com./a" }, true],
  ["WebFetch(domain:example.com)", "WebFetch", { url: "https://example.com@example.org" }, false],
  ["WebFetch(domain:*.example.com)", "WebFetch", { url: "https://a.b.example.com" }, true],
  ["WebFetch(domain:*.example.com)", "WebFetch", { url: "https://example.com" }, false],
  ["mcp__git", "mcp__git__log", {}, true],
  ["mcp__git", "mcp__github__log", {}, false],
  ["mcp__git__get_*", "mcp__git__get_log", {}, true],
  ["mcp__git__get_*", "mcp__git__push", {}, false],
  ["mcp__*", "mcp__git__push", {}, true],
  ["Task(subagent_type:tester)", "Agent", { subagent_type: "tester" }, true],
  ["Task(subagent_type:tester)", "Agent", { subagent_type: "writer" }, false],
  ["Skill(team:commit)", "Skill", { skill: "team:commit" }, true],
  ["Bash(command:git *)", "Bash", { command: "git log; rm a" }, false],
])("%s: %s %j passes is %s", (entry, tool, input, passes) => {
  expect(check([entry], tool, input) === undefined).toBe(passes);
});

test.each([
  [
    "Bash",
    { command: "git push origin main && make docs" },
    ["Bash(git push *)", "Bash(make docs)"],
  ],
  ["Bash", { command: "find . -delete" }, ["Bash(find . -delete)"]],
  ["Write", { file_path: "/work/app/a/[id].ts" }, [String.raw`Edit(./a/\[id].ts)`]],
  ["Read", { file_path: "/etc/hosts" }, ["Read(//etc/hosts)"]],
  ["WebFetch", { url: "https://example.com/a" }, ["WebFetch(domain:example.com)"]],
  ["Bash", { command: "gh issue view 7" }, ["Bash(gh issue view *)"]],
  ["Bash", { command: "npm run test:unit -- a" }, ["Bash(npm run test:unit *)"]],
  ["Bash", { command: "npm exec --yes tsc" }, ["Bash(npm exec --yes tsc)"]],
  ["Grep", { path: "src" }, ["Read(./src)"]],
  ["mcp__git__push", {}, ["mcp__git__push"]],
])("the remedy for %s %j is narrow, and works", (tool, input, remedy) => {
  expect(check(["WebSearch"], tool, input)?.remedy).toEqual(remedy);
  expect(check(remedy, tool, input)).toBeUndefined();
});
