import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildStatement, readAgent } from "../policy/index.ts";

const corpus = process.env.UPFRONT_CORPUS;
const filesIn = (...folders) =>
  corpus
    ? folders.flatMap((folder) =>
        readdirSync(join(corpus, folder)).map((name) => `${folder}/${name}`),
      )
    : [];

async function statementOf(name, change = (text) => text) {
  const text = change(readFileSync(join(corpus, name), "utf8"));
  const { capabilities, warnings } = buildStatement(await readAgent([{ name, text }]));
  return { capabilities, warnings };
}

const ANY_COMMAND = "Run any command on this computer";
const WRITE = "Create or overwrite files";

/** For each file, rows that its rules call for, as "tier: text". */
const EXPECTED = {
  "settings/allow-deny-with-hooks.json": [
    "never: Delete files and folders",
    "never: Overwrite shared history",
    "never: Run anything as an administrator",
  ],
  "settings/allow-domains-and-skills.json": [
    "auto: Read the project's history",
    "auto: Read, change or delete anything you can on GitHub",
  ],
  "settings/allow-only-colon-star.json": ["auto: Run any code", "auto: Read and search files"],
  "settings/broad-allow-with-ask-and-mcp.json": [
    `auto: ${ANY_COMMAND}`,
    "ask: Delete files and folders",
    "ask: Erase or overwrite disks",
  ],
  "settings/bypass-mode.json": [`auto: ${ANY_COMMAND}`, "auto: Read web pages"],
  "settings/malformed-rules-accept-edits.json": [`auto: ${ANY_COMMAND}`, "auto: Change files"],
  "settings/read-only.json": [`never: ${ANY_COMMAND}`, "never: Change files", "auto: Read files"],
  "settings/schemastore-advanced.json": [
    "never: Delete files and folders",
    "never: Read web pages",
  ],
  "settings/unknown-mode.json": [`auto: ${ANY_COMMAND}`, `auto: ${WRITE}`],
  "skills/absent.md": ["ask: Change files", "ask: Run any other command"],
  "skills/block-list-parens-with-spaces.md": [
    "auto: Create folders and empty files",
    `auto: ${WRITE}`,
    "ask: Run any other command",
  ],
  "skills/block-list.md": [`auto: ${ANY_COMMAND}`, "ask: Change files"],
  "skills/comma-foreign-names.md": ["auto: Use the sql tool", "ask: Change files"],
  "skills/comma-parens-with-spaces.md": ["auto: Run any code", "ask: Run any other command"],
  "skills/comma-shell-operators.md": ["auto: Run the project's tests", "auto: Run any code"],
  "skills/comma.md": ["auto: Search inside files", "ask: Change files"],
  "skills/empty-array.md": ["ask: Change files", "ask: Run any other command"],
  "skills/flow-list-names-with-spaces.md": ["auto: Use the azure mcp documentation tool"],
  "skills/flow-list.md": [`auto: ${ANY_COMMAND}`, "ask: Change files"],
  "skills/folded-scalar.md": ["auto: Read the project's history", "auto: Change files"],
  "skills/invalid-yaml.md": [`auto: ${ANY_COMMAND}`, `auto: ${WRITE}`],
  "skills/json-array.md": [`auto: ${ANY_COMMAND}`, `auto: ${WRITE}`],
  "skills/single.md": ["auto: Run certain programs", "ask: Run any other command"],
  "skills/space-parens-with-spaces.md": [
    "auto: Open, change, merge or close pull requests",
    "auto: Change files",
  ],
  "skills/space.md": [`auto: ${ANY_COMMAND}`, "auto: Change files"],
  "agents/comma-tools.md": [`never: ${ANY_COMMAND}`, "never: Change files", "ask: Search the web"],
  "agents/disallowed-and-max-turns.md": [
    `never: ${ANY_COMMAND}`,
    "never: Read web pages",
    "ask: Change files",
  ],
  "agents/invalid-yaml.md": [`never: ${ANY_COMMAND}`, "ask: Read web pages"],
  "agents/json-array-tools.md": [`never: ${WRITE}`, "auto: Read files"],
  "agents/no-tools-field.md": ["ask: Run any other command", "ask: Change files"],
  "agents/undocumented-allowedTools-key.md": ["ask: Run any other command", "ask: Change files"],
};

describe.skipIf(!corpus)("the corpus", () => {
  test.each(Object.entries(EXPECTED))(
    "%s gives its rows, however it is saved",
    async (name, expected) => {
      const statement = await statementOf(name);
      const rows = statement.capabilities.map(({ tier, text }) => `${tier}: ${text}`);
      expect(rows).toEqual(expect.arrayContaining(expected));
      expect(await statementOf(name, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(
        statement,
      );
      if (name.startsWith("skills"))
        expect(statement.capabilities.map(({ tier }) => tier)).not.toContain("never");
    },
  );

  test.each(filesIn("mcp-config", "shield"))("%s says what else to pass", async (name) => {
    await expect(statementOf(name)).rejects.toThrow(/(lists|names) no tools.*pass/i);
  });

  test("a deny that the host never consults is no row", async () => {
    const { capabilities, warnings } = await statementOf("settings/schemastore-advanced.json");
    expect(capabilities.filter(({ tier }) => tier === "never").map(({ toolId }) => toolId)).toEqual(
      ["Bash", "WebFetch"],
    );
    expect(warnings).toContainEqual(expect.stringContaining(":28: Write(/etc/**) has no effect"));
  });
});
