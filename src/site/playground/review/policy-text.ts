import { definePolicy, type Policy, type Rule } from "upfront-ui/policy";
import { withoutByteOrderMark, type Path } from "../../../policy/core/document.ts";
import type { DraftFile } from "../draft.ts";
import { joinStamps, splitStamps, stampKey } from "./stamps.ts";
import { YamlTree } from "./yaml-tree.ts";

/** A policy file open for editing. Whatever is not edited stays, comments included. */
export class PolicyText {
  /** As it was when opened. */
  readonly policy: Policy;
  readonly #file: DraftFile;
  readonly #isJson: boolean;
  readonly #tree: YamlTree;
  readonly #stamps: Map<string, string>;
  #isEdited = false;

  constructor(file: DraftFile) {
    const { body, stamps } = splitStamps(file.text);
    this.#file = file;
    this.#stamps = stamps;
    this.#isJson = !/\.ya?ml$/i.test(file.name) && body.trimStart().startsWith("{");
    // JSON is YAML too.
    this.#tree = new YamlTree(withoutByteOrderMark(body));
    this.policy = this.#tree.value as Policy;
  }

  /** `undefined` removes the field. */
  set(path: Path, value: unknown): void {
    this.#isEdited = true;
    this.#tree.set(path, value);
  }

  /** Adds a rule, by default at the end, and returns its index. */
  addRule(rule: Rule, index?: number): number {
    this.#isEdited = true;
    return this.#tree.insert(["rules"], rule, index);
  }

  /** `undefined` removes the tool's stamp. JSON has no comments, and so keeps none. */
  stamp(name: string, stamp: string | undefined): void {
    if (this.#isJson || this.#stamps.get(stampKey(name)) === stamp) return;
    this.#isEdited = true;
    if (stamp) this.#stamps.set(stampKey(name), stamp);
    else this.#stamps.delete(stampKey(name));
  }

  /** The file as it now is. It throws if the edits have made a policy that would be refused. */
  toFile(): DraftFile {
    if (!this.#isEdited) return this.#file;
    const policy = definePolicy(this.#tree.value as Policy);
    const text = this.#isJson
      ? `${JSON.stringify(policy, null, 2)}\n`
      : joinStamps(this.#tree.text, this.#stamps);
    return { ...this.#file, text };
  }
}
