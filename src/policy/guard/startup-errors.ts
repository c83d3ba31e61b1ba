import { toList } from "../core/collections.ts";
import { TOOL } from "../core/format/reach.ts";
import { placeIn } from "../core/format/read.ts";
import type { Rule } from "../core/format/types.ts";
import { at, InputError } from "../core/input-error.ts";
import type { Agent } from "../core/model.ts";
import type { GuardOptions } from "./types.ts";

/** The error that lists every rule which a guard with these options could not enforce, if any. */
export function startupError(agent: Agent, options: GuardOptions): InputError | undefined {
  const [first, ...others] = unenforceableRules(agent, options);
  if (!first) return undefined;
  const lines = [first.message, ...others.map(({ message, origin }) => at(origin, message))];
  return new InputError(lines.join("\n"), first.origin);
}

interface Problem {
  message: string;
  origin: InputError["origin"];
}

function unenforceableRules({ policy }: Agent, { details = {}, store }: GuardOptions): Problem[] {
  const knowsResources = Object.values(details).some((tool) => tool.uses);
  return (policy?.rules ?? []).flatMap((rule, index) => {
    const problems: string[] = [];
    if (restrictsResource(rule) && !knowsResources) {
      problems.push(
        "restricts a resource, but no tool says which resources it uses, so the rule would stop no call. In `details`, give `uses` to each tool that touches the resource.",
      );
    }
    if (rule.total && !store) {
      problems.push(
        "has a total, but the guard has no `store`, so each new guard would count from zero. Pass `store: createPostgresStore(client)`, or `store: createMemoryStore()` to count only until this process ends.",
      );
    }
    if (!policy || problems.length === 0) return [];
    const { name, origin } = placeIn(policy, ["rules", index]);
    return problems.map((problem) => ({ message: `${name} ${problem}`, origin }));
  });
}

function restrictsResource({ tier, otherwise = tier, resource }: Rule): boolean {
  const isOnResource = toList(resource).some((name) => !name.startsWith(TOOL));
  return isOnResource && (tier !== "auto" || otherwise !== "auto");
}
