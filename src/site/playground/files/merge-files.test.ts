import { expect, it } from "vitest";
import { firstDraft } from "../draft.ts";
import { draftOf, listOf, TOOLS } from "../test-support/files.ts";
import { mergeFiles } from "./merge-files.ts";

const settings = (permissions) => JSON.stringify({ permissions });
const namesAfter = async (draft, name, text) =>
  (await mergeFiles(draft, [{ name, text }])).changes.files.map((file) => file.name);

it.each([
  ["tools.json", listOf(), '{"tools": [', /tools\.json:1/],
  ["tools.json", listOf(), "[]", /contains no tools/],
  ["tools.json", listOf(), " \n", /is empty/],
  [
    "p.yaml",
    "version: 1\nrules: []",
    "version: 1\nrules: [{ tool: a, tier: always }]",
    /p\.yaml:2/,
  ],
  ["settings.json", settings({}), '{"permissions": {', /settings\.json/],
])("refuses a broken %s in place of the good one", async (name, good, text, why) => {
  await expect(mergeFiles(draftOf({ [name]: good }), [{ name, text }])).rejects.toThrow(why);
});

it("keeps a second settings.json beside the first", async () => {
  const draft = draftOf({ "settings.json": settings({ deny: ["Bash"] }) });
  expect(await namesAfter(draft, "settings.json", settings({ allow: ["Read"] }))).toEqual([
    "settings.json",
    "2/settings.json",
  ]);
});

it("tells a newer list from another server's by its tools, whatever its name", async () => {
  const draft = draftOf({ "tools.json": listOf() });
  expect(await namesAfter(draft, "tools (1).json", listOf(TOOLS.slice(1)))).toEqual([
    "tools (1).json",
  ]);
  expect(await namesAfter(draft, undefined, listOf(TOOLS.slice(1)))).toEqual(["tools.json"]);
  expect(
    await namesAfter(draft, "tools.json", listOf([{ name: "post", inputSchema: {} }])),
  ).toEqual(["tools.json", "2/tools.json"]);
});

it("takes out the example's policy, edited or not, when other tools come", async () => {
  const [tools, policy] = firstDraft.files;
  const edited = {
    ...firstDraft,
    files: [tools, { ...policy, text: `${policy.text}\nlocale: en` }],
  };
  expect(await namesAfter(firstDraft, "mail.json", listOf())).toEqual(["mail.json"]);
  expect(await namesAfter(edited, "mail.json", listOf())).toEqual(["mail.json"]);
});

it("takes a good file while another is being fixed", async () => {
  expect(await namesAfter(draftOf({ "p.yaml": "rules: [" }), "mail.json", listOf())).toEqual([
    "p.yaml",
    "mail.json",
  ]);
});
