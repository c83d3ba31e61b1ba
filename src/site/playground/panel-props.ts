import type { CapabilityStatementProps } from "upfront-ui";
import { capabilityOf } from "../../policy/statement/capability.ts";
import type { Draft } from "./draft.ts";
import type { Reading } from "./files/read-files.ts";

export type PanelProps = Required<
  Pick<
    CapabilityStatementProps,
    "status" | "capabilities" | "tierLabels" | "samples" | "source" | "showToolIds"
  >
>;

// Rows written by hand were never generated, so they carry the date of the site's other examples.
const EXAMPLE_TIME = "2026-12-01T09:30:00Z";

/** The props behind both the live panel and the code to copy. */
export function panelProps(draft: Draft, { statement, problem }: Reading): PanelProps {
  const { status, tierLabels, showToolIds } = draft;
  if (draft.source === "rows") return { status, tierLabels, showToolIds, ...fromForm(draft) };
  if (statement) {
    const { capabilities, samples, source } = statement;
    return { status, tierLabels, showToolIds, capabilities, samples, source };
  }
  const nothing = fromForm({ rows: [], samples: [] });
  return { status: problem ? "error" : "loading", tierLabels, showToolIds, ...nothing };
}

function fromForm({
  rows,
  samples,
}: Pick<Draft, "rows" | "samples">): Pick<PanelProps, "capabilities" | "samples" | "source"> {
  // A row that acts has a tool behind it, whether or not its id was typed.
  const tools = rows.flatMap(
    ({ id, tier, toolId }) => toolId || (tier === "never" ? [] : `#${id}`),
  );
  return {
    capabilities: rows.map(capabilityOf),
    samples: samples.map(({ id, request, steps }) => ({
      id,
      request,
      steps: steps.map(({ tier, text }) => ({ tier, text })),
    })),
    source: { toolCount: new Set(tools).size, generatedAt: EXAMPLE_TIME },
  };
}
