import type { Limit, Rule, Tier } from "upfront-ui/policy";
import { own, toList } from "../../../policy/core/collections.ts";
import type { Path } from "../../../policy/core/document.ts";
import { STRICTNESS } from "../../../policy/core/tiers.ts";
import type { Draft, DraftFile } from "../draft.ts";
import type { Entry, Review, ToolReview } from "./entries.ts";
import { isOwnRule, isPlain, isShared } from "./own-rules.ts";
import { PolicyText } from "./policy-text.ts";

export const NEW_POLICY = {
  id: "new-policy",
  name: "upfront.policy.yaml",
  text: `# A tier is auto, ask or never. A rule with no text has not been reviewed yet.
version: 1
rules: []
`,
};

export type ToolEntry = Entry & { tool: ToolReview };
export const hasTool = (entry: Entry): entry is ToolEntry => !!entry.tool;

interface PlacedRule {
  text: PolicyText;
  index: number;
  rule: Rule;
}

/** The review may be older than a policy that an edit has just started. */
export const policyFiles = ({ files }: Draft, { policyIds }: Review): DraftFile[] =>
  files.filter(({ id }) => id === NEW_POLICY.id || policyIds.includes(id));

/** A policy that says what the rows say now. An empty one would turn every tool to never. */
function firstPolicy({ entries, hostName }: Review): DraftFile {
  const text = new PolicyText(NEW_POLICY);
  // Under a host, a tool with no rule keeps what the settings give it.
  for (const { tool, rows } of hostName ? [] : entries.filter(hasTool)) {
    text.addRule({ tool: tool.names[0], tier: rows[0].tier });
  }
  return text.toFile();
}

/**
 * Writes the review's edits into the policy files, so that the files alone make the preview.
 * Use one for each edit of a tool. `position` says which of the tool's own rules is meant.
 */
export class PolicyEditor {
  readonly #draft: Draft;
  readonly #texts: [PolicyText, ...PolicyText[]];
  readonly #accepted = new Set<string>();

  constructor(draft: Draft, review: Review) {
    const [first = firstPolicy(review), ...rest] = policyFiles(draft, review);
    this.#draft = draft;
    this.#texts = [new PolicyText(first), ...rest.map((file) => new PolicyText(file))];
  }

  setTier(entry: ToolEntry, position: number, tier: Tier): void {
    const { text, index, rule } = this.#ruleToEdit(entry, position);
    text.set(["rules", index, "tier"], tier);
    // Past a cap a call must fare worse than within it, and never has nothing worse.
    const { total, ...rest } = rule;
    const wasCap = rule.otherwise && STRICTNESS[rule.otherwise] > STRICTNESS[rule.tier];
    if (!isPlain(rest)) return;
    if (tier === "ask" && wasCap) text.set(["rules", index, "otherwise"], "never");
    if (tier === "never" && (wasCap || total)) {
      for (const field of ["limit", "total", "otherwise"]) {
        text.set(["rules", index, field], undefined);
      }
    }
  }

  setLimit(entry: ToolEntry, position: number, limit?: Limit, otherwise?: Tier): void {
    const { text, index, rule } = this.#ruleToEdit(entry, position);
    text.set(["rules", index, "limit"], limit);
    if (limit || isPlain(rule)) text.set(["rules", index, "otherwise"], otherwise);
  }

  setWords(entry: ToolEntry, position: number, words: string): void {
    if (this.#ownRules(entry)[position]?.rule.text) {
      const { text, index } = this.#ruleToEdit(entry, position);
      text.set(["rules", index, "text"], words);
    } else {
      const { text, path } = this.#placeForWords(entry);
      text.set(path, words);
    }
    this.#stamp(entry);
  }

  /** Makes the row's words and tier the policy's own. Words that it already has are left. */
  accept(entry: ToolEntry): void {
    const { generated, lacksRule } = entry.tool;
    if (generated || lacksRule) {
      const { text, path, words } = this.#placeForWords(entry);
      const row = entry.rows.find(({ isGenerated }) => isGenerated);
      if (row && !words) text.set(path, row.text);
    }
    this.#stamp(entry);
  }

  changes(): Pick<Draft, "files" | "earlierTools"> {
    const edited = new Map(this.#texts.map((text) => text.toFile()).map((file) => [file.id, file]));
    const files = new Map([
      ...this.#draft.files.map((file) => [file.id, file] as const),
      ...edited,
    ]);
    return {
      files: [...files.values()],
      earlierTools: this.#draft.earlierTools?.filter(({ name }) => !this.#accepted.has(name)),
    };
  }

  #stamp({ tool: { names, stamp, definition } }: ToolEntry): void {
    this.#accepted.add(names[0]);
    // A tool that only the policy names has no definition to record.
    if (!definition.origin) return;
    this.#texts.forEach((text, index) => text.stamp(names[0], index === 0 ? stamp : undefined));
  }

  #ownRules({ tool }: ToolEntry): PlacedRule[] {
    return this.#texts.flatMap((text) =>
      (text.policy.rules ?? []).flatMap((rule, index) =>
        isOwnRule(rule, tool.names) ? { text, index, rule } : [],
      ),
    );
  }

  #addRule({ tool, rows }: ToolEntry): PlacedRule {
    const [text] = this.#texts;
    const rule = { tool: tool.names[0], tier: rows[0].tier };
    return { text, index: text.addRule(rule), rule };
  }

  /** A rule for this tool and no other. */
  #ruleToEdit(entry: ToolEntry, position: number): PlacedRule {
    const placed = this.#ownRules(entry)[position] ?? this.#addRule(entry);
    const { text, index, rule } = placed;
    if (!isShared(rule)) return placed;
    const { names } = entry.tool;
    text.set(
      ["rules", index, "tool"],
      toList(rule.tool).filter((name) => !names.includes(name)),
    );
    const copy = { ...rule, id: undefined, tool: names[0] };
    return { text, index: text.addRule(copy, index + 1), rule: copy };
  }

  /** The tool's one rule, if its text would stand for every row. Otherwise, `capabilities`. */
  #placeForWords(entry: ToolEntry): { text: PolicyText; path: Path; words?: string } {
    const { tool, rows } = entry;
    const rules = this.#ownRules(entry);
    const needsRule = rules.length === 0 && (tool.lacksRule || tool.names[0].includes("*"));
    const [only, another] = needsRule ? [this.#addRule(entry)] : rules;

    for (const text of this.#texts) {
      for (const name of tool.names) {
        const words = own(text.policy.capabilities, name)?.text;
        if (words) return { text, path: ["capabilities", name, "text"], words };
      }
    }
    if (only && !another && !isShared(only.rule)) {
      const { text, index, rule } = only;
      const isWhole = !rule.limit && isPlain(rule);
      if (isWhole || (rule.tier === rows[0].tier && rule.tier !== "never")) {
        return { text, path: ["rules", index, "text"], words: rule.text };
      }
    }
    const homes = this.#texts.flatMap((text) =>
      tool.names
        .filter((name) => own(text.policy.capabilities, name))
        .map((name) => ({ text, name })),
    );
    const { text, name } = homes[0] ?? { text: this.#texts[0], name: tool.names[0] };
    return { text, path: ["capabilities", name, "text"] };
  }
}
