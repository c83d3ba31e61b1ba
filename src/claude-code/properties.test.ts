import * as fc from "fast-check";
import { expect, test } from "vitest";
import { STRICTNESS } from "../policy/core/tiers.ts";
import { MODES } from "./setup.ts";
import { load, SHIELD_ON, skill } from "./test-support/host.ts";

const RULES = [
  ...["Bash", "Read", "Edit", "Write", "WebFetch", "WebSearch", "Agent", "Read(*)", "*", "mcp__*"],
  ...["git *", "git push:*", "git push -f *", "rm *", "npm test", "ls *", "make *"].map(
    (pattern) => `Bash(${pattern})`,
  ),
  ...["Read", "Edit", "Write"].flatMap((tool) =>
    ["docs/**", "docs/old/**", "//data/**", "*.pem"].map((pattern) => `${tool}(${pattern})`),
  ),
  ...["WebFetch(domain:example.com)", "WebFetch(domain:*.example.com)", "Agent(Explore)"],
  ...["mcp__git", "mcp__git__push", "mcp__git__get_*", "mcp__mail__send"],
];
const COMMANDS = [
  "git commit",
  "git push",
  "git push -f main",
  "rm docs/a",
  "npm test",
  "npm test -u",
  "ls",
  "make",
  "lsof",
];
const PATHS = [
  "a.ts",
  "docs/a.md",
  "docs/old/a.md",
  "docs/a.pem",
  "lib/docs/a",
  ".git/config",
  "/data/a",
  "/etc/hosts",
];
const CALLS = [
  ...COMMANDS.map((command) => ["Bash", { command }]),
  ...["Read", "Edit", "Write"].flatMap((tool) => PATHS.map((file_path) => [tool, { file_path }])),
  ...["example.com", "a.example.com", "example.org"].map((host) => [
    "WebFetch",
    { url: `https://${host}` },
  ]),
  ...["Explore", "Plan"].map((subagent_type) => ["Agent", { subagent_type }]),
  ...[
    "WebSearch",
    "Artifact",
    "CronCreate",
    "mcp__git__push",
    "mcp__git__get_log",
    "mcp__mail__send",
    "mcp__a__b",
  ].map((tool) => [tool, {}]),
];

const rules = fc.uniqueArray(fc.constantFrom(...RULES), { maxLength: 5 });
const setups = fc.record({
  allow: rules,
  ask: rules,
  deny: rules,
  defaultMode: fc.constantFrom(undefined, ...MODES),
  sandbox: fc.boolean(),
  listed: fc.option(rules),
  shield: fc.boolean(),
  subagent: fc.option(
    fc.subarray(["Bash", "Read", "Write", "WebFetch", "mcp__git"], { minLength: 1 }),
    { freq: 2 },
  ),
});

function loadSetup({ sandbox, listed, shield, subagent, ...permissions }) {
  return load({
    "/home/ada/.claude/settings.json": { permissions, sandbox: { enabled: sandbox } },
    ...(listed && skill(JSON.stringify(listed))),
    ...(listed && shield && SHIELD_ON),
    ...(subagent && { "agents/a.md": `---\nname: a\ndescription: b\ntools: ${subagent}\n---` }),
  });
}

/** Whether a reader would take a row's limit to cover the call. It goes by the words alone. */
function speaksOf({ limit = "", text }, input) {
  const [covered, excepted] = limit.replace(/(\. )?Sometimes asks first/, "").split(". Except ");
  const fits = (phrases) =>
    phrases.split("; ").some((phrase) => {
      const items = [...phrase.matchAll(/“(.*?)”/g)].map(([, item]) => item);
      const { command, file_path: path, url, subagent_type: name } = input;
      if (/^the exact command/i.test(phrase)) return items.includes(command);
      if (/^commands that start/i.test(phrase))
        return items.some((item) => `${command} `.startsWith(`${item} `));
      if (/^such as/i.test(phrase)) return items.includes(command);
      if (command) return /delete files/.test(text) && command.startsWith("rm ");
      if (name) return items.includes(name);
      if (url) {
        const sites = phrase.slice(3).split(/, | or /);
        return sites.some((site) =>
          url.endsWith(site.startsWith("sites under ") ? `.${site.slice(12)}` : `//${site}`),
        );
      }
      if (/names end in/.test(phrase)) return items.some((item) => path.endsWith(item));
      if (/folders named/.test(phrase)) return items.some((item) => path.split("/").includes(item));
      return (
        (/the working folder/.test(phrase) && !path.startsWith("/")) ||
        items.some((item) => path.startsWith(`${item}/`))
      );
    });
  return fits(covered) && !(excepted && fits(excepted));
}

/** The rows that name the call, and the row for whatever they leave. */
function rowsFor(rows, tool, input) {
  const rest = rows.find(({ id }) => id === tool);
  if (rest) {
    const named = rows.filter((row) => row.toolId === tool && row !== rest && speaksOf(row, input));
    return { named, rest };
  }
  const patterns = rows.filter(
    ({ toolId }) => toolId.endsWith("*") && tool.startsWith(toolId.slice(0, -1)),
  );
  return { named: [], rest: patterns.toSorted((a, b) => b.toolId.length - a.toolId.length)[0] };
}

test("each call gets the tier that the rows give it", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(setups, async (setup) => {
      const { rows, tier } = await loadSetup(setup);
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      for (const [tool, input] of CALLS) {
        const { named, rest } = rowsFor(rows, tool, input);
        const said = Math.max(
          ...(named.length > 0 ? named : [rest]).map((row) => STRICTNESS[row.tier]),
        );
        const decided = STRICTNESS[tier(tool, input)];
        seen.add(`${said} ${decided}`);
        // Under the shield, a rule that only partly overlaps the skill's list has no row.
        const holds = setup.shield && setup.listed ? decided >= said : decided === said;
        if (!holds)
          expect.fail(
            `${tool} ${JSON.stringify(input)} is ${tier(tool, input)}: ${JSON.stringify([...named, rest])}`,
          );
      }
    }),
    { seed: 5, numRuns: 400 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["0 0", "1 1", "2 2"]));
});

test("a line of commands runs no more freely than any of them", async () => {
  const command = fc.constantFrom(...COMMANDS);
  const form = fc.constantFrom("A && B", "A; B", "A | B", "A\nB", "(A) & B", "A $(B)", 'A "`B`"');
  await fc.assert(
    fc.asyncProperty(setups, command, command, form, async (setup, a, b, form) => {
      const { bash } = await loadSetup(setup);
      const line = STRICTNESS[bash(form.replace("A", a).replace("B", b))];
      expect(line).toBeGreaterThanOrEqual(STRICTNESS[bash(b)]);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("adding a deny never widens anything", async () => {
  await fc.assert(
    fc.asyncProperty(setups, fc.constantFrom(...RULES), async (setup, rule) => {
      const before = await loadSetup(setup);
      const after = await loadSetup({ ...setup, deny: [...setup.deny, rule] });
      const widened = CALLS.filter(
        (call) => STRICTNESS[after.tier(...call)] < STRICTNESS[before.tier(...call)],
      );
      expect(widened).toEqual([]);
    }),
    { seed: 5, numRuns: 300 },
  );
});
