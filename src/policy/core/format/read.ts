import type { Document, Path } from "../document.ts";
import { InputError } from "../input-error.ts";
import type { DecidingRule, Origin } from "../model.ts";
import { findProblem } from "./problems.ts";
import type { Policy } from "./types.ts";

type Locate = (path: Path) => DecidingRule;

/** Every policy that has passed its checks, with a function that finds its lines. */
const checked = new WeakMap<Policy, Locate>();

/** `rules[3].limit` */
export function formatPath(path: Path): string {
  const step = (text: string, key: string | number): string =>
    typeof key === "number" ? `${text}[${key}]` : `${text}.${key}`;
  return path.reduce(step, "").slice(1);
}

const inCode: Locate = (path) => ({ name: formatPath(path) });

// Rules are indexed once, so a later edit would be shown by one part and not enforced by another.
function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const key in value) freeze((value as Record<string, unknown>)[key]);
}

/** Checks a policy, and remembers where each of its parts is written. */
export function adoptPolicy(value: unknown, locate: Locate): Policy {
  const problem = findProblem(value);
  if (problem) {
    const { name, origin } = locate(problem.path);
    throw new InputError(`The policy was refused: ${name || "it"} ${problem.message}`, origin);
  }
  freeze(value);
  checked.set(value as Policy, locate);
  return value as Policy;
}

/** Checks a policy written in code and freezes it. To change a policy, make a new one. */
export function definePolicy(policy: Policy): Policy {
  return checked.has(policy) ? policy : adoptPolicy(policy, inCode);
}

export function readPolicy({ value, originOf }: Document): Policy {
  return adoptPolicy(value, (path) => ({ name: formatPath(path), origin: originOf(path) }));
}

/** What to call a part of a policy, and where it is written if it came from a file. */
export function placeIn(policy: Policy, path: Path): DecidingRule {
  return (checked.get(policy) ?? inCode)(path);
}

export function originIn(policy: Policy, path: Path): Origin | undefined {
  return placeIn(policy, path).origin;
}
