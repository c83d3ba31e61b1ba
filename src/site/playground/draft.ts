import * as v from "valibot";
import policy from "../support-agent/policy.yaml?raw";
import tools from "../support-agent/tools.json?raw";

const tier = v.picklist(["auto", "ask", "never"]);
const tierLabel = v.object({ title: v.string(), note: v.string() });

/** What a row allows, apart from its wording. */
const rowTerms = v.object({ tier, condition: v.optional(v.string()) });

/** Everything that a link or a saved draft restores. New fields must be optional. */
export const draftSchema = v.object({
  source: v.picklist(["rows", "files"]),
  status: v.picklist(["ready", "loading", "stale", "error"]),
  width: v.picklist(["fill", "768", "480", "360", "320"]),
  theme: v.picklist(["site", "light", "dark"]),
  showToolIds: v.boolean(),
  tierLabels: v.object({ auto: tierLabel, ask: tierLabel, never: tierLabel }),
  rows: v.array(
    v.object({
      id: v.string(),
      tier,
      text: v.string(),
      limit: v.string(),
      toolId: v.string(),
      note: v.string(),
    }),
  ),
  samples: v.array(
    v.object({
      id: v.string(),
      request: v.string(),
      steps: v.array(v.object({ id: v.string(), tier, text: v.string() })),
    }),
  ),
  files: v.array(v.object({ id: v.string(), name: v.string(), text: v.string() })),
  /** Tools as they were before a newer list changed them. `stamp` is the tool's digest. */
  earlierTools: v.optional(
    v.array(v.object({ name: v.string(), description: v.optional(v.string()), stamp: v.string() })),
  ),
  /** Each tool's rows as they were last reviewed. Without `rows`, it was edited but never accepted. */
  reviewedRows: v.optional(
    v.array(v.object({ name: v.string(), rows: v.optional(v.array(rowTerms)) })),
  ),
  /** Rules as they were before a change of tier, so that changing back restores their limits. */
  originalTerms: v.optional(v.record(v.string(), v.looseObject({ tier }))),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type DraftRow = Draft["rows"][number];
export type DraftSample = Draft["samples"][number];
export type DraftFile = Draft["files"][number];
export type EarlierTool = NonNullable<Draft["earlierTools"]>[number];
export type ReviewedRows = NonNullable<Draft["reviewedRows"]>[number];
export type RowTerms = v.InferOutput<typeof rowTerms>;

const NO_HISTORY = { earlierTools: undefined, reviewedRows: undefined, originalTerms: undefined };

/** The draft without its files, or anything that was read from them. */
export const withoutFiles = (draft: Draft): Draft => ({ ...draft, ...NO_HISTORY, files: [] });

/** An id that no item of the list has. */
export function freeId(stem: string, items: readonly { id: string }[]): string {
  const taken = new Set(items.map(({ id }) => id));
  let number = items.length + 1;
  while (taken.has(`${stem}-${number}`)) number += 1;
  return `${stem}-${number}`;
}

export const blankRow = { text: "", limit: "", toolId: "", note: "" };

export const firstDraft: Draft = {
  source: "rows",
  status: "ready",
  width: "fill",
  theme: "site",
  showToolIds: false,
  tierLabels: {
    auto: { title: "Does on its own", note: "Logged on the record" },
    ask: { title: "Asks you first", note: "Waits for your approval" },
    never: { title: "Never does", note: "Not even if you ask" },
  },
  rows: [
    { ...blankRow, id: "orders", tier: "auto", text: "Look up an order", toolId: "orders.lookup" },
    {
      ...blankRow,
      id: "refund",
      tier: "ask",
      text: "Refund a customer",
      limit: "Up to $2,000 per ticket",
      toolId: "billing.refund",
    },
    {
      ...blankRow,
      id: "delete",
      tier: "never",
      text: "Delete a customer account",
      toolId: "accounts.delete",
    },
  ],
  samples: [
    {
      id: "damaged",
      request: "Refund a damaged order",
      steps: [
        { id: "step-1", tier: "auto", text: "Look up the order" },
        { id: "step-2", tier: "ask", text: "Refund $84.00" },
      ],
    },
  ],
  files: [
    { id: "file-1", name: "tools.json", text: tools },
    { id: "file-2", name: "policy.yaml", text: policy },
  ],
};
