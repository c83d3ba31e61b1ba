import { decide, type Agent, type Row, type Tier, type Tool } from "upfront-ui/policy";
import { append } from "../../../policy/core/collections.ts";
import { mcpParts } from "../../../policy/core/qualified-name.ts";
import { describeByTool } from "../../../policy/statement/describe.ts";
import { propose } from "../../../policy/statement/draft/draft.ts";
import { reviewWording, type WordingReview } from "../../../policy/statement/review.ts";
import type { Draft, DraftFile, RowTerms } from "../draft.ts";
import { commentKey, rowsDigest, splitComments, toolDigest } from "./review-comments.ts";

/** What a person reviews: one tool, or one row that has no tool. */
export interface Subject {
  /** The name of the tool, or the id of the row. */
  key: string;
  /** The name that a new rule gives it, then any other name that a rule may use for it. */
  names: [string, ...string[]];
  /** Its rows, loosest first. */
  rows: [Row, ...Row[]];
  terms: RowTerms[];
  /** Its text is generated, or was written in the form, and nobody has accepted it yet. */
  needsAccepting: boolean;
  /** Set if a tier or a limit has changed since its review. `earlier` is not always known. */
  rowsChange?: { earlier?: RowTerms[] };
  tool?: ToolReview;
}

export interface ToolReview {
  definition: Tool;
  /** Set if one of its rows still has the generated text. */
  generated?: WordingReview["generated"];
  /** Set if its description, inputs or hints have changed since its review. */
  change?: { earlierDescription?: string };
  /** It is never allowed, and only because no rule matches it. */
  lacksRule: boolean;
  proposal: { tier: Tier; why: string };
  /** The rows that the host's settings give it, before the policy is applied. */
  hostRows?: Row[];
}

export type ReviewHistory = Pick<Draft, "earlierTools" | "reviewedRows">;

const rowTermsOf = (rows: readonly Row[]): RowTerms[] =>
  rows.map(({ tier, limit, condition = limit }) => ({ tier, condition }));

function namesOf({ host }: Agent, name: string): Subject["names"] {
  const listed = mcpParts(name) && host?.listedNames.get(name);
  // The server's own name works with or without the host, unless two servers have a tool of that name.
  return listed && host?.namesOf(listed).length === 1 ? [listed, name] : [name];
}

export function subjectsOf(
  agent: Agent,
  policies: readonly DraftFile[],
  history: ReviewHistory,
): Subject[] {
  const now = Date.now();
  const allRows = describeByTool(agent, { now }).rows;
  const rowsByKey = new Map<string, Row[]>();
  for (const row of allRows) append(rowsByKey, row.toolId ?? row.id, row);
  const wordings = new Map(reviewWording(agent, allRows).map((it) => [it.tool.name, it]));
  const comments = new Map(policies.flatMap(({ text }) => [...splitComments(text).comments]));
  const earlierTools = new Map(history.earlierTools?.map((it) => [it.name, it]));
  const records = new Map(history.reviewedRows?.map((it) => [it.name, it]));

  return [...rowsByKey].flatMap(([key, [first, ...rest]]): Subject[] => {
    if (!first) return [];
    const names = namesOf(agent, key);
    const terms = rowTermsOf([first, ...rest]);
    // The review may be from before a host, or a second server, changed the tool's name.
    const earlierNames = [...names, agent.host?.listedNames.get(key) ?? key];
    const comment = earlierNames.map((it) => comments.get(commentKey(it))).find(Boolean);
    const record = earlierNames.map((it) => records.get(it)).find(Boolean);
    const wording = wordings.get(key);
    const needsAccepting =
      wording?.isReviewed === false || (!!record && !record.rows && !comment?.rows);

    const recorded = record?.rows && rowsDigest(record.rows);
    const reviewed = needsAccepting ? undefined : (comment?.rows ?? recorded);
    const earlier = reviewed === recorded ? record?.rows : undefined;
    const rowsChange = reviewed && reviewed !== rowsDigest(terms) ? { earlier } : undefined;
    const subject: Subject = {
      key,
      names,
      rows: [first, ...rest],
      terms,
      needsAccepting,
      rowsChange,
    };
    if (!wording) return [subject];

    const { tool, generated, isReviewed } = wording;
    const earlierTool = earlierTools.get(names[0]);
    const digest = toolDigest(tool);
    const hasChanged =
      isReviewed &&
      !agent.hasUnlistedTools &&
      (comment?.tool ?? earlierTool?.stamp ?? digest) !== digest;
    const { tier, cause, rule } = decide(agent, { tool: key, now });
    subject.tool = {
      definition: tool,
      generated: isReviewed ? undefined : generated,
      change: hasChanged ? { earlierDescription: earlierTool?.description } : undefined,
      lacksRule: tier === "never" && cause === "default" && !rule && rest.length === 0,
      proposal: propose(tool, generated.text),
      hostRows: agent.host?.describeTool(key),
    };
    return [subject];
  });
}
