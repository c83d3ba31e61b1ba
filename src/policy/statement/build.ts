import type {
  Capability,
  Sample,
  StatementChanges,
  StatementSource,
  UnappliedChoice,
} from "../../../components/capability-statement/types.ts";
import { own } from "../core/collections.ts";
import type { SampleRequest } from "../core/format/types.ts";
import type { Agent, Context, Row, Tier } from "../core/model.ts";
import { agreedRowsIn, agreedRowsOf, type AgreedRow, type Agreement } from "./agreement.ts";
import { capabilityOf } from "./capability.ts";
import { compareRows } from "./changes.ts";
import { listChoices, type Choice } from "./choices.ts";
import { describeRows } from "./describe.ts";
import { fingerprint } from "./fingerprint.ts";
import { escapedId, ID_SEPARATOR, idOf } from "./row-part.ts";
import { decideSamples } from "./samples.ts";

export interface StatementOptions extends Partial<Context> {
  /** Who last changed the tools or the policy. */
  changedBy?: string;
  /** Sample requests to show in place of the policy's own. */
  samples?: readonly SampleRequest[];
  /**
   * The `agreement` that was stored when the person last agreed. If it is out of date, the
   * statement shows what changed. A stored `{ fingerprint }` is accepted, but has no rows to compare.
   */
  agreed?: Agreement | { fingerprint: string } | null;
}

/** It survives `JSON.stringify`, so a server can send it to the panel. */
export interface Statement {
  /** This and the next four fields are the props of `CapabilityStatement` with the same names. */
  capabilities: Capability[];
  source: StatementSource & { generatedAt: string };
  samples: Sample[];
  /** Present when `agreed` has rows and is out of date. */
  changes?: StatementChanges;
  /** The person's choices that no longer have a row. */
  unappliedChoices: UnappliedChoice[];
  /** The person's choices under today's row ids. Add a new choice to these, and store the result. */
  choices: Record<string, Tier>;
  /** The same rows as `capabilities`, each with its disposition and deciding rule. */
  rows: Row[];
  /** For the developer. Do not show them to the person. */
  warnings: string[];
  /** For `isStale`. A person's choices do not change it. */
  readonly fingerprint: string;
  /** Store this when the person agrees. It contains the fingerprint. */
  agreement: Agreement;
}

/** The tools that have a row: not the hidden ones, and not aliases of another. */
function countTools({ tools, policy, host }: Agent, rows: readonly Row[]): number {
  const shown = new Set(rows.flatMap(({ toolId, toolIds }) => toolIds ?? toolId));
  // A host's row may stand for tools that it does not name.
  const isCounted = (name: string): boolean =>
    shown.has(name) || (!!host && !own(policy?.aliases, name));
  return tools.filter(({ name, hidden }) => !hidden && isCounted(name)).length;
}

function withText(choice: Choice, rows: readonly AgreedRow[]): UnappliedChoice {
  const partIds = choice.id.split(ID_SEPARATOR);
  const text = rows.find(({ id }) => partIds.includes(escapedId(id)))?.text;
  return { ...choice, ...(text && { text }) };
}

/** Builds the panel's props from an agent's tools and rules. `now` defaults to the present. */
export function buildStatement(agent: Agent, options: StatementOptions = {}): Statement {
  const { changedBy, samples: requests = agent?.policy?.samples ?? [], agreed, ...rest } = options;
  const context = { ...rest, now: rest.now ?? Date.now() };
  const { chosen, unapplied, warnings, ...described } = describeRows(agent, context);
  const current = described.rows.map(({ row, group }) => ({ row, parts: agreedRowsOf(group) }));
  const agreement = {
    version: 1 as const,
    fingerprint: fingerprint(agent, context),
    rows: current.flatMap(({ parts }) => parts),
  };

  const agreedRows = agreed ? agreedRowsIn(agreed) : undefined;
  const comparison =
    agreedRows && agreed?.fingerprint !== agreement.fingerprint
      ? compareRows(agreedRows, current, listChoices(context.choices))
      : undefined;
  const rows = current.map(({ row }) => {
    const sinceAgreed = comparison?.marks.get(row);
    return sinceAgreed ? { ...row, sinceAgreed } : row;
  });

  const { samples, warnings: sampleWarnings } = decideSamples(agent, requests, context, rows);
  return {
    capabilities: rows.map(capabilityOf),
    source: {
      toolCount: countTools(agent, rows),
      generatedAt: new Date(context.now).toISOString(),
      ...(changedBy && { changedBy }),
    },
    samples,
    ...(comparison && { changes: comparison.changes }),
    unappliedChoices: unapplied.map((it) =>
      withText(it, [...(agreedRows ?? []), ...agreement.rows]),
    ),
    choices: Object.fromEntries([
      ...unapplied.map(({ id, tier }) => [id, tier]),
      ...[...chosen].map(([group, tier]) => [idOf(group), tier]),
    ]),
    rows,
    warnings: [...warnings, ...sampleWarnings],
    fingerprint: agreement.fingerprint,
    agreement,
  };
}
