import { toList } from "../core/collections.ts";
import { TOOL } from "../core/format/reach.ts";
import { placeIn } from "../core/format/read.ts";
import { InputError } from "../core/input-error.ts";
import type { Agent } from "../core/model.ts";
import type { GuardOptions } from "./types.ts";

/** A fault for each rule that restricts a resource, when no tool says which resources it uses. */
export function uncheckedRules({ policy }: Agent, details: GuardOptions["details"]): InputError[] {
  if (!policy?.rules || Object.values(details ?? {}).some((tool) => tool.uses)) return [];
  return policy.rules.flatMap(({ tier, otherwise = tier, resource }, index) => {
    const isOnResource = toList(resource).some((name) => !name.startsWith(TOOL));
    if (!isOnResource || (tier === "auto" && otherwise === "auto")) return [];
    const { name, origin } = placeIn(policy, ["rules", index]);
    const message = `${name} restricts a resource, but no tool states what it uses, so the guard can stop no call with it. Give each such tool \`uses\` in \`details\`.`;
    return new InputError(message, origin);
  });
}
