import { expect, test } from "vitest";
import { frontmatterFields } from "./frontmatter.ts";
import { readSkill } from "./skill.ts";

async function read(text, folders = {}) {
  const file = { name: "notes/SKILL.md", text };
  return readSkill(file, frontmatterFields(file), folders);
}
const listOf = async (text) => (await read(text)).allowed?.entries.map((entry) => entry.text);
const withList = (list) => `---\nname: notes\nallowed-tools:${list}\nmodel: haiku\n---\nBody\n`;

const TOOLS = ["Read", "Bash(git log --format=%h,%s *)", "Grep"];
const CLEAN = withList(` ${TOOLS.join(", ")}`);

test.each([
  ["commas", CLEAN],
  ["spaces", withList(` ${TOOLS.join(" ")}`)],
  ["a quoted string", withList(` "${TOOLS.join(",")}"`)],
  ["quoted items with no brackets", withList(` ${JSON.stringify(TOOLS).slice(1, -1)}`)],
  ["a JSON array", withList(` ${JSON.stringify(TOOLS)}`)],
  ["a flow list", withList(` [${TOOLS.join(", ")}]`)],
  ["a flow list over several lines", withList(` [\n  ${TOOLS.join(",\n  ")},\n]`)],
  ["a block list", withList(TOOLS.map((tool) => `\n  - ${tool} # why`).join(""))],
  ["a block list of quoted items", withList(TOOLS.map((tool) => `\n  - '${tool}'`).join(""))],
  ["a flow list and a comment", withList(` ${JSON.stringify(TOOLS)} # why`)],
  ["a line that runs on", withList(` ${TOOLS.join(",\n  ")}`)],
  ["a block list with no indent", withList(TOOLS.map((tool) => `\n- ${tool}`).join(""))],
  ["a block list indented by tabs", withList(TOOLS.map((tool) => `\n\t- ${tool}`).join(""))],
  ["a folded scalar", withList(` >-\n  ${TOOLS.join(",\n  ")}`)],
  ["a literal scalar", withList(` |\n  ${TOOLS.join("\n  ")}`)],
  ["a comment after it", withList(` ${TOOLS.join(", ")} # read only`)],
  [
    "comments between items",
    withList(` # it's short\n  # "a"${TOOLS.map((tool) => `\n  - "${tool}" # b`).join("")}`),
  ],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["blank lines first and spaces last", `\n${CLEAN.replaceAll("\n", " \n")}`],
  ["an unquoted colon", CLEAN.replace("name:", 'description: Use when: asked "why": now\nname:')],
  ["a hint that is not YAML", CLEAN.replace("name:", "argument-hint: [a] [b]\nname:")],
  [
    "the key inside a description",
    CLEAN.replace("name:", "description: >\n  allowed-tools: Bash\nname:"),
  ],
])("reads a list written with %s", async (_, text) => {
  expect(await listOf(text)).toEqual(TOOLS);
});

test("keeps the spaces and colons of an item", async () => {
  expect(await listOf(withList(" ['Azure MCP/docs', Read]"))).toEqual(["Azure MCP/docs", "Read"]);
  expect(await listOf(withList("\n  - Bash(echo a: b)"))).toEqual(["Bash(echo a: b)"]);
  expect(await listOf(withList(" Bash(echo a: b) Bash (ls)"))).toEqual([
    "Bash(echo a: b)",
    "Bash (ls)",
  ]);
});

test.each([
  ['\n  - "Bash(gh issue view #*)" # one', "Bash(gh issue view #*)"],
  [" Bash(echo a#b) # one", "Bash(echo a#b)"],
  [' Bash(git commit -m "x #1") # one', 'Bash(git commit -m "x #1")'],
  [" >-\n  Bash(echo #a)", "Bash(echo #a)"],
  [String.raw` Bash(find . -exec ls {} \;)`, String.raw`Bash(find . -exec ls {} \;)`],
  [String.raw` ["Bash(echo \"a\")"]`, 'Bash(echo "a")'],
])("tells text from comments and escapes in %j", async (list, entry) => {
  expect(await listOf(withList(list))).toEqual([entry]);
});

test("takes two patterns in one pair of parentheses apart", async () => {
  const { allowed } = await read(withList(" [Bash(git add:*, git commit:*)]"));
  expect(allowed.entries.map(({ pattern }) => pattern)).toEqual(["git add:*", "git commit:*"]);
});

test("puts in the skill's folder", async () => {
  const text = withList(" Bash(${CLAUDE_SKILL_DIR}/run *) Read(${CLAUDE_SKILL_DIR}/**)");
  const { allowed } = await read(text, { CLAUDE_SKILL_DIR: "/skills/notes" });
  expect(allowed.entries.map(({ pattern }) => pattern)).toEqual([
    "/skills/notes/run *",
    "//skills/notes/**",
  ]);
});

test("warns of a key that the host does not read", async () => {
  const { allowed, warnings } = await read(CLEAN.replace("allowed-tools", "allowed_tools"));
  expect(allowed).toBeUndefined();
  expect(warnings).toEqual([expect.stringMatching(/SKILL.md:3: .*ignores allowed_tools/)]);
});

test.each([
  ["---\nname: notes\n", /:1: The frontmatter is never closed/],
  [withList(" Read, Bash(git log"), /:3: A parenthesis in allowed-tools is never closed/],
  [withList(" [Read, Grep"), /:3: This is not valid YAML/],
  [withList("\n  Read: true"), /:3: allowed-tools is not a list/],
  [withList(" Read\nallowed-tools: Bash"), /:4: allowed-tools appears twice/],
  ["---\nname: notes allowed-tools: Read\n---", /:2: allowed-tools shares a line with name/],
  [`---\nname: ${"a".repeat(300_000)}\n---`, /over the limit/],
])("names the fault in broken frontmatter (%#)", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
