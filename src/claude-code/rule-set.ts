import { append } from "../policy/core/collections.ts";
import { wildcard } from "../policy/core/engine/wildcard.ts";
import type { DecidingRule, Origin, Tier } from "../policy/core/model.ts";
import { STRICTNESS } from "../policy/core/tiers.ts";
import type { Entry } from "./entry.ts";
import type { Places } from "./match/paths.ts";
import { WordIndex } from "./match/word-index.ts";
import { compileScope, type Scope } from "./match/scope.ts";
import { redact } from "./redact.ts";
import { familyOf, READ_TOOLS } from "./tool-names.ts";

/** An entry of an allow, ask or deny list. */
export interface WrittenRule extends Entry {
  tier: Tier;
  origin: Origin;
  /** What a path with one leading slash starts from, where that is not the project. */
  root?: string;
  isFromSkill?: boolean;
  /** It is consulted, but gets no row. */
  hasNoRow?: boolean;
}

/** A rule that the host consults. */
export interface Rule extends WrittenRule {
  /** Absent when it covers the whole tool. */
  scope: Scope | undefined;
  order: number;
}

export function cite({ text, origin }: { text: string; origin: Origin }): DecidingRule {
  return { name: redact(text), origin };
}

function toolsCoveredBy({ tool, kind, tier }: WrittenRule): readonly string[] {
  if (kind === "param") return [tool];
  if (tier === "auto") return tool === "Edit" ? [...familyOf(tool), ...READ_TOOLS] : familyOf(tool);
  // A bare ask or deny is matched by name, so denying Edit leaves Write.
  if (!kind && tool !== "Bash") return [tool];
  return tool === "Read" && tier === "never" ? [...READ_TOOLS, "Edit", "Write"] : familyOf(tool);
}

/** Deny, then ask, then allow. Among equals, one for the whole tool, and then the first written. */
export function strictest(rules: readonly Rule[]): Rule | undefined {
  const rank = (a: Rule, b: Rule): number =>
    STRICTNESS[b.tier] - STRICTNESS[a.tier] || +!!a.scope - +!!b.scope || a.order - b.order;
  return rules.reduce<Rule | undefined>(
    (best, rule) => (best && rank(best, rule) <= 0 ? best : rule),
    undefined,
  );
}

/** The rules of every file, filed by the tools that they cover. */
export class RuleSet {
  readonly all: Rule[];
  readonly #byName = new Map<string, Rule[]>();
  readonly #byNamePattern = new WordIndex<{ fits(tool: string): boolean; rule: Rule }>();
  readonly #scoped = new Map<string, Rule[]>();
  readonly #params = new Map<string, Rule[]>();
  readonly #indexes = new Map<string, WordIndex<Rule>>();

  constructor(written: readonly WrittenRule[], places: Places) {
    const seen = new Set<string>();
    const distinct = written.filter((rule) => {
      const { tier, tool, kind, param, pattern, exceptions, root, isFromSkill } = rule;
      const key = [tier, tool, kind, param, pattern, exceptions, root, isFromSkill].join("\n");
      return !seen.has(key) && seen.add(key);
    });
    this.all = distinct.map((rule, order) => {
      const from = rule.kind === "path" ? { ...places, root: rule.root ?? places.root } : places;
      const scope = rule.kind && compileScope(rule, from, rule.tier !== "auto");
      return { order, scope, ...rule };
    });
    for (const rule of this.all) {
      const lists = !rule.kind ? this.#byName : rule.kind === "param" ? this.#params : this.#scoped;
      if (rule.tool.includes("*"))
        this.#byNamePattern.add(rule.tool, { fits: wildcard(rule.tool), rule });
      else for (const tool of toolsCoveredBy(rule)) append(lists, tool, rule);
    }
  }

  /** The rules that cover every call of a tool. */
  whole(tool: string): Rule[] {
    const patterns = this.#byNamePattern.candidates(tool).filter(({ fits }) => fits(tool));
    return [...(this.#byName.get(tool) ?? []), ...patterns.map(({ rule }) => rule)];
  }

  /** A tool's rules for some commands, paths, hosts or names. */
  scoped(tool: string): readonly Rule[] {
    return this.#scoped.get(tool) ?? [];
  }

  params(tool: string): readonly Rule[] {
    return this.#params.get(tool) ?? [];
  }

  /** Those of `scoped` that could fit something in this text. */
  #candidates(tool: string, text: string): Rule[] {
    let index = this.#indexes.get(tool);
    if (!index) {
      if (!this.#scoped.has(tool)) return [];
      this.#indexes.set(tool, (index = new WordIndex()));
      for (const rule of this.scoped(tool)) index.add(rule.scope?.asSubjects[0] ?? "", rule);
    }
    return index.candidates(text);
  }

  /** The rules that cover all of these subjects. Given none, those for the whole tool. */
  covering(tool: string, subjects: readonly string[]): Rule[] {
    if (subjects[0] === undefined) return this.whole(tool);
    const fitsAll = ({ scope }: Rule): boolean => subjects.every((subject) => scope?.fits(subject));
    return this.whole(tool).concat(this.#candidates(tool, subjects[0]).filter(fitsAll));
  }
}
