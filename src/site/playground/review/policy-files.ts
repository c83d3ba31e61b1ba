import type { Rule } from "upfront-ui/policy";
import { own } from "../../../policy/core/collections.ts";
import type { Path } from "../../../policy/core/document.ts";
import type { DraftFile } from "../draft.ts";
import { namesIn, type Entry, type Review } from "./entries.ts";
import { isOwnRule, isPlain, otherToolsOf } from "./own-rules.ts";
import { PolicyDocument } from "./policy-document.ts";
import { rowsDigest, toolDigest } from "./review-comments.ts";
import type { Subject } from "./subjects.ts";

export const NEW_POLICY = {
  id: "new-policy",
  name: "upfront.policy.yaml",
  text: `# Each rule puts tools in a tier: auto (runs without asking), ask (needs approval) or never.
version: 1
rules: []
`,
};

export interface PlacedRule {
  document: PolicyDocument;
  index: number;
  rule: Rule;
}

/** Where an entry's text is written, or would be. */
interface TextPlace {
  document: PolicyDocument;
  path: Path;
  text?: string;
}

/** A rule's `tool` field: a single name is written without a list. */
export const toolField = (names: readonly string[]): Rule["tool"] =>
  names.length === 1 ? names[0] : names;

/** A policy that keeps every tool in its tier. An empty policy would make every tool never. */
function firstPolicy({ entries, hostName }: Review): DraftFile {
  const document = new PolicyDocument(NEW_POLICY);
  // Under a host, a tool with no rule keeps the tier that the host's settings give it.
  for (const { tool, names, rows } of hostName ? [] : entries.flatMap((it) => it.subjects)) {
    if (tool) document.addRule({ tool: names[0], tier: rows[0].tier });
  }
  return document.toFile();
}

/** A draft's policy files, open for editing. Finds the place in them that an edit belongs to. */
export class PolicyFiles {
  readonly documents: [PolicyDocument, ...PolicyDocument[]];

  constructor(files: readonly DraftFile[], review: Review) {
    const policies = files.filter(({ id }) => review.policyIds.includes(id));
    const [first = firstPolicy(review), ...rest] = policies;
    this.documents = [new PolicyDocument(first), ...rest.map((it) => new PolicyDocument(it))];
  }

  ownRules(entry: Entry): PlacedRule[] {
    const names = namesIn(entry);
    return this.documents.flatMap((document) =>
      (document.policy.rules ?? []).flatMap((rule, index) =>
        isOwnRule(rule, names) ? { document, index, rule } : [],
      ),
    );
  }

  /** A rule for the entry's tools and no others. It is added, or split off, if there is none. */
  ruleToEdit(entry: Entry, position: number): PlacedRule {
    const placed = this.ownRules(entry)[position] ?? this.#addRule(entry);
    return this.splitOff(placed, entry.subjects);
  }

  /** Gives these tools a copy of the rule, if it names other tools too. */
  splitOff(placed: PlacedRule, subjects: readonly Subject[]): PlacedRule {
    const { document, index, rule } = placed;
    const others = otherToolsOf(
      rule,
      subjects.flatMap(({ names }) => names),
    );
    if (others.length === 0) return placed;
    document.updateRule(index, { tool: toolField(others) });
    const copy = { ...rule, id: undefined, tool: toolField(subjects.map(({ names }) => names[0])) };
    return { document, index: document.addRule(copy, index + 1), rule: copy };
  }

  /** Takes these names out of every rule that `isMeant` picks, and removes rules that are left empty. */
  removeFromRules(names: readonly string[], isMeant: (rule: Rule) => boolean): void {
    for (const document of this.documents) {
      for (const [index, rule] of [...(document.policy.rules ?? []).entries()].reverse()) {
        if (!isMeant(rule)) continue;
        const others = otherToolsOf(rule, names);
        if (others.length === 0 && !rule.resource) document.set(["rules", index], undefined);
        else
          document.updateRule(index, { tool: others.length > 0 ? toolField(others) : undefined });
      }
    }
  }

  /** The entries under `capabilities` for these names. */
  settingsOf(names: readonly string[]): (TextPlace & { name: string })[] {
    return this.documents.flatMap((document) =>
      names.flatMap((name) => {
        const settings = own(document.policy.capabilities, name);
        const path = ["capabilities", name, "text"];
        return settings ? { document, name, path, text: settings.text } : [];
      }),
    );
  }

  /** The tool's only rule, if that rule's text would apply to all of its rows. Otherwise, `capabilities`. */
  placeForText(entry: Entry): TextPlace {
    const { tool, rows, names } = entry.subjects[0];
    const rules = this.ownRules(entry);
    const needsRule = rules.length === 0 && (tool?.lacksRule || names[0].includes("*"));
    const [only, another] = needsRule ? [this.#addRule(entry)] : rules;

    const settings = this.settingsOf(names);
    const written = settings.find(({ text }) => text);
    if (written) return written;
    if (only && !another && otherToolsOf(only.rule, names).length === 0) {
      const { document, index, rule } = only;
      const coversAllCalls = !rule.limit && isPlain(rule);
      if (coversAllCalls || (rule.tier === rows[0].tier && rule.tier !== "never")) {
        return { document, path: ["rules", index, "text"], text: rule.text };
      }
    }
    return settings[0] ?? { document: this.documents[0], path: ["capabilities", names[0], "text"] };
  }

  /** Writes the tool's review comment in the first file, and removes it from the others. */
  markReviewed({ names: [name], terms, tool }: Subject): void {
    const earlier = this.documents.map((it) => it.commentOn(name)).find(Boolean);
    // A tool that is in no tool list has no definition to record.
    const digest = tool?.definition.origin ? toolDigest(tool.definition) : earlier?.tool;
    if (!digest) return;
    const comment = { tool: digest, rows: rowsDigest(terms) };
    this.documents.forEach((it, index) => it.setComment(name, index === 0 ? comment : undefined));
  }

  #addRule({ subjects: [{ names, rows }] }: Entry): PlacedRule {
    const [document] = this.documents;
    const rule = { tool: names[0], tier: rows[0].tier };
    return { document, index: document.addRule(rule), rule };
  }
}
