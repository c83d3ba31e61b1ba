import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { plainRow } from "./plain-row.ts";

const corpus = process.env.UPFRONT_CORPUS;

const readTools = () =>
  readdirSync(join(corpus, "mcp")).flatMap((file) => {
    const list = JSON.parse(readFileSync(join(corpus, "mcp", file), "utf8"));
    return (list.result ?? list).tools;
  });

const rowOf = (name) => plainRow(readTools().find((tool) => tool.name === name));

describe.skipIf(!corpus)("rows for real servers", () => {
  it.each([
    ["API-post-search", /^Search by/],
    ["API-patch-page", /^Update page .*, or move the page to the trash$/],
    ["actions_list", /^List .*workflows/],
    ["label_write", /^Create, update or delete .*labels$/],
    ["sub_issue_write", /^Add a sub-issue .*, or remove it$/],
    ["browser_snapshot", /^Capture .*page, or save the result to a file$/],
    ["browser_run_code_unsafe", /, which can run any code$/],
    ["create_filter", /, which can forward mail to any address$/],
    ["delete_email", /^Permanently delete an email$/],
  ])("say what %s really does", (name, says) => {
    expect(rowOf(name)).toEqual({ text: expect.stringMatching(says) });
  });

  it.each([
    ["delete_entities", "jargon"],
    ["browser_handle_dialog", "does not say"],
    ["discussion_comment_write", "does not say"],
  ])("ask for a text for %s", (name, problem) => {
    expect(rowOf(name).problem).toContain(problem);
  });
});
