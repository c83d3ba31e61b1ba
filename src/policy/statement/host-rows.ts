import { toolsByName } from "../core/agent.ts";
import { mcpParts } from "../core/qualified-name.ts";
import { always, clausesIn } from "../core/engine/clause.ts";
import { toolLayers, visibilityIn } from "../core/engine/layers.ts";
import { resolveCapability, type PreparedContext } from "../core/engine/capability.ts";
import { hasTotal } from "../core/engine/totals.ts";
import { toolNamesOf } from "../core/format/reach.ts";
import type { Policy } from "../core/format/types.ts";
import type { Host, Overlay, Row } from "../core/model.ts";
import { remark, wordsOf, type Case } from "./case.ts";
import { casesOf, cross } from "./cases.ts";
import type { RowPart } from "./row-part.ts";
import { idFor, noteEffects, rowOf, type Findings } from "./rows.ts";
import { writtenSentence } from "./sentence.ts";

const notEnforcedBy = (host = "the host"): string =>
  `The policy makes some rows stricter than ${host}'s own rules, and ${host} does not read it. Those rows are true only where the guard wraps the calls. Otherwise, put the rules in its settings.`;

function overlayOf(prepared: PreparedContext, policy: Policy): Overlay {
  const { rules = [], capabilities = {}, locale } = policy;
  const treatment = (tool: string): string => {
    const layers = toolLayers(prepared, resolveCapability(prepared.agent, tool));
    const cases = casesOf(layers, prepared);
    return JSON.stringify([
      visibilityIn(layers),
      cases.map((it) => [it.clause.tier, it.limits.map(wordsOf)]),
    ]);
  };
  return {
    locale,
    named: [...rules.flatMap(toolNamesOf), ...Object.keys(capabilities)],
    isAlike: (tool, other) => treatment(tool) === treatment(other),
    hasText(tool) {
      const capability = resolveCapability(prepared.agent, tool);
      return !!writtenSentence(capability, clausesIn(toolLayers(prepared, capability)));
    },
  };
}

export function hostRows(prepared: PreparedContext, host: Host, findings: Findings): RowPart[] {
  const { policy } = prepared.agent;
  const { rows, warnings } = host.describe(policy && overlayOf(prepared, policy));
  findings.warnings = findings.warnings.concat(warnings);
  return underPolicy(prepared, rows, findings);
}

/** A call that the policy asks about is always asked about. */
function withoutSometimes(each: Case): Case {
  if (each.clause.tier === "auto") return each;
  const sure = each.limits.map((it) => ({
    ...it,
    words: it.words.replace(/(^|\. )Sometimes asks first$/, ""),
  }));
  return { ...each, limits: sure.filter(wordsOf) };
}

/** The host's rows, made stricter or reworded where our own policy speaks of the same tool. */
export function underPolicy(
  prepared: PreparedContext,
  rows: readonly Row[],
  findings: Findings,
): RowPart[] {
  const counts = new Map<string | undefined, number>();
  for (const { toolId } of rows) counts.set(toolId, (counts.get(toolId) ?? 0) + 1);

  return rows.flatMap((row): RowPart[] => {
    const subject = row.toolId ?? row.id;
    const hostLimits = row.limit ? [remark(row.limit)] : [];
    // The host runs its built-in tools itself. A guard can wrap only the tools of a listed server.
    const isOutOfReach = !mcpParts(subject) || !toolsByName(prepared.agent).has(subject);
    if (row.toolId === undefined || !prepared.agent.policy) {
      return [{ row, subject, limits: hostLimits, isOutOfReach }];
    }
    const capability = resolveCapability(prepared.agent, row.toolId);
    const layers = toolLayers(prepared, capability);
    const { tier, rule, note } = row;
    const clause = always(tier, "host", row.reason.replace(/\.$/, ""), { rule, note });
    const theirs = [{ clause, limits: hostLimits }];
    const ours = casesOf(layers, prepared);
    const cases = tier === "never" ? theirs : cross(theirs, ours).map(withoutSometimes);
    const clauses = clausesIn(layers);
    if (clauses.some(hasTotal) || cases.some((it) => it.clause.tier !== tier))
      findings.warnings.push(notEnforcedBy(prepared.agent.host?.name));
    if (visibilityIn(layers) === "hidden") return [];

    noteEffects(layers, ours, findings);
    // One sentence cannot stand for several rows of the host that tell calls apart.
    const written = counts.get(row.toolId) === 1 ? writtenSentence(capability, clauses) : undefined;
    const totals = clauses.filter(hasTotal).map(({ source }) => source);
    return cases.map((each, index) => ({
      subject,
      limits: each.limits,
      totals,
      isOutOfReach,
      row: {
        ...rowOf(
          prepared.compiled.policy,
          idFor(row.id, each, index),
          written ?? row.text,
          each,
          capability,
          row.toolId,
        ),
        ...(row.isGenerated && !written && { isGenerated: true }),
      },
    }));
  });
}
