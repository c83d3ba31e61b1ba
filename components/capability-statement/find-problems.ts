import { asPlainText, asText, createFormatter } from "../shared/messages";
import { TIERS, type Tier } from "../shared/tier";
import { capabilityStatementLabels } from "./labels";
import type { CapabilityStatementProps } from "./props";
import { MARKS, STATUSES } from "./read-props";

const FAILS = "so the error state is shown.";

/**
 * Lists the props that `readProps` could not use, and why. It is a separate function so that a
 * production build can drop it.
 */
export function findProblems(props: CapabilityStatementProps): string[] {
  const { status, capabilities, samples, source, tierLabels } = props;
  const problems: string[] = [];
  const { time } = createFormatter(capabilityStatementLabels, props, problems);

  const checkText = (value: unknown, path: string) => {
    const text = asText(value);
    if (!text) problems.push(`${path} has no text. Give a string.`);
    else if (!asPlainText(text, props.disclaimerPatterns)) {
      problems.push(
        `${path} is a disclaimer, so it is hidden: "${text}". Say what the agent does.`,
      );
    }
  };

  const checkAction = ({ tier, text }: { tier: Tier; text: string }, path: string) => {
    if (!TIERS.includes(tier)) {
      problems.push(`${path}.tier is "${asText(tier)}", not auto, ask or never, ${FAILS}`);
    }
    checkText(text, `${path}.text`);
  };

  const checkList = <Item>(
    list: readonly Item[],
    path: string,
    check: (item: Item, path: string) => void,
  ) => {
    if (!Array.isArray(list as unknown)) return void problems.push(`${path} is not an array.`);
    for (const [index, item] of list.entries()) {
      if (item) check(item, `${path}[${index}]`);
      else problems.push(`${path}[${index}] is empty and is skipped.`);
    }
  };

  const checkId = (value: unknown, path: string, seen: Set<string | undefined>) => {
    const id = asText(value);
    if (!id || seen.has(id))
      problems.push(`${path}.id is missing or repeated. Give each entry a unique id.`);
    seen.add(id);
  };

  if (!STATUSES.includes(status)) {
    problems.push(`status is "${asText(status)}", not loading, ready, stale or error, ${FAILS}`);
  }
  if (status === "error") return problems;

  for (const tier of TIERS) {
    const label = tierLabels?.[tier];
    checkText(label?.title, `tierLabels.${tier}.title`);
    if (label?.note) checkText(label.note, `tierLabels.${tier}.note`);
  }

  const rowIds = new Set<string>();
  checkList(capabilities ?? (status === "loading" ? [] : null), "capabilities", (row, path) => {
    checkAction(row, path);
    checkId(row.id, path, rowIds);
    if (row.limit) checkText(row.limit, `${path}.limit`);
    if (row.sinceAgreed && !MARKS.includes(row.sinceAgreed)) {
      problems.push(`${path}.sinceAgreed is not "new" or "freer", so the row is not marked.`);
    }
    if (row.note) checkText(row.note, `${path}.note`);
    if (row.condition) checkText(row.condition, `${path}.condition`);
  });

  const sampleIds = new Set<string>();
  checkList(samples ?? [], "samples", ({ id, request, steps }, path) => {
    checkId(id, path, sampleIds);
    if (asText(request) && steps?.length) checkList(steps, `${path}.steps`, checkAction);
    else problems.push(`${path} needs a request and steps, and is skipped.`);
  });

  if (status !== "loading" && !(Number.isInteger(source?.toolCount) && time(source.generatedAt))) {
    problems.push(
      "source needs an integer toolCount and a valid generatedAt. The invalid value is left out.",
    );
  }
  return problems;
}
