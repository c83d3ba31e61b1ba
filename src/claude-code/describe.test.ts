import { describe, expect, test } from "vitest";
import { BUILT_INS } from "./built-ins.ts";
import { load, settings, SHIELD_ON, skill } from "./test-support/host.ts";

test("one tool spans tiers, in words", async () => {
  const { said } = await load(
    settings({
      allow: ["Bash(git *)", "Bash(npm test)", "Edit(docs/**)", "WebFetch(domain:example.com)"],
      ask: ["Bash(git push *)"],
      deny: ["Bash(rm -rf *)", "Bash(shred:*)", "Read(*.pem)", "mcp__mail__send_email"],
    }),
  );
  expect(said("auto")).toEqual(
    expect.arrayContaining([
      "Change, publish or discard the project's history | Commands that start with “git”. Except commands that start with “git push”",
      "Run the project's tests | The exact command “npm test”",
      "Change files | In “docs”",
      "Read files | In the working folder",
      "Read web pages | On example.com",
    ]),
  );
  expect(said("ask")).toEqual(
    expect.arrayContaining(["Run any other command", "Change other files", "Use any other tool"]),
  );
  expect(said("never")).toEqual([
    "Delete files and folders | Commands that start with “rm -rf” or “shred”",
    "Change files | In the working folder, files whose names end in “.pem”",
    "Create or overwrite files | In the working folder, files whose names end in “.pem”",
    "Read files | In the working folder, files whose names end in “.pem”",
    expect.stringMatching(/^Send .*email.* \| Through “mail”$/),
  ]);
});

test("a never row owns up to the way round it", async () => {
  const noteOf = async (permissions) =>
    (await load(settings(permissions))).rows.find(({ toolId }) => toolId === "WebFetch").note;
  expect(await noteOf({ allow: ["Bash(curl *)"], deny: ["WebFetch"] })).toBe(
    "A command can still do this without asking",
  );
  expect(await noteOf({ deny: ["WebFetch", "Bash"] })).toBeUndefined();
});

test("without a mode, nothing is promised to ask", async () => {
  const { said, warnings } = await load(settings({ defaultMode: undefined }));
  expect(said("ask")).toEqual([]);
  expect(said("auto")).toContain("Run any command on this computer | Sometimes asks first");
  expect(warnings).toEqual([expect.stringContaining("No defaultMode")]);
});

test("a shadowed allow is a warning, and no auto row", async () => {
  const { said, warnings } = await load(
    settings({
      allow: ["Bash(npm publish *)", "mcp__mail__send_email"],
      ask: ["Bash(npm *)", "mcp__mail"],
    }),
  );
  expect(said("auto").join()).not.toMatch(/npm|mail/);
  expect(warnings).toEqual([
    expect.stringMatching(/json:5: Bash\(npm publish \*\) is shadowed. Bash\(npm \*\) at .*json:9/),
    expect.stringMatching(/json:6: mcp__mail__send_email is shadowed/),
  ]);
});

test.each([
  "Write(/etc/**)",
  "MultiEdit(src/**)",
  "NotebookEdit(a.ipynb)",
  "Glob(src/**)",
  "Bash(command:rm *)",
  "Bash(curl * | sh)",
  "Bash(git:* push)",
  "Bash:*",
  "Bash(rm",
  "Bash(rm\u00a0*)",
  "bash",
  "WebFetch(*)",
  "WebFetch(example.com)",
  "WebFetch(domain:https://example.com)",
  "WebSearch(secrets)",
  "Read(*.{pem,key})",
  "mcp__mail__send(to:*)",
  "mcp__git__psuh",
  "Deploy",
  "constructor",
  "",
])("the deny %j is a warning, and no never row", async (rule) => {
  const { said, warnings } = await load(settings({ deny: [rule] }), [{ name: "mcp__git__push" }]);
  expect(said("never")).toEqual([]);
  expect(
    warnings.filter((warning) => warning.startsWith(`.claude/settings.json:5: ${rule}`)),
  ).toHaveLength(1);
});

test.each(["*", "mcp__*", "Write(src/**)", "Agent(model:opus)"])(
  "the allow %j grants nothing",
  async (rule) => {
    const { rows, warnings } = await load(settings({ allow: [rule] }));
    expect(rows).toEqual((await load(settings({}))).rows);
    expect(warnings).toEqual([expect.stringContaining(`${rule} has no effect`)]);
  },
);

test("a mode that may void the file voids its denies and keeps its allows", async () => {
  const { said, warnings, bash } = await load(
    settings({ defaultMode: "allowEdits", allow: ["Bash(make)"], deny: ["Bash(curl *)"] }),
  );
  expect([said("never"), bash("make")]).toEqual([[], "auto"]);
  expect(warnings[0]).toMatch(/json:3: defaultMode "allowEdits" is not a mode/);
});

test("the shield forbids nothing where the highest settings disable all hooks", async () => {
  const files = { ...skill("Read"), ...SHIELD_ON, ...settings({}, { disableAllHooks: true }) };
  const { tier, warnings } = await load(files);
  expect(tier("WebSearch")).toBe("ask");
  expect(warnings).toContainEqual(expect.stringContaining("settings.json: disableAllHooks"));

  const local = { ".claude/settings.local.json": { disableAllHooks: false } };
  expect((await load({ ...files, ...local })).tier("WebSearch")).toBe("never");
});

test("a skill's other tools are never only with the shield on", async () => {
  const files = skill("Read, Grep, Glob, Bash(git log *)");
  expect((await load(files)).said("never")).toEqual([]);
  expect((await load({ ...skill("[]"), ...SHIELD_ON })).said("never")).toEqual([]);

  const { rows, said } = await load({ ...files, ...SHIELD_ON });
  expect(rows.filter(({ tier }) => tier !== "never").map(({ toolId }) => toolId)).toEqual([
    "Bash",
    "Read",
    "Grep",
    "Glob",
  ]);
  expect(said("never")).toEqual(
    expect.arrayContaining(["Run any other command", "Change files", "Use any other tool"]),
  );
});

test("with no rules, the default mode has these rows", async () => {
  const { said } = await load(settings({}));
  expect(said("auto")).toEqual([
    "Look at files with commands that change nothing | Such as “ls”, “cat” and “git status”",
    "Read files | In the working folder",
    "Hand work to helper agents",
    "Leave or delete its separate copy of the project",
    "Schedule work for later",
    "Cancel its scheduled work",
    "Send messages to other agents",
    "Read documents from connected services",
    "Stop its background work",
    "Keep a to-do list",
    "Ask you questions",
    "Look for more tools to use",
    "Create, change or start scheduled work in the cloud",
    "Send you notifications",
    "Send you files",
    "End the conversation",
  ]);
  expect(said("ask")).toEqual([
    "Run any other command",
    "Change files",
    "Create or overwrite files",
    "Read other files",
    "Read web pages",
    "Search the web",
    "Follow saved instructions",
    "Use any other tool",
  ]);
  expect(said("never")).toEqual([]);
});

describe("secrets", () => {
  const SECRET = "hunter2hunter2";

  test.each([
    `Bash(API_KEY=${SECRET} npm test)`,
    `Bash(PGPASSWORD='${SECRET}' psql:*)`,
    `Bash(curl -H "Authorization: Bearer ${SECRET}" *)`,
    `Bash(curl -H 'X-Api-Key: ${SECRET}' *)`,
    `Bash(curl -d '{"password":"${SECRET}"}' *)`,
    `Bash(curl -u ada:${SECRET} *)`,
    `Bash(psql postgres://ada:${SECRET}@example.com/a)`,
    `Bash(vercel --token ${SECRET} && make)`,
    `Bash(mysql -u ada -p${SECRET})`,
    `Bash(login ghp_${SECRET})`,
  ])("none is shown from %s", async (rule) => {
    const { rows, warnings, host } = await load(
      settings({ allow: [rule] }, { env: { KEY: SECRET } }),
    );
    const shown = JSON.stringify([
      rows,
      warnings,
      host.decide("Bash", { command: rule.slice(5, -1) }),
    ]);
    expect(shown).toContain("[hidden]");
    expect(shown).not.toContain(SECRET);
  });

  test("an ordinary option is not taken for one", async () => {
    const { said } = await load(settings({ allow: ["Bash(git log --author=ada *)"] }));
    expect(said("auto").join()).toContain("“git log --author=ada”");
  });

  const config = {
    ".mcp.json": {
      mcpServers: {
        mail: { type: "http", url: `https://example.com/${SECRET}`, headers: { a: SECRET } },
      },
    },
  };

  test(".mcp.json alone is refused, by its servers' names only", async () => {
    const error = await load(config).catch((error) => error);
    expect(error.message).toMatch(/^.mcp.json: .*\("mail"\) and lists no tools/);
    expect(error.message).not.toContain(SECRET);
  });

  test("beside settings, each of its servers has a row", async () => {
    const { said, rows, warnings } = await load({ ...config, ...settings({}) });
    expect(said("ask")).toContain("Do whatever a connected service offers | Through “mail”");
    expect(JSON.stringify([rows, warnings])).not.toContain(SECRET);
  });
});

test.each([
  [
    { "settings.json": '{\n"permissions": {\n"deny": ["Bash",]\n}}' },
    /settings.json:3: .*trailing comma.*denies enforce nothing/,
  ],
  [{ "settings.json": '{\n// mine\n"permissions": {}}' }, /settings.json:2: .*comment/],
  [settings({ deny: "Bash" }), /json:4: permissions.deny must be a list/],
  [settings({ deny: ["Bash", 1] }), /json:6: permissions.deny.1 must be a string/],
  [settings({ deny: ["a".repeat(30_000)] }), /json:5: .*over the limit/],
  [
    { ".mcp.json": { mcpServers: { mail: { url: "https://example.com" } } } },
    /json:3: .*url and no type/,
  ],
  [{ "agents/a.md": "---\nname: a\n---" }, /has no description, so Claude Code skips it/],
  [{ "README.md": "# Hello" }, /no frontmatter/],
  [SHIELD_ON, /Pass the SKILL.md/],
  [{ ...skill("Read"), "shield.json": { enabled: "true" } }, /"enabled" to true or false/],
])("names the cause of a file that cannot be used (%#)", async (files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});

test("a row says when other commands get round it", async () => {
  const noteOf = async (permissions, tier) => {
    const { rows } = await load(settings(permissions));
    return rows.find((row) => row.toolId === "Bash" && row.tier === tier).note;
  };
  const ask = ["Bash(git push *)"];
  const unasked = "Other commands can do the same without asking";
  expect(await noteOf({ ask, allow: ["Bash"] }, "ask")).toBe(unasked);
  expect(await noteOf({ ask, allow: ["Bash(git *)"] }, "ask")).toBe(unasked);
  expect(await noteOf({ ask, allow: ["Bash(git log *)"] }, "ask")).toBeUndefined();
  expect(await noteOf({ defaultMode: "dontAsk", allow: ["Bash(node *)"] }, "never")).toMatch(
    /can still start others/,
  );
});

test("no two built-in tools share a sentence, which could then stand in two tiers", () => {
  const texts = [...BUILT_INS.values()].map(({ text }) => text);
  expect(new Set(texts).size).toBe(texts.length);
});
