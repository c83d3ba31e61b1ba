import { expect, test } from "vitest";
import { buildStatement, fromToolList, readAgent } from "../../index.ts";
import { draftRules } from "./draft.ts";
import { draftYaml } from "./write.ts";

async function drafted(definition) {
  const tools = fromToolList([definition]);
  const { rules, warnings } = draftRules(tools);
  const agent = await readAgent([{ name: "policy.yaml", text: draftYaml(rules) }], { tools });
  return { rules, warnings, statement: buildStatement(agent) };
}

test("a draft with no rules loads", async () => {
  const { rules, statement } = await drafted({ type: "mcp", server_label: "shop" });
  expect(rules).toEqual([]);
  expect(statement.rows).toMatchObject([{ toolId: "shop.*", tier: "never" }]);
});

test("a tool that the provider runs is drafted as it runs", async () => {
  const { rules, statement } = await drafted({ type: "web_search" });
  expect(rules).toMatchObject([{ tool: "web_search", tier: "auto" }]);
  expect(statement).toMatchObject({ rows: [{ tier: "auto" }], warnings: [] });
});

test("a draft gives no grant, and says which are missing", async () => {
  const capability = { type: "capability", id: "book_room", requires: ["rooms:write"] };
  const { warnings, statement } = await drafted(capability);
  expect(statement.rows).toMatchObject([{ tier: "never" }]);
  expect(warnings).toEqual([
    `"book_room" is never allowed until you add "rooms:write" to the draft's grants.`,
  ]);
});
