import { expect, it } from "vitest";
import { YamlDocument } from "./yaml-document.ts";

const SOURCE = `# Ours

version: 1 # always
rules:
  # Finance
  - tool: "re#fund" # quoted
    text: | # a block
      Refund # not a comment
    limit: { input: code, is: [ "00123", 1.10 ] } # codes

  # Mail
  - tool: 'send'
    note: Plain

# The end
`;

it("gives back comments, blank lines and quotes as they were", () => {
  expect(new YamlDocument(SOURCE).text).toBe(SOURCE);
});

it("moves a comment with its line, and keeps one beside a value that changes", () => {
  const document = new YamlDocument(SOURCE);
  document.insert(["rules"], { tool: "new", id: undefined }, 1);
  document.set(["rules", 0, "limit"], { max: 5 });
  document.set(["rules", 2, "note"], undefined);
  expect(document.text).toContain(
    "limit: { max: 5 } # codes\n  - tool: new\n\n  # Mail\n  - tool: 'send'\n\n# The end\n",
  );
});

it.each(["yes: no # 1", "12", "true", "a\nb", " ", "<<"])("writes %j as text", (text) => {
  const document = new YamlDocument("a: 1 # one\nb: { c: 2 } # two\n");
  for (const path of [["a"], ["b", "c"], ["d", "e", `a${text}`]]) document.set(path, text);
  expect(new YamlDocument(document.text).value).toEqual({
    a: text,
    b: { c: text },
    d: { e: { [`a${text}`]: text } },
  });
});

it("edits an anchored value and leaves what refers to it", () => {
  const document = new YamlDocument("a: &shared { n: 1 }\nb: *shared # same\n");
  document.set(["a", "n"], 2);
  expect(document.text).toBe("a: { n: 2 }\nb: { n: 1 } # same\n");
});

it("removes a field that a merge key brought in", () => {
  const document = new YamlDocument("a: &a { n: 1, m: 2 }\nb: { <<: *a, m: 3 }\n");
  document.set(["b", "n"], undefined);
  expect(document.text).toBe("a: { n: 1, m: 2 }\nb: { m: 3 }\n");
});

it("reads JSON that is indented with tabs", () => {
  expect(new YamlDocument('{\n\t"a": [\n\t\t1\n\t]\n}').value).toEqual({ a: [1] });
});
