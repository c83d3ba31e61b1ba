import { load } from "js-yaml";
import { mergeFiles } from "../files/merge-files.ts";
import { readFiles } from "../files/read-files.ts";
import { PolicyEditor } from "../review/policy-editor.ts";
import { needsReview } from "../review/status.ts";
import { draftOf, listOf, TOOLS } from "./files.ts";

/** Each edit is a tool's name, a method of the editor and that method's other arguments. */
export async function edited(draft, ...edits) {
  for (const [name, method, ...rest] of edits) {
    const { review } = await readFiles(draft);
    const keys = review.entries.flatMap(({ subjects }) => subjects.map(({ key }) => key));
    const editor = new PolicyEditor(draft, review);
    editor[method](keys.find((key) => key.endsWith(name)) ?? name, ...rest);
    draft = editor.toDraft();
  }
  return draft;
}

export const dropped = async (draft, name, text) => ({
  ...draft,
  ...(await mergeFiles(draft, [{ name, text }])).changes,
});

export const withPolicy = (policy, name = "p.yaml") =>
  draftOf({ "mail.json": listOf(), [name]: policy });
export const withRules = (...rules) => withPolicy(`version: 1\nrules: ${JSON.stringify(rules)}`);
export const acceptAll = TOOLS.map(({ name }) => [name, "accept"]);
export const policyOf = ({ files }) => files.at(-1).text;
export const rulesOf = (draft) => load(policyOf(draft)).rules;
export const entriesOf = async (draft) => (await readFiles(draft)).review.entries;
export const entryOf = async (draft, name) =>
  (await entriesOf(draft)).find(({ key }) => key.endsWith(name));
export const leftIn = async (draft) =>
  (await entriesOf(draft)).filter(needsReview).map(({ key }) => key);
