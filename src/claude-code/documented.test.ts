import { expect, test } from "vitest";
import { buildStatement, fromToolList, readAgent } from "../policy/index.ts";
import { load, settings, SHIELD_ON, skill } from "./test-support/host.ts";

test.each([
  ["a deny", settings({ allow: ["Bash(git *)"], deny: ["Edit(infra/**)"] })],
  ["the shield", { ...settings({}), ...skill("Read, Bash(git *)"), ...SHIELD_ON }],
])("a never row from %s owns up to an allowed command", async (_, files) => {
  const { rows } = await load(files);
  const row = rows.find(({ toolId, tier }) => toolId === "Edit" && tier === "never");
  expect(row.note).toBe("A command can still do this without asking");
});

test.each(["Read(E:/payroll/**)", "Read(/Users/name/.ssh/**)", "Read(secrets\\keys)"])(
  "%s gets a warning and no never row",
  async (rule) => {
    const { said, warnings } = await load(settings({ deny: [rule] }));
    expect(said("never")).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining(`${rule} has no effect`)]);
  },
);

test.each([
  "Read(.env, .secrets)",
  "Edit(a.txt,b.txt)",
  "Bash(curl *, wget *)",
  "WebFetch(domain:a.example,b.example)",
  "Agent(Explore, Plan)",
])("%s, a list in one rule, gets a warning and no never row", async (rule) => {
  const { said, warnings } = await load(settings({ deny: [rule] }));
  expect(said("never")).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining(`${rule} has a comma`)]);
});

test.each([
  ["Edit(/var/**)", "Edit", { file_path: "var/cache" }],
  ["Read(a,b.txt)", "Read", { file_path: "a,b.txt" }],
  ['Bash(psql -c "select a, b*)', "Bash", { command: 'psql -c "select a, b from t"' }],
])("%s gets no row, and still stops what it matches", async (rule, tool, input) => {
  const { said, tier } = await load(settings({ allow: ["Bash", "Edit"], deny: [rule] }));
  expect(said("never")).toEqual([]);
  expect(tier(tool, input)).toBe("never");
});

test("one of Cursor's rules among Claude Code's does not make the file Cursor's", async () => {
  const { bash, warnings } = await load({
    "settings.json": { permissions: { defaultMode: "default", deny: ["Bash(rm *)", "Shell(rm)"] } },
  });
  expect(bash("rm a")).toBe("never");
  expect(warnings).toEqual([expect.stringContaining("Shell(rm) has no effect")]);
});

test("under a host too, a policy's locale keeps English checks silent", async () => {
  const files = {
    ...settings({}),
    "tools.json": { tools: [{ name: "flights", description: "Flüge suchen", inputSchema: {} }] },
    "policy.json": { version: 1, locale: "de", default: "ask" },
  };
  const agent = await readAgent(
    Object.entries(files).map(([name, content]) => ({ name, text: JSON.stringify(content) })),
  );
  const { rows, warnings } = buildStatement(agent);
  expect(rows.map(({ text }) => text)).toContain("Flüge suchen");
  expect(warnings.join()).not.toContain("English");
});

test.each([".cursor/cli.json", "pasted"])(
  "Cursor's rules in %s are refused by name",
  async (name) => {
    const text = JSON.stringify({ permissions: { deny: ["Shell(curl)"] } });
    await expect(readAgent([{ name, text }])).rejects.toThrow("Cursor's permissions");
  },
);

const command = (text) => ({ command: text });

test.each([
  [{ defaultMode: "plan" }, "Bash", command("npm test"), "auto"],
  [{ defaultMode: "plan", disableAutoMode: "disable" }, "Bash", command("npm test"), "ask"],
  [{ defaultMode: "dontAsk" }, "RemoteTrigger", {}, "auto"],
  [{ defaultMode: "dontAsk" }, "SomeNewTool", {}, "auto"],
  [{ defaultMode: "dontAsk", allow: ["AskUserQuestion"] }, "AskUserQuestion", {}, "never"],
  [{ deny: ["RemoteTrigger"] }, "RemoteTrigger", {}, "never"],
  [
    { allow: ["PowerShell"], deny: ["PowerShell(Remove-Item *)"] },
    "PowerShell",
    command("DEL a"),
    "never",
  ],
  [{ allow: ["PowerShell(Get-ChildItem *)"] }, "PowerShell", command("gci src"), "auto"],
  [{ allow: ["WebFetch(domain:example.*)"] }, "WebFetch", { url: "https://example.org" }, "auto"],
  [{ allow: ["WebFetch(domain:example.*)"] }, "WebFetch", { url: "https://example.a.test" }, "ask"],
  [{ defaultMode: "acceptEdits" }, "Bash", command("rm -rf ."), "ask"],
  [{ defaultMode: "acceptEdits" }, "Edit", { file_path: ".mcp.json" }, "ask"],
  [{ allow: ["Edit"] }, "Edit", { file_path: ".husky/pre-commit" }, "ask"],
])("under %j, %s with %j is %s", async (permissions, tool, input, expected) => {
  expect((await load(settings(permissions))).tier(tool, input)).toBe(expected);
});

test("a project's auto mode hides the user's mode", async () => {
  const user = { "~/.claude/settings.json": { permissions: { defaultMode: "default" } } };
  expect((await load({ ...user, ...settings({ defaultMode: "auto" }) })).bash("make")).toBe("auto");
});

test("Anthropic's toolsets are run and approved as its documentation says", () => {
  const toolsets = [{ type: "computer_toolset_20260801" }, { type: "browser_toolset_20260801" }];
  expect(fromToolList(toolsets).map((it) => [it.description, it.providerRun])).toEqual([
    ["Control a computer's mouse and keyboard", undefined],
    ["Control a web browser", undefined],
  ]);
  const server = { type: "mcp_toolset", mcp_server_name: "shop" };
  expect(fromToolList([{ type: "agent_toolset_20260401" }, server]).at(-1).approval).toBe("ask");
  expect(fromToolList([server])[0].approval).toBe("auto");
});
