import type { Limit, Tier } from "upfront-ui/policy";
import { toList } from "../../../policy/core/collections.ts";
import type { Draft } from "../draft.ts";
import { entryWith, namesIn, type Entry, type Review } from "./entries.ts";
import { hasContext, isAbout, isBare } from "./own-rules.ts";
import { PolicyFiles, toolField } from "./policy-files.ts";
import { recordOf, reviewedRowsOf, withRecords } from "./row-history.ts";
import { changeTier, type Terms } from "./tier-change.ts";

export type LimitTextField = "limitText" | "otherwiseLimitText";

/**
 * Writes the form's edits into the policy files, so that the preview depends on the files alone.
 * `key` names a tool of the entry to edit, and `position` says which of the entry's rules is meant.
 */
export class PolicyEditor {
  readonly #review: Review;
  readonly #files: PolicyFiles;
  readonly #draft: Draft;

  /** `review` must be the review of this very draft. */
  constructor(draft: Draft, review: Review) {
    this.#review = review;
    this.#files = new PolicyFiles(draft.files, review);
    this.#draft = { ...draft, reviewedRows: reviewedRowsOf(draft, review) };
  }

  setTier(key: string, position: number, tier: Tier): void {
    const entry = this.#startEditing(key);
    const { document, index, rule } = this.#files.ruleToEdit(entry, position);
    const id = `${position} ${entry.subjects[0].names[0]}`;
    const stored = this.#draft.originalTerms?.[id];
    const { terms, original } = changeTier(rule, tier, stored as Terms | undefined);
    document.updateRule(index, terms);
    this.#draft.originalTerms = { ...this.#draft.originalTerms, [id]: original };
  }

  setLimits(key: string, position: number, limits: readonly Limit[], otherwise?: Tier): void {
    const { document, index, rule } = this.#files.ruleToEdit(this.#startEditing(key), position);
    document.updateRule(index, { limit: limits.length > 1 ? limits : limits[0] });
    if (limits.length > 0) document.updateRule(index, { otherwise });
    else if (!rule.total && !hasContext(rule))
      document.updateRule(index, { limitText: undefined, otherwise: undefined });
    if (!document.policy.rules?.[index]?.otherwise)
      document.updateRule(index, { otherwiseLimitText: undefined });
  }

  /** An empty text brings back the generated words. */
  setLimitText(key: string, position: number, field: LimitTextField, text: string): void {
    const { document, index } = this.#files.ruleToEdit(this.#startEditing(key), position);
    document.updateRule(index, { [field]: text || undefined });
  }

  setText(key: string, position: number, text: string): void {
    const entry = this.#startEditing(key);
    if (entry.rules[position]?.text) {
      const { document, index } = this.#files.ruleToEdit(entry, position);
      document.updateRule(index, { text });
    } else {
      const { document, path } = this.#files.placeForText(entry);
      document.set(path, text);
    }
  }

  /** Puts other entries' tools under this entry's rule, in place of the rules that they had. */
  addTools(key: string, otherKeys: readonly string[]): void {
    const entry = this.#startEditing(key);
    const others = otherKeys.map((it) => this.#startEditing(it));
    const added = others.flatMap(namesIn);
    this.#files.removeFromRules(added, (rule) => isAbout(rule, added) && isBare(rule));
    // A tool's own text would keep it in a row of its own.
    for (const { document, name, path } of this.#files.settingsOf([...namesIn(entry), ...added])) {
      const fields = Object.keys(document.policy.capabilities?.[name] ?? {});
      document.set(fields.every((it) => it === "text") ? path.slice(0, -1) : path, undefined);
    }
    const { document, index, rule } = this.#files.ruleToEdit(entry, 0);
    const names = others.flatMap(({ subjects }) => subjects.map((it) => it.names[0]));
    document.updateRule(index, {
      tool: toolField([...toList(rule.tool), ...names]),
      text: entry.rows[0].text,
    });
  }

  /** Gives one tool of a shared row a rule of its own, with the same tier and limit and no text. */
  separateTool(key: string): void {
    const entry = this.#entry(key);
    const subjects = entry.subjects.filter((it) => it.key === key);
    const { document, index } = this.#files.splitOff(this.#files.ruleToEdit(entry, 0), subjects);
    document.updateRule(index, { text: undefined });
  }

  /** Removes what the policy says about a tool that the agent no longer has. */
  forgetTool(name: string): void {
    this.#files.removeFromRules([name], (rule) => toList(rule.tool).includes(name));
    for (const document of this.#files.documents) {
      const { capabilities = {}, aliases = {} } = document.policy;
      if (Object.hasOwn(capabilities, name)) document.set(["capabilities", name], undefined);
      for (const [alias, target] of Object.entries(aliases)) {
        if (target === name) document.set(["aliases", alias], undefined);
      }
      document.setComment(name, undefined);
    }
    this.#draft.reviewedRows = this.#draft.reviewedRows?.filter((it) => it.name !== name);
  }

  /** Records entries as reviewed, and writes their generated texts into the policy. */
  accept(...keys: string[]): void {
    const entries = keys.map((key) => this.#entry(key));
    // Every place is found before the first write, so that the policy is not read again for each.
    const places = entries
      .filter(({ tool }) => tool?.generated || tool?.lacksRule)
      .map((entry) => ({ ...this.#files.placeForText(entry), rows: entry.rows }));
    for (const { document, path, text, rows } of places) {
      const generated = rows.find(({ isGenerated }) => isGenerated);
      if (generated && !text) document.set(path, generated.text);
    }

    const subjects = entries.flatMap((entry) => entry.subjects);
    for (const subject of subjects) this.#files.markReviewed(subject);
    const names = new Set(subjects.flatMap((it) => it.names));
    this.#draft.reviewedRows = withRecords(this.#draft.reviewedRows, subjects.map(recordOf));
    this.#draft.earlierTools = this.#draft.earlierTools?.filter(({ name }) => !names.has(name));
  }

  /** The draft with the edits made. Throws if they have made a policy invalid. */
  toDraft(): Draft {
    const files = [...this.#draft.files, ...this.#files.documents.map((it) => it.toFile())];
    return { ...this.#draft, files: [...new Map(files.map((it) => [it.id, it])).values()] };
  }

  #entry(key: string): Entry {
    const entry = entryWith(this.#review, key);
    if (!entry) throw new Error(`The files no longer have a row for ${key}.`);
    return entry;
  }

  /** An edit may give an unreviewed tool a text, which must not make it count as reviewed. */
  #startEditing(key: string): Entry {
    const entry = this.#entry(key);
    const unaccepted = entry.subjects.filter((it) => it.needsAccepting);
    const records = unaccepted.map(({ names: [name] }) => ({ name }));
    this.#draft.reviewedRows = withRecords(this.#draft.reviewedRows, records);
    return entry;
  }
}
