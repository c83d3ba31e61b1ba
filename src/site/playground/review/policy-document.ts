import { definePolicy, type Policy, type Rule } from "upfront-ui/policy";
import { canonicalJson } from "../../../policy/core/canonical-json.ts";
import { withoutByteOrderMark, type Path } from "../../../policy/core/document.ts";
import type { DraftFile } from "../draft.ts";
import { commentKey, joinComments, splitComments, type ReviewComment } from "./review-comments.ts";
import { YamlDocument } from "./yaml-document.ts";

/** A policy file that is open for editing. Everything that is not edited is kept, comments too. */
export class PolicyDocument {
  readonly #file: DraftFile;
  readonly #isJson: boolean;
  readonly #yaml: YamlDocument;
  readonly #comments: Map<string, ReviewComment>;
  #policy?: Policy;
  #isEdited = false;

  constructor(file: DraftFile) {
    const { body, comments } = splitComments(file.text);
    this.#file = file;
    this.#comments = comments;
    this.#isJson = !/\.ya?ml$/i.test(file.name) && body.trimStart().startsWith("{");
    // JSON is valid YAML, so one parser reads both.
    this.#yaml = new YamlDocument(withoutByteOrderMark(body));
  }

  /** The policy with the edits so far. */
  get policy(): Policy {
    return (this.#policy ??= this.#yaml.value as Policy);
  }

  /** `undefined` removes the field. */
  set(path: Path, value: unknown): void {
    this.#markEdited();
    this.#yaml.set(path, value);
  }

  /** Sets the fields of a rule that differ from these, so that the others keep their layout. */
  updateRule(index: number, fields: Partial<Rule>): void {
    const rule = this.policy.rules?.[index];
    for (const [name, value] of Object.entries(fields)) {
      const isSame = canonicalJson(value) === canonicalJson(rule?.[name as keyof Rule]);
      if (!isSame) this.set(["rules", index, name], value);
    }
  }

  /** Adds a rule, by default at the end, and returns its index. */
  addRule(rule: Rule, index?: number): number {
    this.#markEdited();
    return this.#yaml.insert(["rules"], rule, index);
  }

  commentOn(name: string): ReviewComment | undefined {
    return this.#comments.get(commentKey(name));
  }

  /** `undefined` removes the tool's comment. JSON has no comments, so nothing is written there. */
  setComment(name: string, comment: ReviewComment | undefined): void {
    if (this.#isJson || canonicalJson(comment) === canonicalJson(this.commentOn(name))) return;
    this.#isEdited = true;
    if (comment) this.#comments.set(commentKey(name), comment);
    else this.#comments.delete(commentKey(name));
  }

  /** The edited file. Throws if the edits have made the policy invalid. */
  toFile(): DraftFile {
    if (!this.#isEdited) return this.#file;
    const policy = definePolicy(this.policy);
    const text = this.#isJson
      ? `${JSON.stringify(policy, null, 2)}\n`
      : joinComments(this.#yaml.text, this.#comments);
    return { ...this.#file, text };
  }

  #markEdited(): void {
    this.#isEdited = true;
    this.#policy = undefined;
  }
}
