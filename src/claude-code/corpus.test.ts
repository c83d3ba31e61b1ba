import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildStatement, readAgent } from "../policy/index.ts";
import { checkRow } from "../policy/wording/check-row.ts";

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

describe.skipIf(!corpus)("the corpus", () => {
  test.each(filesIn("settings", "skills", "agents"))(
    "%s gives plain or flagged rows, however it is saved",
    async (name) => {
      const statement = await statementOf(name);
      for (const { toolId } of statement.capabilities.filter(({ text }) => checkRow(text))) {
        expect(statement.warnings).toContainEqual(
          expect.stringContaining(`"${toolId}" is not plain`),
        );
      }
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
