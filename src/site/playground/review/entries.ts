import {
  decide,
  type Agent,
  type Policy,
  type Row,
  type Rule,
  type Tier,
  type Tool,
} from "upfront-ui/policy";
import { append } from "../../../policy/core/collections.ts";
import { mcpParts } from "../../../policy/core/qualified-name.ts";
import { propose } from "../../../policy/statement/draft/draft.ts";
import { reviewWording, type WordingReview } from "../../../policy/statement/review.ts";
import type { DraftFile, EarlierTool } from "../draft.ts";
import { isOwnRule } from "./own-rules.ts";
import { splitStamps, stampKey, stampOf } from "./stamps.ts";

export interface PolicyFile {
  file: DraftFile;
  policy: Policy;
}

/** The rows of one tool, loosest first, or one row that has no tool. */
export interface Entry {
  key: string;
  rows: [Row, ...Row[]];
  tool?: ToolReview;
}

export interface ToolReview {
  definition: Tool;
  /** What a new rule calls it, then any other name that a rule may have for it. */
  names: [string, ...string[]];
  rules: Rule[];
  stamp: string;
  /** Some row is still in the words that were generated for it. */
  generated?: WordingReview["generated"];
  /** It is not the tool that was reviewed. */
  change?: { earlierDescription?: string };
  /** The policy refuses it only because no rule is about it. */
  lacksRule: boolean;
  proposal: { tier: Tier; why: string };
  /** What the host's settings give it, whatever the policy says. */
  hostRows?: Row[];
}

export interface Review {
  entries: Entry[];
  policyIds: string[];
  hostName?: string;
}

function namesOf({ host }: Agent, { name }: Tool): ToolReview["names"] {
  const listed = mcpParts(name) && host?.listedNames.get(name);
  // The server's own name holds with or without the host, unless two servers have it.
  return listed && host?.namesOf(listed).length === 1 ? [listed, name] : [name];
}

export function reviewOf(
  agent: Agent,
  rows: readonly Row[],
  policies: readonly PolicyFile[],
  earlierTools: readonly EarlierTool[],
): Review {
  const rules = policies.flatMap(({ policy }) => policy.rules ?? []);
  const stamps = new Map(policies.flatMap(({ file }) => [...splitStamps(file.text).stamps]));
  const earlierByName = new Map(earlierTools.map((tool) => [tool.name, tool]));

  const toolReview = ({ tool, generated, isReviewed }: WordingReview): ToolReview => {
    const names = namesOf(agent, tool);
    const own = rules.filter((rule) => isOwnRule(rule, names));
    const stamp = stampOf(tool);
    const earlier = earlierByName.get(names[0]);
    const reviewedStamp = stamps.get(stampKey(names[0])) ?? earlier?.stamp ?? stamp;
    const hasChanged = isReviewed && !agent.hasUnlistedTools && reviewedStamp !== stamp;
    const { tier, cause, rule } = decide(agent, { tool: tool.name, now: Date.now() });
    return {
      definition: tool,
      names,
      rules: own,
      stamp,
      generated: isReviewed ? undefined : generated,
      change: hasChanged ? { earlierDescription: earlier?.description } : undefined,
      lacksRule:
        tier === "never" && cause === "default" && !rule && rowsByKey.get(tool.name)?.length === 1,
      proposal: propose(tool, generated.text),
      hostRows: agent.host?.describeTool(tool.name),
    };
  };

  const rowsByKey = new Map<string, Row[]>();
  for (const row of rows) append(rowsByKey, row.toolId ?? row.id, row);
  const wordings = new Map(reviewWording(agent, rows).map((it) => [it.tool.name, it]));
  const entries = [...rowsByKey].flatMap(([key, [first, ...rest]]): Entry[] => {
    const wording = wordings.get(key);
    return first ? [{ key, rows: [first, ...rest], tool: wording && toolReview(wording) }] : [];
  });
  return { entries, policyIds: policies.map(({ file }) => file.id), hostName: agent.host?.name };
}
