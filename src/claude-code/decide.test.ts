import { describe, expect, test } from "vitest";
import { load, settings, SHIELD_ON, skill, userSettings } from "./test-support/host.ts";

describe("commands", async () => {
  const { bash, host, tier } = await load(
    settings({
      allow: ["Bash(git:*)", "Bash(npm test)", "Bash(find *)", "Bash(rm *)", "Bash(* --version)"],
      ask: ["Bash(git push *)", "Bash(du *)"],
      deny: [
        "Bash(git push --force*)",
        "Bash(curl *)",
        "Bash(*>.npmrc*)",
        "Read(.env)",
        "Edit(/infra/**)",
      ],
    }),
  );

  test.each([
    ["git commit -m 'curl a'", "auto"],
    ["node --version", "auto"],
    ["ls -la | wc -l", "auto"],
    ["CI=1 timeout 60 npm test", "auto"],
    ["lsof", "ask"],
    ["du -s", "ask"],
    ["git push origin", "ask"],
    ["git status && make", "ask"],
    ["LD_PRELOAD=a git commit", "ask"],
    ["find . -exec make {} +", "ask"],
    ["git log > notes.txt", "ask"],
    ["rm -rf ~", "ask"],
    ["git log 'unclosed", "ask"],
    ["git push --force-with-lease", "never"],
    ["git log $(curl a)", "never"],
    ["A=1 nohup curl a", "never"],
    ["echo a >.npmrc", "never"],
    ["cat config/.env", "never"],
    ["echo a > infra/main.tf", "never"],
  ])("%s is %s", (command, expected) => {
    expect(bash(command)).toBe(expected);
  });

  test("names the deciding rule and its line", () => {
    expect(host.decide("Bash", { command: "ls; curl a" }).rule).toEqual({
      name: "Bash(curl *)",
      origin: { file: ".claude/settings.json", line: 17 },
    });
  });

  test("Bash rules cover Monitor", () => {
    expect(tier("Monitor", { command: "curl a" })).toBe("never");
  });
});

test("file rules cover their families", async () => {
  const { tier } = await load(
    settings({ allow: ["Edit(//data/**)", "Edit(**)"], deny: ["Read(secrets/**)"] }),
  );
  const secret = { file_path: "a/secrets/b", notebook_path: "a/secrets/b", path: "a/secrets" };
  expect(["Read", "Grep", "Edit", "Write"].map((tool) => tier(tool, secret))).toEqual(
    Array(4).fill("never"),
  );
  expect(tier("NotebookEdit", secret)).toBe("auto");
  expect(tier("Read", { file_path: "/data/a" })).toBe("auto");
  expect(tier("Read", { file_path: "/etc/hosts" })).toBe("ask");
  expect(tier("Write", { file_path: ".claude/settings.json" })).toBe("ask");
});

test("domains, servers, subagents and arguments", async () => {
  const { tier } = await load(
    settings({
      allow: ["WebFetch(domain:*.example.com)", "mcp__git", "mcp__mail__get_*"],
      ask: ["Agent(model:opus)", "mcp__*__push"],
      deny: ["Task(Explore)", "Bash(run_in_background:true)"],
    }),
  );
  expect(tier("WebFetch", { url: "https://docs.example.com" })).toBe("auto");
  expect(tier("WebFetch", { url: "https://example.com" })).toBe("ask");
  expect(
    ["git__log", "git__push", "mail__get_a", "mail__send"].map((name) => tier(`mcp__${name}`)),
  ).toEqual(["auto", "ask", "auto", "ask"]);
  expect(
    [{}, { model: "opus" }, { subagent_type: "Explore" }].map((input) => tier("Agent", input)),
  ).toEqual(["auto", "ask", "never"]);
  expect(tier("Bash", { command: "ls", run_in_background: true })).toBe("never");
});

test.each([
  // Reading a file, editing one, rm, any command, a command under an ask rule.
  ["default", "auto ask ask ask ask"],
  ["manual", "auto ask ask ask ask"],
  ["plan", "auto ask auto auto ask"],
  ["acceptEdits", "auto auto auto ask ask"],
  ["dontAsk", "auto never never never never"],
  ["bypassPermissions", "auto auto auto auto ask"],
  [undefined, "auto auto auto auto ask"],
])("mode %s", async (defaultMode, expected) => {
  const { tier, bash } = await load(
    userSettings({ defaultMode, ask: ["Bash(git push *)"], deny: ["WebSearch"] }),
  );
  const file = { file_path: "src/a.ts" };
  const tiers = [
    tier("Read", file),
    tier("Edit", file),
    bash("rm src/a.ts"),
    bash("make"),
    bash("git push"),
  ];
  expect(tiers.join(" ")).toBe(expected);
  expect(tier("WebSearch")).toBe("never");
});

test("the sandbox runs commands unasked, even under a bare ask rule", async () => {
  const rules = { ask: ["Bash", "Bash(git push *)"] };
  const { bash } = await load(settings(rules, { sandbox: { enabled: true } }));
  expect([bash("make"), bash("git push")]).toEqual(["auto", "ask"]);
  const strict = await load(
    settings(rules, { sandbox: { enabled: true, autoAllowBashIfSandboxed: false } }),
  );
  expect(strict.bash("make")).toBe("ask");
});

describe("several files", () => {
  const user = "/home/ada/.claude/settings.json";
  const local = ".claude/settings.local.json";

  test("a deny anywhere wins, and the highest file sets the mode, in any order", async () => {
    const files = Object.entries({
      [local]: { permissions: { allow: ["Bash(curl *)"], defaultMode: "acceptEdits" } },
      ...settings({ defaultMode: "dontAsk" }),
      [user]: {
        permissions: { deny: ["Bash(curl *)", "Read(/keys/**)"], defaultMode: "bypassPermissions" },
      },
    });
    for (const order of [files, files.toReversed()]) {
      const { bash, tier } = await load(Object.fromEntries(order));
      expect([bash("curl a"), bash("mkdir a"), bash("make")]).toEqual(["never", "auto", "ask"]);
      expect(tier("Read", { file_path: "~/.claude/keys/a" })).toBe("never");
      expect(tier("Read", { file_path: "keys/a" })).toBe("auto");
    }
  });

  test("managed settings can drop other rules and disable bypassing", async () => {
    const { bash } = await load({
      "managed-settings.json": {
        allowManagedPermissionRulesOnly: true,
        permissions: { disableBypassPermissionsMode: "disable", disableAutoMode: "disable" },
      },
      ...settings({ allow: ["Bash"], deny: ["Bash(ls *)"], defaultMode: "bypassPermissions" }),
    });
    expect([bash("make"), bash("ls")]).toEqual(["ask", "auto"]);
  });
});

test("a listed tool takes its server's name from its file, and may insist on asking", async () => {
  const origin = { file: "lists/mail.json" };
  const meta = { "anthropic/requiresUserInteraction": true };
  const { tier } = await load(settings({ allow: ["mcp__mail"] }), [
    { name: "list.labels", origin },
    { name: "send", meta, origin },
  ]);
  expect(["mcp__mail__list_labels", "list.labels", "send"].map((name) => tier(name))).toEqual([
    "auto",
    "auto",
    "ask",
  ]);
});

test("a skill pre-approves, and forbids the rest only while the shield blocks", async () => {
  const tiers = async (files) => {
    const { bash, tier } = await load({
      ...skill("Bash(git *)"),
      ...settings({ ask: ["Bash(git push *)"] }),
      ...files,
    });
    return [bash("git commit"), bash("git push"), bash("ls"), tier("WebSearch")].join(" ");
  };
  expect(await tiers({})).toBe("auto ask auto ask");
  expect(await tiers({ "shield.json": { enabled: false } })).toBe("auto ask auto ask");
  expect(await tiers({ "shield.json": { enabled: true, mode: "advisory" } })).toBe(
    "auto ask auto ask",
  );
  expect(await tiers(SHIELD_ON)).toBe("auto ask never never");
});

test("a subagent's tools restrict and do not pre-approve", async () => {
  const subagent = (fields) => ({
    "agents/a.md": `---\nname: a\ndescription: Examples: b\n${fields}\n---`,
  });
  const { tier } = await load(
    subagent("tools: Read, Write, Bash, mcp__git\ndisallowedTools: Bash"),
  );
  const tools = ["Read", "Write", "Bash", "Edit", "mcp__git__log", "mcp__mail__send"];
  expect(tools.map((tool) => tier(tool)).join(" ")).toBe("auto ask never never ask never");

  const careful = subagent("permissionMode: dontAsk");
  expect((await load({ ...careful, ...settings({}) })).bash("make")).toBe("never");
  expect(
    (await load({ ...careful, ...userSettings({ defaultMode: "bypassPermissions" }) })).bash(
      "make",
    ),
  ).toBe("auto");
});

test.each([
  ["cd src && rm a.ts", "auto"],
  ["sed -i 's/a$/b/' a.ts", "auto"],
  ["cd /etc && rm hosts", "ask"],
  ["cd; rm notes", "ask"],
  ["cd .git && rm HEAD", "ask"],
  ['rm -rf "$BUILD_DIR"', "ask"],
  ["cp a ~bob/a", "ask"],
])(
  "acceptEdits runs a file command only if it stays in the working folder: %s",
  async (command, tier) => {
    const { bash } = await load(settings({ defaultMode: "acceptEdits" }));
    expect(bash(command)).toBe(tier);
  },
);

test("a line that changes something is not explained as one that only reads", async () => {
  const { host } = await load(settings({ allow: ["Bash(git push *)"] }));
  const { reason } = host.decide("Bash", { command: "ls && git push" });
  expect(reason).toBe("The rule Bash(git push *) allows it.");
});

test("a skill's own folder is matched as the hook matches it, and stays out of the rows", async () => {
  const list = "Bash(${CLAUDE_SKILL_DIR}/run *), Edit(${CLAUDE_PROJECT_DIR}/out/**)";
  const { bash, tier, rows, warnings } = await load({
    ...settings({}),
    ...skill(list),
    ...SHIELD_ON,
  });
  expect([bash("/work/app/notes/run now"), bash("/work/app/run")]).toEqual(["auto", "never"]);
  expect(tier("Edit", { file_path: "out/a" })).toBe("auto");
  expect(rows.map(({ limit }) => limit).join()).not.toContain("/work");
  expect(warnings).toEqual([]);
});

test.each([
  ["project", "auto ask ask never", 1],
  ["false", "auto never never never", 0],
])("a subagent whose memory is %s", async (memory, tiers, warned) => {
  const { tier, warnings } = await load({
    "agents/a.md": `---\nname: a\ndescription: b\ntools: Read\nmemory: ${memory}\n---`,
  });
  expect(["Read", "Write", "Edit", "Bash"].map((tool) => tier(tool)).join(" ")).toBe(tiers);
  expect(warnings.filter((it) => it.includes("subagent Write and Edit"))).toHaveLength(warned);
});
