import type {
  Capability,
  Sample,
  StatementSource,
} from "../../../components/capability-statement/types.ts";
import { describe } from "./describe.ts";
import type { SampleRequest } from "../core/format/types.ts";
import { own } from "../core/collections.ts";
import type { Agent, Context, Row } from "../core/model.ts";
import { capabilityOf } from "./capability.ts";
import { fingerprint } from "./fingerprint.ts";
import { decideSamples } from "./samples.ts";

export interface StatementOptions extends Partial<Context> {
  /** Who last changed the tools or the policy. */
  changedBy?: string;
  /** In place of the policy's own. */
  samples?: readonly SampleRequest[];
}

/** It survives `JSON.stringify`, so a server can send it to the panel. */
export interface Statement {
  /** The props of `CapabilityStatement` that have these names. */
  capabilities: Capability[];
  source: StatementSource & { generatedAt: string };
  samples: Sample[];
  /** The same rows as `capabilities`, each with its disposition and deciding rule. */
  rows: Row[];
  /** For the developer, not for the panel's reader. */
  warnings: string[];
  /** For `isStale`. */
  readonly fingerprint: string;
}

/** The tools that have a row: not the hidden ones, and not aliases of another. */
function countTools({ tools, policy, host }: Agent, rows: readonly Row[]): number {
  const shown = new Set(rows.map(({ toolId }) => toolId));
  // A host may tell of several tools in one row.
  const isCounted = (name: string): boolean =>
    shown.has(name) || (!!host && !own(policy?.aliases, name));
  return tools.filter(({ name, hidden }) => !hidden && isCounted(name)).length;
}

/** Builds the panel's props from an agent's tools and rules. `now` defaults to the present. */
export function buildStatement(agent: Agent, options: StatementOptions = {}): Statement {
  const { changedBy, samples: requests = agent.policy?.samples ?? [], ...rest } = options;
  const context = { ...rest, now: rest.now ?? Date.now() };
  const { rows, warnings } = describe(agent, context);
  const { samples, warnings: sampleWarnings } = decideSamples(agent, requests, context, rows);
  return {
    capabilities: rows.map(capabilityOf),
    source: {
      toolCount: countTools(agent, rows),
      generatedAt: new Date(context.now).toISOString(),
      ...(changedBy && { changedBy }),
    },
    samples,
    rows,
    warnings: [...warnings, ...sampleWarnings],
    fingerprint: fingerprint(agent, context),
  };
}
