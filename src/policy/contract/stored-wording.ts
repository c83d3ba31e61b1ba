import { countsOf } from "./counts.ts";
import type { Behaviour, Contract, ContractRow, HostFormat } from "./format.ts";

const numbersIn = ({ limit = "" }: Behaviour): string => limit.match(/\d+/g)?.join() ?? "";

/** Rewording a row changes neither its tier, nor whether it has a limit, nor the numbers in that. */
function isRewording(stored: Behaviour | undefined, fresh: Behaviour): stored is Behaviour {
  return (
    stored?.tier === fresh.tier &&
    !stored.limit === !fresh.limit &&
    numbersIn(stored) === numbersIn(fresh)
  );
}

function inWordsOf(stored: ContractRow | undefined, fresh: ContractRow): ContractRow {
  if (!stored || fresh.kind !== "capability") return fresh;
  const behaviours = fresh.behaviours.map((behaviour, index) => {
    const old = stored.behaviours[index];
    return isRewording(old, behaviour)
      ? { ...behaviour, text: old.text, limit: old.limit }
      : behaviour;
  });
  const { title, reviewedDescription } = stored;
  return { ...fresh, title, reviewedDescription, behaviours };
}

/**
 * The fresh contract in the words of the release that wrote the stored one, so that new wording is
 * not drift. Tiers, grants and everything else still come from the sources.
 */
export function inStoredWording(stored: Contract, fresh: Contract, host: HostFormat): Contract {
  if (stored.wording === fresh.wording || stored.fingerprint !== fresh.fingerprint) return fresh;
  const earlier = new Map(stored.rows.map((row) => [row.id, row]));
  const unknownThen = new Set(fresh.host ? host.laterTools.map((name) => `tool:${name}`) : []);
  const rows = fresh.rows
    .filter(({ id }) => earlier.has(id) || !unknownThen.has(id))
    .map((row) => inWordsOf(earlier.get(row.id), row));
  return { ...fresh, wording: stored.wording, rows, ...countsOf({ ...fresh, rows }) };
}
