import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildStatement, readAgent } from "../../index.ts";

const corpus = process.env.UPFRONT_CORPUS;
const read = (name) => ({ name, text: readFileSync(join(corpus, name), "utf8") });
const statementOf = async (...files) => buildStatement(await readAgent(files));
const mcpFiles = () => readdirSync(join(corpus, "mcp")).map((name) => read(`mcp/${name}`));

describe.skipIf(!corpus)("real tool lists", () => {
  test("every MCP tool that a model is offered has one ask row, which leads to its line", async () => {
    for (const file of mcpFiles()) {
      const offered = JSON.parse(file.text).tools.filter(({ name }) => name !== "ui_get");
      const { capabilities, source } = await statementOf(file);
      const shown = capabilities.flatMap(({ tier, toolId, toolIds = [toolId] }) =>
        toolIds.map((name) => `${name} ${tier}`),
      );
      expect(shown.sort()).toEqual(offered.map(({ name }) => `${name} ask`).sort());
      expect(source.toolCount).toBe(offered.length);

      const { tools } = await readAgent([file]);
      expect(file.text.split("\n")[tools.at(-1).origin.line - 1].trim()).toBe("{");
    }
  });

  test("all the servers together have unique row ids", async () => {
    const { capabilities, source } = await statementOf(...mcpFiles());
    // Two of GitHub's tools have the same sentence, and so share a row.
    expect([source.toolCount, capabilities.length]).toEqual([225, 224]);
    expect(new Set(capabilities.map(({ id }) => id)).size).toBe(224);
  });

  test.each([
    ["anthropic-customer-service", "get_customer_info", "ask"],
    ["gemini-camel-case", "get_weather", "ask"],
    ["gemini-lights-snake-case", "enable_lights", "ask"],
    ["openai-chat-completions", "get_weather", "ask"],
    ["openai-responses-support-agent", "get_order", "ask"],
    ["openai-responses-hosted-mcp", "ask_question", "auto"],
  ])("%s begins with %s, as %s", async (name, toolId, tier) => {
    const statement = await statementOf(read(`functions/${name}.json`));
    expect(statement.capabilities[0]).toMatchObject({ toolId, tier });
    expect(JSON.stringify(statement)).not.toContain("custom-header-value");
  });

  test("a list of bare names is refused", async () => {
    const file = read("functions/openai-responses-support-agent.needs-confirmation.json");
    await expect(statementOf(file)).rejects.toThrow(/:2: Tool 1 is only a name/);
  });
});
