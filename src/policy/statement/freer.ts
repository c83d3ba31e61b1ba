// Compares one tool's rows with the ones that a person agreed to. If two conditions differ and
// cannot be compared, the row counts as freer, since that is the mistake that does no harm.
import { canonicalJson } from "../core/canonical-json.ts";
import { STRICTNESS } from "../core/tiers.ts";
import type { AgreedRow, Term } from "./agreement.ts";
import type { Range } from "./case.ts";

const isRange = (term: Term): term is Range => typeof term === "object" && "of" in term;
const isOtherCases = (term: Term): boolean => typeof term === "object" && "unless" in term;

/** The lowest and highest numbers in a range. An open end is moved just inside it. */
function endsOf({ min, max, above, below }: Range): [number, number] {
  const step = (bound: number): number => Math.max(Math.abs(bound), 1) * Number.EPSILON;
  return [
    min ?? (above === undefined ? -Infinity : above + step(above)),
    max ?? (below === undefined ? Infinity : below - step(below)),
  ];
}

function implies(term: Term, wider: Term): boolean {
  if (!isRange(term) || !isRange(wider)) return canonicalJson(term) === canonicalJson(wider);
  const [[low, high], [widerLow, widerHigh]] = [endsOf(term), endsOf(wider)];
  return term.of === wider.of && low >= widerLow && high <= widerHigh;
}

function excludes(term: Term, other: Term): boolean {
  if (!isRange(term) || !isRange(other) || term.of !== other.of) return false;
  const [[low, high], [otherLow, otherHigh]] = [endsOf(term), endsOf(other)];
  return high < otherLow || otherHigh < low;
}

/** Whether every call of the first row is a call of the second. */
const isWithin = (row: AgreedRow, wider: AgreedRow): boolean =>
  wider.terms.every((needed) => row.terms.some((term) => implies(term, needed)));

const mayOverlap = (a: AgreedRow, b: AgreedRow): boolean =>
  !a.terms.some((term) => b.terms.some((other) => excludes(term, other)));

const isStricter = (a: AgreedRow, b: AgreedRow): boolean => STRICTNESS[a.tier] > STRICTNESS[b.tier];

const hasTotal = ({ terms }: AgreedRow): boolean =>
  terms.some((term) => isRange(term) && term.of.startsWith("total ") && term.max !== undefined);

/** Whether a row allows a call that the same tool's earlier rows asked about or refused. */
export function isFreer(
  row: AgreedRow,
  earlier: readonly AgreedRow[],
  current: readonly AgreedRow[],
): boolean {
  if (row.tier === "never") return false;
  const wasAllowed = earlier.some((old) => !isStricter(old, row) && isWithin(row, old));
  const isKept = (old: AgreedRow): boolean =>
    current.some((it) => !isStricter(old, it) && isWithin(old, it));

  return earlier.some((old) => {
    if (!mayOverlap(old, row)) return false;
    // What goes past a total is refused, and has no row of its own.
    if (!isStricter(old, row)) return hasTotal(old) && !wasAllowed && old.tier === row.tier;
    if (isKept(old)) return false;
    // An exception overlaps the row that it is an exception to, and "other cases" do not.
    return !wasAllowed || !old.terms.some(isOtherCases);
  });
}
