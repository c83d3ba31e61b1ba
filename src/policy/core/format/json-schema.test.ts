import { toJsonSchema } from "@valibot/to-json-schema";
import { readFileSync } from "node:fs";
import { format } from "prettier";
import ts from "typescript";
import { expect, test } from "vitest";
import { z } from "zod";
import { definitions, policySchema } from "./schema.ts";

const TYPE_NAMES = {
  rule: "Rule",
  limit: "Limit",
  total: "Total",
  capability: "CapabilitySettings",
  grant: "Grant",
  delegation: "Delegation",
  sample: "SampleRequest",
  step: "SampleAction",
};

const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");
const types = ts.createSourceFile("types.ts", read("types.ts"), ts.ScriptTarget.Latest, true);

/** Editors show the comments of the types, in a file as in code. */
function addComments(schema, typeName) {
  const declaration = types.statements.find((it) => it.name?.text === typeName);
  schema.description = declaration.jsDoc?.[0].comment;
  for (const member of declaration.members) {
    schema.properties[member.name.text].description = member.jsDoc?.[0].comment;
  }
  expect(Object.keys(schema.properties)).toHaveLength(declaration.members.length);
}

// To rewrite the file: npx vitest run src/policy/core/format/json-schema --update
test("policy.schema.json says what the validator and the types say", async () => {
  const schema = toJsonSchema(policySchema, {
    definitions,
    target: "draft-2020-12",
    ignoreActions: ["finite", "check"],
  });
  addComments(schema, "Policy");
  for (const [key, typeName] of Object.entries(TYPE_NAMES))
    addComments(schema.$defs[key], typeName);

  const json = JSON.stringify({ $schema: schema.$schema, title: "Upfront policy", ...schema });
  await expect(await format(json, { parser: "json", printWidth: 100 })).toMatchFileSnapshot(
    "policy.schema.json",
  );
});

test("another validator accepts a policy by that schema, and refuses a wrong tier", () => {
  const validator = z.fromJSONSchema(JSON.parse(read("policy.schema.json")));
  const withTier = (tier) => ({
    version: 1,
    rules: [{ tool: "refund", tier, limit: { input: "amount", max: 2000, currency: "USD" } }],
  });
  expect(validator.safeParse(withTier("auto")).success).toBe(true);
  expect(validator.safeParse(withTier("allow")).success).toBe(false);
});
