import type { Agent, Policy, Rule } from "upfront-ui/policy";
import { append, toList } from "../../../policy/core/collections.ts";
import type { DraftFile } from "../draft.ts";
import { isAbout, isOwnRule } from "./own-rules.ts";
import { removedTools } from "./removed-tools.ts";
import { subjectsOf, type ReviewHistory, type Subject } from "./subjects.ts";

export interface PolicyFile {
  file: DraftFile;
  policy: Policy;
}

/** One item of the review list: a subject, or several tools that share one rule and its rows. */
export interface Entry extends Pick<Subject, "key" | "rows" | "tool"> {
  subjects: [Subject, ...Subject[]];
  /** The rules that the form can edit for these tools. */
  rules: Rule[];
}

export interface Review {
  entries: Entry[];
  policyIds: string[];
  /** The tools that the policy names and the agent no longer has. */
  removedTools: string[];
  hostName?: string;
}

export const namesIn = ({ subjects }: Pick<Entry, "subjects">): string[] =>
  subjects.flatMap(({ names }) => names);

export const entryWith = ({ entries }: Review, key: string | undefined): Entry | undefined =>
  entries.find(({ subjects }) => subjects.some((it) => it.key === key));

/** Tools share an entry when one rule, and no other, names them and gives them the same rows. */
function groupSubjects(subjects: readonly Subject[], rules: readonly Rule[]): Subject[][] {
  const groups = new Map<string, Subject[]>();
  const positions = new Map<Subject, number>();
  for (const subject of subjects) {
    const [rule, another] = rules.filter((it) => isAbout(it, subject.names));
    const isShared = subject.tool && rule?.text && !another;
    const rows = subject.rows.map(({ tier, text, limit }) => [tier, text, limit]);
    append(groups, JSON.stringify(isShared ? [rules.indexOf(rule), rows] : subject.key), subject);
    positions.set(
      subject,
      toList(rule?.tool).findIndex((it) => subject.names.includes(it)),
    );
  }
  // In the rule's order, so that an entry keeps its key when more tools join it.
  const positionOf = (subject: Subject): number => positions.get(subject) ?? 0;
  return [...groups.values()].map((group) => group.sort((a, b) => positionOf(a) - positionOf(b)));
}

export function reviewOf(
  agent: Agent,
  policies: readonly PolicyFile[],
  history: ReviewHistory,
): Review {
  const rules = policies.flatMap(({ policy }) => policy.rules ?? []);
  const subjects = subjectsOf(
    agent,
    policies.map(({ file }) => file),
    history,
  );
  const entries = groupSubjects(subjects, rules).flatMap(([first, ...others]): Entry[] => {
    if (!first) return [];
    const { key, rows, tool } = first;
    const group: Entry["subjects"] = [first, ...others];
    const names = namesIn({ subjects: group });
    return [
      { key, rows, tool, subjects: group, rules: rules.filter((it) => isOwnRule(it, names)) },
    ];
  });
  return {
    entries,
    policyIds: policies.map(({ file }) => file.id),
    removedTools: removedTools(
      agent,
      policies.map(({ policy }) => policy),
    ),
    hostName: agent.host?.name,
  };
}
