import { expect, it } from "vitest";
import { YamlTree } from "./yaml-tree.ts";

const SOURCE = `# Ours

version: 1 # always
rules:
  # Finance
  - tool: "re#fund" # quoted
    text: | # a block
      Refund # not a comment
    limit: { input: code, is: [ 00123, 1.10 ] } # codes

  # Mail
  - tool: 'send'
    note:

# The end
`;

it("gives back comments, blank lines and spellings as they were", () => {
  expect(new YamlTree(SOURCE).text).toBe(SOURCE);
});

it("moves a comment with its line, and keeps one beside a value that changes", () => {
  const tree = new YamlTree(SOURCE);
  tree.insert(["rules"], { tool: "new", id: undefined }, 1);
  tree.set(["rules", 0, "limit"], { max: 5 });
  tree.set(["rules", 2, "note"], undefined);
  expect(tree.text).toContain(
    "limit: { max: 5 } # codes\n  - tool: new\n\n  # Mail\n  - tool: 'send'\n\n# The end\n",
  );
});

it.each(["yes: no # 1", "12", "true", "a\nb", " ", "<<"])("writes %j as text", (text) => {
  const tree = new YamlTree("a: 1 # one\nb: { c: 2 } # two\n");
  for (const path of [["a"], ["b", "c"], ["d", "e", text]]) tree.set(path, text);
  expect(new YamlTree(tree.text).value).toEqual({
    a: text,
    b: { c: text },
    d: { e: { [text]: text } },
  });
});

it("edits an anchored value and leaves what refers to it", () => {
  const tree = new YamlTree("a: &shared { n: 1 }\nb: *shared # same\n");
  tree.set(["a", "n"], 2);
  expect(tree.text).toBe("a: { n: 2 }\nb: { n: 1 } # same\n");
});

it("reads JSON that is indented with tabs", () => {
  expect(new YamlTree('{\n\t"a": [\n\t\t1\n\t]\n}').value).toEqual({ a: [1] });
});
