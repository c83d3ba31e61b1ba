import { describe, expect, test } from "vitest";
import { claudeCodeFormat } from "./contract-rules.ts";
import { load, settings, userSettings } from "./test-support/host.ts";

const USER = "/home/ada/.claude/settings.json";
const file = (file_path) => ({ file_path });

describe("a ! rule", () => {
  test.each([
    [["Read(*.env)", "Read(!sample.env)"], "sample.env", "auto"],
    [["Read(*.env)", "Read(!sample.env)"], "a/sample.env", "auto"],
    [["Read(*.env)", "Read(!sample.env)"], "prod.env", "never"],
    [["Read(*.env)", "Read(!sample.env)"], "old.env/sample.env", "never"],
    [["Read(!sample.env)", "Read(*.env)"], "sample.env", "never"],
    [["Read(*.env)", "Read(!sample.env)", "Read(sample.*)"], "sample.env", "never"],
    [["Read(./.env.*)", "Read(!.env.example)"], ".env.example", "auto"],
    [["Read(/*.env)", "Read(!sample.env)"], "sample.env", "never"],
    [["Read(keys/**)", "Read(!keys/public/**)"], "keys/public/a", "never"],
    [["Read(keys/*)", "Read(!keys/public)"], "keys/public", "auto"],
    [["Read(.env)", "Read(!.env)"], ".env", "auto"],
  ])("in %j makes %s %s", async (deny, path, tier) => {
    const agent = await load(settings({ deny }));
    expect([agent.tier("Read", file(path)), agent.bash(`cat ${path}`)]).toEqual([tier, tier]);
  });

  test("is an exception in the row", async () => {
    const { rows, warnings } = await load(settings({ deny: ["Read(*.env)", "Read(!sample.env)"] }));
    expect(rows.find(({ toolId, tier }) => toolId === "Read" && tier === "never").limit).toBe(
      "In the working folder, files whose names end in “.env”. Except in the working folder, files named “sample.env”",
    );
    expect(warnings).toEqual([]);
  });

  test("reaches no other list or file, and says so", async () => {
    const { tier, warnings } = await load({
      ...userSettings({ deny: ["Read(*.env)"] }),
      ...settings({ ask: ["Read(*.env)"], deny: ["Read(!sample.env)"] }),
    });
    expect(tier("Read", file("sample.env"))).toBe("never");
    expect(warnings).toContainEqual(expect.stringContaining("Read(!sample.env) has no effect"));
  });
});

test("denyInsteadOfPrompting refuses what would ask, whichever file turns it on", async () => {
  const { bash, said, warnings } = await load({
    ...userSettings({ denyInsteadOfPrompting: true }),
    ...settings({
      denyInsteadOfPrompting: false,
      allow: ["Bash(npm test)"],
      ask: ["Bash(git push *)"],
    }),
  });
  expect(["npm test", "git push", "make"].map(bash)).toEqual(["auto", "never", "never"]);
  expect([said("ask"), warnings]).toEqual([[], []]);
  expect(said("never")).toContain("Change files");
});

test.each([
  ["blockReadsOutsideWorkingDirectories", "Read", "Edit", "Read other files"],
  ["blockWritesOutsideWorkingDirectories", "Edit", "Read", "Change other files"],
])("%s denies %s there in every mode", async (key, tool, other, row) => {
  const { tier, said, bash } = await load({
    ...userSettings({ defaultMode: "bypassPermissions" }),
    ".claude/settings.json": {
      permissions: { [key]: true, allow: [`${tool}(//etc/**)`], additionalDirectories: ["/data"] },
    },
  });
  const paths = ["/etc/hosts", "../b/a", "src/a", "/data/a"];
  expect(paths.map((path) => tier(tool, file(path)))).toEqual(["never", "never", "auto", "auto"]);
  expect([tier(other, file("/tmp/a")), bash("echo > /tmp/a")]).toEqual(["auto", "auto"]);
  expect(said("never")).toContain(row);
});

test.each([
  [".claude/settings.json", "ask", "has no effect"],
  [".claude/settings.local.json", "ask", "has no effect"],
  ["copied.json", "auto", "is assumed to apply"],
  [USER, "auto", undefined],
  ["managed-settings.json", "auto", undefined],
])("bypassPermissions in %s leaves a command %s", async (name, tier, warning) => {
  const { bash, warnings } = await load({
    [name]: { permissions: { defaultMode: "bypassPermissions" } },
  });
  expect(bash("make")).toBe(tier);
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
});

test("a Read deny covers a redirect from its file", async () => {
  const { bash } = await load(settings({ allow: ["Bash"], deny: ["Read(.env)"] }));
  const denied = ["cat < .env", "sort 0<.env", "echo $(<.env)", "while read a; do :; done < .env"];
  expect(denied.map(bash)).toEqual(denied.map(() => "never"));
  expect(["cat < a.txt", "cat <<< .env"].map(bash)).toEqual(["auto", "auto"]);
});

test.each(["mcp__x__:*", "mcp__x:*", "mcp__x__send:*"])("allow %s is skipped", async (rule) => {
  const { rows, tier, warnings } = await load(settings({ allow: [rule] }));
  expect(rows.filter(({ toolId }) => toolId.startsWith("mcp__"))).toEqual([]);
  expect(tier("mcp__x__send")).toBe("ask");
  expect(warnings).toEqual([expect.stringContaining(`${rule} has no effect`)]);
});

test("the contract reports a new exception, and a restriction that is off", async () => {
  const rulesOf = async (permissions) => (await load(settings(permissions))).host.rules;
  const before = await rulesOf({ deny: ["Read(*.env)"], denyInsteadOfPrompting: true });
  const after = await rulesOf({ deny: ["Read(*.env)", "Read(!sample.env)"] });
  expect(claudeCodeFormat.moreFreedom(before, after)).toEqual([
    "A new ! rule takes out sample.env from Read(*.env).",
    "denyInsteadOfPrompting is no longer on.",
  ]);
});
