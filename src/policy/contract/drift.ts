import type { Contract, ContractRow } from "./format.ts";
import { isSame } from "./same.ts";
import { behaviourWords } from "./words.ts";

const FIELDS: Record<string, (row: ContractRow) => string> = {
  disposition: (row) => row.primaryDisposition,
  grants: (row) => row.requiredGrants.join(", "),
  title: (row) => row.title,
  group: (row) => row.group,
  behaviour: (row) => row.behaviours.map(behaviourWords).join("; "),
};

const staleAnchor = (subject: string, was: string, is: string): string =>
  `${subject} has a stale anchor: the contract says ${was}, but it is at ${is}.`;

const hasNewDescription = (old: ContractRow | undefined, row: ContractRow): boolean =>
  old?.reviewedDescription !== undefined &&
  row.reviewedDescription !== undefined &&
  old.reviewedDescription !== row.reviewedDescription;

const newDescription = ({ id, title, sourceAnchor }: ContractRow): string =>
  `${id} has a new description at ${sourceAnchor}, under the reviewed row "${title}". Check that the row is still true.`;

/** A sentence for each `limitText` that stayed the same while its condition changed. */
function newConditions(old: ContractRow | undefined, { id, behaviours }: ContractRow): string[] {
  return behaviours.flatMap(({ limit, condition }) => {
    const before = old?.behaviours.filter((it) => it.limit === limit && it.condition) ?? [];
    if (!condition || !before[0] || before.some((it) => it.condition === condition)) return [];
    return `${id} has a new condition under the reviewed limit "${limit}". It was "${before[0].condition}", and is "${condition}". Check that the words are still true.`;
  });
}

/** A sentence for each row that a person worded, and whose description or condition has changed. */
export function wordingsToReview(stored: Contract, fresh: Contract): string[] {
  const earlier = new Map(stored.rows.map((row) => [row.id, row]));
  return fresh.rows.flatMap((row) => [
    ...(hasNewDescription(earlier.get(row.id), row) ? [newDescription(row)] : []),
    ...newConditions(earlier.get(row.id), row),
  ]);
}

function* rowDrift(stored: Contract, fresh: Contract): Generator<string> {
  const earlier = new Map(stored.rows.map((row) => [row.id, row]));
  const ids = new Set(fresh.rows.map(({ id }) => id));
  for (const { id, sourceAnchor } of stored.rows) {
    if (!ids.has(id)) yield `${id} is in the contract, but is no longer at ${sourceAnchor}.`;
  }
  // One added line moves every anchor below it, so those come after the changes of substance.
  const moved: string[] = [];
  for (const row of fresh.rows) {
    const { id, sourceAnchor } = row;
    const old = earlier.get(id);
    if (!old) {
      yield `${id} is at ${sourceAnchor}, but is not in the contract.`;
      continue;
    }
    for (const [field, words] of Object.entries(FIELDS)) {
      const [was, is] = [words(old) || "none", words(row) || "none"];
      if (was !== is) yield `${id} changed its ${field} from "${was}" to "${is}".`;
    }
    yield* newConditions(old, row);
    if (hasNewDescription(old, row)) yield newDescription(row);
    else if (old.digest !== row.digest) yield `${id} changed its definition, at ${sourceAnchor}.`;
    if (old.sourceAnchor !== sourceAnchor)
      moved.push(staleAnchor(id, old.sourceAnchor, sourceAnchor));
  }
  yield* moved;
}

function* aliasDrift(stored: Contract, fresh: Contract): Generator<string> {
  const earlier = new Map(stored.aliases.map((alias) => [alias.name, alias]));
  for (const { name, foldedInto, sourceAnchor } of fresh.aliases) {
    const old = earlier.get(name);
    earlier.delete(name);
    if (!old) yield `Alias ${name} (${sourceAnchor}) is missing from the contract.`;
    else if (old.foldedInto !== foldedInto) {
      yield `Alias ${name} now points to ${foldedInto}, not ${old.foldedInto ?? "nothing"}.`;
    } else if (old.sourceAnchor !== sourceAnchor) {
      yield staleAnchor(`Alias ${name}`, old.sourceAnchor, sourceAnchor);
    }
  }
  for (const name of earlier.keys()) yield `Alias ${name} is unknown: no source declares it.`;
}

/** How a checked-in contract differs from the one that its sources give now. */
export function drift(stored: Contract, fresh: Contract): string[] {
  const named = [...aliasDrift(stored, fresh), ...rowDrift(stored, fresh)];
  if (named.length > 0) return named;
  // A rule for another principal, say, changes no row.
  const fields = [...new Set([...Object.keys(fresh), ...Object.keys(stored)])].filter(
    (field) => !isSame(stored[field], fresh[field]),
  );
  // The fingerprint changes with the rules, so it is reported only if nothing else differs.
  return fields
    .filter((field) => field !== "fingerprint" || fields.length === 1)
    .map((field) => `No row changed, but the contract's "${field}" differs from its sources'.`);
}

/** Without the line ends and table padding that editors and formatters change. */
function linesOf(markdown: string): string[] {
  const lines = markdown.trim().split(/\r\n?|\n/);
  return lines.map((line) => line.trim().replace(/\s+/g, " ").replace(/-{4,}/g, "---"));
}

/** Names the lines in which a checked-in Markdown file differs from what it should say. */
export function markdownDrift(file: string, stored: string, fresh: string): string[] {
  const [has, wants] = [linesOf(stored), linesOf(fresh)];
  if (isSame(has, wants)) return [];
  const label = (line: string): string =>
    /^\| (.+?) \|/.exec(line)?.[1] ?? `"${line.slice(0, 60)}"`;
  const [present, wanted] = [new Set(has), new Set(wants)];

  const edited = has.flatMap((line, index) => (wanted.has(line) ? [] : [{ line, index }]));
  const labels = new Set(edited.map(({ line }) => label(line)));
  const lost = wants.filter((line) => !present.has(line) && !labels.has(label(line)));
  const problems = [
    ...edited.map(({ line, index }) => `${file}:${index + 1}: ${label(line)} is not as generated.`),
    ...lost.map((line) => `${file}: ${label(line)} is missing.`),
  ];
  if (problems.length > 0) return problems;
  const index = has.findIndex((line, at) => line !== wants[at]);
  return [`${file}:${index + 1}: ${label(has[index] ?? "")} is repeated or out of order.`];
}
