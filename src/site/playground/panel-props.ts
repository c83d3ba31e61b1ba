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

// Rows written by hand were never generated, so they get the date of the site's other examples.
const EXAMPLE_TIME = "2026-12-01T09:30:00Z";

/** The props of both the preview and the code to copy. */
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
  const capabilities = rows.map((row) => {
    const toolIds = row.toolId.split(",").flatMap((id) => id.trim() || []);
    return capabilityOf({ ...row, toolId: toolIds[0], ...(toolIds.length > 1 && { toolIds }) });
  });
  // An auto or ask row needs a tool, so one is counted even if no id was typed.
  const tools = capabilities.flatMap(
    ({ id, tier, toolId, toolIds }) => toolIds ?? toolId ?? (tier === "never" ? [] : `#${id}`),
  );
  return {
    capabilities,
    samples: samples.map(({ id, request, steps }) => ({
      id,
      request,
      steps: steps.map(({ tier, text }) => ({ tier, text })),
    })),
    source: { toolCount: new Set(tools).size, generatedAt: EXAMPLE_TIME },
  };
}
