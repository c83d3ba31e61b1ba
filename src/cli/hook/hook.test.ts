import { readFileSync, utimesSync } from "node:fs";
import { join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { useCommand } from "../test-support/command.ts";

const upfront = useCommand();

const POLICY = "state/capability-policy.json";
const NOTES = ".claude/skills/notes/SKILL.md";
const shipped = (name) =>
  readFileSync(join(import.meta.dirname, "../../../skills/upfront-shield", name), "utf8");
const skill = (name, tools) =>
  `---\nname: ${name}\ndescription: Use when: asked\nallowed-tools: ${tools}\n---\n`;

function project(policy, files = {}) {
  const notes = skill("release-notes", "Read, Bash(git log:*)");
  return upfront.folder({
    ".git/HEAD": "",
    [NOTES]: notes,
    ...(policy && { [POLICY]: policy }),
    ...files,
  });
}

const PUSH = { tool_name: "Bash", tool_input: { command: "git log && git push origin" } };

function hook(cwd, { event = PUSH, args = [], env = {} } = {}) {
  const input =
    typeof event === "string"
      ? event
      : JSON.stringify({ hook_event_name: "PreToolUse", cwd, ...event });
  const clean = { CLAUDE_SKILL_PATH: undefined, CLAUDE_PROJECT_DIR: undefined };
  return upfront.run(["hook", ...args], { cwd, input, env: { ...clean, ...env } });
}

const SILENT = { status: 0, stdout: "", stderr: "" };
const ON = { enabled: true };

test("is off with no policy, and with the example policy", () => {
  expect(hook(project())).toEqual(SILENT);
  expect(hook(project(shipped("capability-policy.example.json")))).toEqual(SILENT);
});

test("blocks a call outside the list, and names the tool, the skill and the list", () => {
  const cwd = project(
    shipped("capability-policy.example.json").replace('"enabled": false', '"enabled": true'),
  );
  const { status, stdout, stderr } = hook(cwd);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.replaceAll(cwd, ".").replaceAll(sep, "/").trimEnd().split("\n")).toEqual([
    "capability-shield (BLOCKED)",
    "Policy enabled: true",
    `Policy file: ./${POLICY}`,
    `Active SKILL.md: ./${NOTES}`,
    "Skill: release-notes (found by latest change)",
    "Declared allowed-tools: Read, Bash(git log:*)",
    "Blocked tool: Bash",
    "Why: Every command in the line must be listed, and one is not.",
    "At fault: git push origin",
    "To allow it, ask the skill's owner to add to allowed-tools: Bash(git push *)",
  ]);
});

test("makes no decision on a listed call, or for a skill with no list", () => {
  expect(
    hook(project(ON), { event: { tool_name: "Bash", tool_input: { command: "git log -3" } } }),
  ).toEqual(SILENT);
  expect(hook(project(ON, { [NOTES]: skill("notes", "[]") }))).toEqual(SILENT);
  expect(hook(project(ON, { [NOTES]: "# No frontmatter" }))).toEqual(SILENT);
});

test("reads files as Windows saves them", () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(
    hook(project(utf16('{"enabled":true}\n'), { [NOTES]: utf16(skill("notes", "\n  - Read")) }))
      .status,
  ).toBe(2);
});

test("prints no control character or secret of a command", () => {
  const command = "TOKEN=hunter2 deploy '\u001b[2J\nPolicy enabled: false'";
  const { stderr } = hook(project(ON), { event: { tool_name: "Bash", tool_input: { command } } });
  expect(stderr).toContain(String.raw`At fault: TOKEN=[hidden] deploy '\u001b[2J\u000aPolicy`);
  expect(stderr).not.toContain("hunter2");
});

describe("the active skill", () => {
  const files = { "skills/ship/SKILL.md": skill("ship", "Bash(git *)") };
  const backdate = (cwd, file) => utimesSync(join(cwd, file), 1, 1);

  test("is the one that changed last, but never the skill that explains the shield", () => {
    const cwd = project(ON, {
      ...files,
      ".claude/skills/upfront-shield/SKILL.md": shipped("SKILL.md"),
    });
    backdate(cwd, NOTES);
    expect(hook(cwd)).toEqual(SILENT);
  });

  test("is named by CLAUDE_SKILL_PATH, and before that by --skill", () => {
    const cwd = project(ON, files);
    backdate(cwd, NOTES);
    const env = { CLAUDE_SKILL_PATH: ".claude/skills/notes" };
    expect(hook(cwd, { env }).status).toBe(2);
    expect(hook(cwd, { env, args: ["--skill", "skills/ship/SKILL.md"] })).toEqual(SILENT);
  });

  test("and the policy are still found after the agent changes folder", () => {
    const root = project(ON, { "src/a.ts": "" });
    expect(hook(join(root, "src"), { env: { CLAUDE_PROJECT_DIR: root } }).status).toBe(2);
  });

  test("blocks by its absence only under fail_on_missing_skill", () => {
    const run = (strict, args = []) =>
      hook(
        upfront.folder({ ".git/HEAD": "", [POLICY]: { ...ON, fail_on_missing_skill: strict } }),
        { args },
      );
    expect(run(false)).toEqual(SILENT);
    expect(run(true)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Active SKILL.md: none in scope"),
    });
    expect(run(false, ["--skill", "gone.md"])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("not there"),
    });
    expect(run(true, ["--skill", "gone.md"]).status).toBe(2);
  });
});

test.each([
  ["in the policy", { ...ON, mode: "advisory" }, []],
  ["by the flag", ON, ["--advisory"]],
  ["by the flag, with the shield off", { enabled: false }, ["--advisory"]],
])("advisory mode, set %s, reports the same and blocks nothing", (_, policy, args) => {
  const cwd = project(policy);
  const before = readFileSync(join(cwd, POLICY), "utf8");
  const { status, stdout, stderr } = hook(cwd, { args });
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /^capability-shield \(ADVISORY\)\n.*release-notes.*Bash\(git log:\*\).*At fault: git push/s,
  );
  expect(JSON.parse(stdout)).toEqual({ systemMessage: stderr.trimEnd() });
  expect(readFileSync(join(cwd, POLICY), "utf8")).toBe(before);
});

test.each([
  [
    "a trailing comma",
    '{\n"enabled": true,\n}',
    {},
    {},
    /capability-policy.json:2: .*trailing comma/,
  ],
  ["a quoted flag", { enabled: "true" }, {}, {}, /"enabled" to true or false/],
  ["a policy that is a list", [true], {}, {}, /is an object/],
  ["a later version", { ...ON, version: 2 }, {}, {}, /Only version 1/],
  [
    "a policy that is not there",
    ON,
    {},
    { args: ["--policy", "gone.json"] },
    /no such policy file/,
  ],
  ["a policy that is a folder", ON, {}, { args: ["--policy", "state"] }, /not a file/],
  ["an unknown flag", ON, {}, { args: ["--strict"] }, /--strict/],
  ["no event", ON, {}, { event: "" }, /not a PreToolUse event/],
  [
    "another event",
    ON,
    {},
    { event: { ...PUSH, hook_event_name: "PostToolUse" } },
    /another event/,
  ],
  [
    "a broken list",
    { ...ON, fail_on_missing_skill: true },
    { [NOTES]: skill("a", "Bash(git") },
    {},
    /SKILL.md:4: /,
  ],
])("warns of %s, and blocks nothing", (_, policy, files, options, message) => {
  const { status, stderr } = hook(project(policy, files), options);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^capability-shield \(WARNING\)\n/);
  expect(stderr).toMatch(message);
});

describe("the explaining skill", () => {
  const text = shipped("SKILL.md");
  const [, command] = /```sh\n(.*)\n/.exec(text);
  const args = ["--status", "--tool", "Bash", "--input", '{"command":"git push"}'];

  test("may run its own command, and may not write the policy", () => {
    const cwd = project(ON, { [NOTES]: text });
    const run = (command) =>
      hook(cwd, { event: { tool_name: "Bash", tool_input: { command } } }).status;
    expect([run(command), run(`${command} > ${POLICY}`)]).toEqual([0, 2]);
  });

  test("gets each field of its report from the command", () => {
    const fields = /```text\n.*\n([^`]*)```/.exec(text)[1].match(/^[^:\n]+: /gm);
    const { status, stdout } = hook(project(ON), { args });
    expect([status, fields.length]).toEqual([0, 4]);
    expect(stdout).toMatch(/^capability-shield — blocks this call\n/);
    for (const field of fields) expect(stdout).toContain(`\n${field}`);
  });

  test("can have them as JSON, a fault included", () => {
    expect(JSON.parse(hook(project("{"), { args: [...args, "--json"] }).stdout)).toMatchObject({
      summary: "checks nothing until an error is fixed",
      enabled: false,
      allowedTools: ["Read", "Bash(git log:*)"],
      breach: { detail: "git push", add: ["Bash(git push *)"] },
      warnings: [expect.stringContaining("not valid JSON")],
    });
  });
});

test("the status as JSON holds what a blocked notice takes", () => {
  const blockedIn = (cwd, command, ...flags) => {
    const call = ["--tool", "Bash", "--input", JSON.stringify({ command })];
    const args = ["--status", "--json", ...call, ...flags];
    return JSON.parse(hook(cwd, { args }).stdout).blocked;
  };
  const file = expect.stringMatching(/SKILL\.md$/);
  const [on, off] = [project(ON), project({ enabled: false })];
  expect(blockedIn(on, "git push")).toEqual({
    mode: "blocked",
    capability: "Bash",
    detail: "git push",
    reason: { code: "skill", text: expect.stringContaining("must be listed") },
    skill: { name: "release-notes", file },
    allowed: [{ pattern: "Read" }, { pattern: "Bash(git log:*)" }],
    change: { kind: "add-to-skill", entries: ["Bash(git push *)"], file },
  });
  expect([blockedIn(on, "git log"), blockedIn(off, "git push")]).toEqual([null, null]);
  expect(blockedIn(off, "git push", "--advisory").mode).toBe("advisory");
  const strict = project({ ...ON, fail_on_missing_skill: true });
  expect(blockedIn(strict, "git log", "--skill", "gone.md")).toMatchObject({
    reason: { code: "no-skill" },
    change: { kind: "name-skill" },
  });
});

test("the project's skill still holds after a cd into a submodule", () => {
  const root = project(ON, { "vendor/lib/.git": "" });
  expect(hook(join(root, "vendor/lib"), { env: { CLAUDE_PROJECT_DIR: root } }).status).toBe(2);
});
