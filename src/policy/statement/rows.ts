import { toolsByName } from "../core/agent.ts";
import { clausesIn, PASS, reasonOf, type Layer } from "../core/engine/clause.ts";
import { nameWords } from "../core/engine/conditions.ts";
import { approvalClause, resourceLayers, toolLayers, visibilityIn } from "../core/engine/layers.ts";
import { say, type Language } from "../core/engine/language.ts";
import { capitalised } from "../core/engine/limit-words.ts";
import {
  resolveCapability,
  type PreparedContext,
  type ResolvedCapability,
} from "../core/engine/capability.ts";
import { resourcesOf, TOOL } from "../core/format/reach.ts";
import type { Operation, Rule } from "../core/format/types.ts";
import { at } from "../core/input-error.ts";
import { own, toList } from "../core/collections.ts";
import type { Row, Tool } from "../core/model.ts";
import { STRICTNESS } from "../core/tiers.ts";
import { sameRows } from "../wording/same-rows.ts";
import { remark, type Case, type Phrase } from "./case.ts";
import { casesOf, loosestTier } from "./cases.ts";
import type { RowPart } from "./row-part.ts";
import { generatedRow, sentenceFor, writtenSentence } from "./sentence.ts";

/** What is found out while rows are made. */
export interface Findings {
  warnings: string[];
  /** For each rule that applied to something, whether it ever escaped a stricter one. */
  effective: Map<Rule, boolean>;
}

export const noFindings = (): Findings => ({ warnings: [], effective: new Map() });

export function noteEffects(
  layers: readonly Layer[],
  cases: readonly Case[],
  { effective }: Findings,
): void {
  const loosest = STRICTNESS[loosestTier(cases)];
  const isOverruled = cases.some(
    ({ clause }) => clause.cause === "rule" || clause.cause === "risk",
  );
  clausesIn(layers).forEach(({ source }) => {
    if (!source || effective.get(source)) return;
    effective.set(source, !isOverruled || STRICTNESS[source.tier] >= loosest);
  });
}

/** A host's limit comes as a sentence, and ours as a phrase. */
const joinLimits = (line: string, next: string): string =>
  `${line}${/^[A-Z]/.test(next) ? "." : ","} ${next}`;

function limitLine(language: Language, phrases: readonly string[]): string {
  return capitalised(phrases.map((it) => say(language, it)).reduce(joinLimits));
}

function exactWords(language: Language, { words, unless }: Phrase): string {
  return unless === undefined
    ? words
    : say(language, "in every case except: {limit}", { limit: unless });
}

export function rowOf(
  language: Language,
  id: string,
  text: string,
  { clause, limits }: Case,
  capability?: ResolvedCapability,
  toolId?: string,
): Row {
  const { tier, rule } = clause;
  const note = clause.note ?? capability?.settings.note;
  const group = capability?.settings.group;
  const disposition = capability?.disposition ?? "always_agent_tool";
  const row: Row = {
    id,
    tier,
    text,
    disposition,
    reason: reasonOf(clause, language, { schema: capability?.tools[0]?.inputSchema }),
  };
  if (toolId !== undefined) row.toolId = toolId;
  if (limits.length > 0) {
    row.limit = limitLine(language, [...new Set(limits.map((it) => it.wording ?? it.words))]);
  }
  if (limits.some(({ wording }) => wording)) {
    row.condition = limitLine(
      language,
      limits.map((it) => exactWords(language, it)),
    );
  }
  if (note) row.note = say(language, note);
  if (rule) row.rule = rule;
  if (group) row.group = group;
  return row;
}

/** The loosest row keeps the bare id, so that it survives a change of tier or a new exception. */
export const idFor = (base: string, { clause }: Case, index: number): string =>
  index === 0 ? base : `${base}:${clause.tier}`;

function casesOfTool(
  prepared: PreparedContext,
  tool: Tool,
  layers: Layer[],
  findings: Findings,
): Case[] {
  const cases = casesOf(layers, prepared, tool.inputSchema);
  noteEffects(layers, cases, findings);

  const native = approvalClause(tool) ?? PASS;
  if (
    tool.providerRun &&
    cases.some(({ clause }) => STRICTNESS[clause.tier] > STRICTNESS[native.tier])
  ) {
    const message = `The model's provider runs "${tool.name}", so no policy can restrict it and its row says what its own settings do. Change those, or take it out of the request.`;
    findings.warnings.push(at(tool.origin, message));
    return [{ clause: native, limits: [] }];
  }
  return cases;
}

function warnNotPlain(tool: Tool, problem: string, { warnings }: Findings): void {
  const message = `The row for "${tool.name}" is not plain: ${problem}. Give it a text in the policy.`;
  warnings.push(at(tool.origin, message));
}

export function toolRows(
  prepared: PreparedContext,
  tools: readonly Tool[],
  findings: Findings,
): RowPart[] {
  const { agent } = prepared;
  const byName = toolsByName(agent);
  const generated = new Map<Tool, string>();
  const rows = tools.flatMap((tool) => {
    const target = own(agent.policy?.aliases, tool.name);
    const isFolded = target !== undefined && byName.has(target);
    if (isFolded || (tool.hidden && target === undefined)) return [];

    const capability = resolveCapability(agent, tool.name);
    const layers = toolLayers(prepared, capability);
    if (visibilityIn(layers) === "hidden" && !tool.providerRun) return [];

    let cases = casesOfTool(prepared, tool, layers, findings);
    if (tool.approval === "sometimes" && cases.every(({ clause }) => clause.tier !== "ask")) {
      cases = cases.map((it) =>
        it.clause.tier === "auto"
          ? { ...it, limits: [...it.limits, remark("sometimes asks first")] }
          : it,
      );
    }
    const clauses = clausesIn(layers);
    return cases.map((each, index) => {
      const written = each.clause.source?.text || writtenSentence(capability, clauses);
      const { text, problem } = written
        ? { text: written, problem: undefined }
        : generatedRow(tool, agent.policy?.locale);
      const row = rowOf(
        prepared.compiled.policy,
        idFor(tool.name, each, index),
        text,
        each,
        capability,
        tool.name,
      );
      if (!written) row.isGenerated = true;
      if (problem) warnNotPlain(tool, problem, findings);
      else if (!written) generated.set(tool, text);
      const { limits, totals } = each;
      return { row, subject: tool.name, limits, totals, isOutOfReach: tool.providerRun };
    });
  });
  for (const [tool, problem] of sameRows(generated)) warnNotPlain(tool, problem, findings);
  return rows;
}

const VERBS: Record<Operation, string> = {
  discover: "Find",
  read: "Read",
  create: "Create",
  update: "Change",
  delete: "Delete",
  execute: "Run",
  share: "Share",
  delegate: "Hand over access to",
};

export function operationSentence(operation: Operation, resource: string): string {
  return `${VERBS[operation]} ${nameWords(resource)}`;
}

/** Rows for the rules on data, files and other resources that are not tools. */
export function resourceRows(prepared: PreparedContext, findings: Findings): RowPart[] {
  const parts: RowPart[] = [];
  const seen = new Set<string>();
  for (const rule of prepared.agent.policy?.rules ?? []) {
    if (!rule.resource) continue;
    for (const resource of resourcesOf(rule).filter((name) => !name.startsWith(TOOL))) {
      for (const operation of toList(rule.operation)) {
        const id = `${operation}:${resource}`;
        if (seen.has(id)) continue;
        const layers = resourceLayers(prepared, { operation, resource });
        // A rule for another principal, or one that has expired, says nothing of this agent.
        if (!layers.some(({ clauses }) => clauses.some(({ source }) => source === rule))) continue;
        seen.add(id);

        const cases = casesOf(layers, prepared);
        noteEffects(layers, cases, findings);
        cases.forEach((each, index) => {
          // A narrower rule may allow some of what a wildcard leaves to the default.
          if (
            each.clause.cause === "default" &&
            each.clause.tier !== "auto" &&
            resource.includes("*")
          )
            return;
          const text = each.clause.source?.text ?? operationSentence(operation, resource);
          const row = rowOf(prepared.compiled.policy, idFor(id, each, index), text, each);
          if (row.tier === "never") row.note ??= say(prepared.compiled.policy, "Not allowed");
          const { limits, totals } = each;
          parts.push({ row, subject: id, limits, totals, target: { operation, resource } });
        });
      }
    }
  }
  return parts;
}

/** Never rows for what the platform does, and for what no tool does. */
export function toollessRows(prepared: PreparedContext): RowPart[] {
  const { agent } = prepared;
  return Object.keys(agent.policy?.capabilities ?? {}).flatMap((name) => {
    const capability = resolveCapability(agent, name);
    if (capability.disposition !== "control_plane_owned" || capability.tools.length > 0) return [];
    const layers = toolLayers(prepared, capability);
    if (visibilityIn(layers) === "hidden") return [];
    const text = sentenceFor(capability, []);
    return casesOf(layers, prepared).map((each) => ({
      row: rowOf(prepared.compiled.policy, name, text, each, capability),
      subject: name,
      limits: each.limits,
    }));
  });
}
