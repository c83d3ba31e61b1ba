import { DISPOSITIONS } from "../core/format/types.ts";
import { countsOf } from "./counts.ts";
import type { Contract } from "./format.ts";

const CLASSIFYING_FIELDS = [
  "primaryDisposition",
  "disposition",
  "requiredGrants",
  "tier",
  "behaviours",
];

function* rowProblems({ rows }: Contract): Generator<string> {
  const anchors = new Map<string, string>();
  for (const { id, sourceAnchor, primaryDisposition } of rows) {
    const first = anchors.get(id);
    if (first) yield `${id} is a duplicate id, at ${first} and at ${sourceAnchor}.`;
    anchors.set(id, sourceAnchor);
    if (!DISPOSITIONS.some((it) => it === primaryDisposition)) {
      yield `${id} has the unknown disposition "${primaryDisposition}".`;
    }
  }
}

function* aliasProblems({ rows, aliases }: Contract): Generator<string> {
  const ids = new Set(rows.map(({ id }) => id));
  const seen = new Set<string>();
  for (const alias of aliases) {
    const { name, foldedInto, sourceAnchor } = alias;
    const subject = `Alias ${name} (${sourceAnchor})`;
    if (seen.has(name)) yield `${subject} appears twice. An alias must point to exactly one row.`;
    seen.add(name);
    if (!foldedInto) yield `${subject} is missing the row that it points to.`;
    else if (!ids.has(foldedInto)) yield `${subject} points to the unknown row ${foldedInto}.`;
    if (ids.has(`tool:${name}`) || CLASSIFYING_FIELDS.some((field) => field in alias)) {
      yield `${subject} has a disposition of its own. An alias must take it from the row that it points to.`;
    }
  }
}

/** Every count under a name that a message can use. */
function namedCounts({ counts, groups }: Pick<Contract, "counts" | "groups">): Map<string, number> {
  return new Map([
    ...Object.entries(counts),
    ...groups.flatMap(({ name, counts }) =>
      Object.entries(counts).map(([key, count]) => [`${key} in group ${name}`, count] as const),
    ),
  ]);
}

function* countProblems(contract: Contract): Generator<string> {
  const [stated, actual] = [namedCounts(contract), namedCounts(countsOf(contract))];
  for (const name of new Set([...stated.keys(), ...actual.keys()])) {
    const [says, is] = [stated.get(name) ?? 0, actual.get(name) ?? 0];
    if (says !== is) yield `Wrong count of ${name}: the contract says ${says}, but contains ${is}.`;
  }
}

/** What is wrong within a contract, whatever its sources say. */
export function validate(contract: Contract): string[] {
  return [...rowProblems(contract), ...aliasProblems(contract), ...countProblems(contract)];
}
