import { toList } from "../core/collections.ts";
import { TOOL } from "../core/format/reach.ts";
import { placeIn } from "../core/format/read.ts";
import type { Rule } from "../core/format/types.ts";
import { InputError } from "../core/input-error.ts";
import type { Agent } from "../core/model.ts";
import { isMisspellingOf } from "../statement/checks/misspelling.ts";
import { policyErrors } from "../statement/checks/policy-errors.ts";
import type { GuardOptions } from "./types.ts";

const NO_USES =
  "restricts a resource, but no tool says which resources it uses, so the rule would stop no call. In `details`, give `uses` to each tool that touches the resource.";
const NO_STORE =
  "has a total, but the guard has no `store`, so each new guard would count from zero. Pass `store: createPostgresStore(client)`, or `store: createMemoryStore()` to count only until this process ends.";

/** An error that lists every rule which a guard with these options could not enforce, if any. */
export function startupError(agent: Agent, options: GuardOptions): InputError | undefined {
  const errors = [...policyErrors(agent), ...missingOptions(agent, options)];
  if (errors.length <= 1) return errors[0];
  const lines = errors.map(({ message }) => message);
  return new InputError(
    `The guard can't enforce this policy as it is written.\n${lines.join("\n")}`,
  );
}

function missingOptions(
  { policy, tools }: Agent,
  { details = {}, store }: GuardOptions,
): InputError[] {
  if (!policy?.rules) return [];
  // Details may wait for a tool that is not connected, but a misspelt name is no tool's.
  const isMisspelt = (key: string): boolean =>
    tools.some(({ name }) => isMisspellingOf(key, name)) && !tools.some(({ name }) => name === key);
  const knowsResources = Object.entries(details).some(
    ([key, { uses }]) => uses && !isMisspelt(key),
  );
  return policy.rules.flatMap((rule, index) => {
    const problems = [
      ...(restrictsResource(rule) && !knowsResources ? [NO_USES] : []),
      ...(rule.total && !store ? [NO_STORE] : []),
    ];
    return problems.map((problem) => {
      const { name, origin } = placeIn(policy, ["rules", index]);
      return new InputError(`${name} ${problem}`, origin);
    });
  });
}

function restrictsResource({ tier, otherwise = tier, resource }: Rule): boolean {
  const isOnResource = toList(resource).some((name) => !name.startsWith(TOOL));
  return isOnResource && (tier !== "auto" || otherwise !== "auto");
}
