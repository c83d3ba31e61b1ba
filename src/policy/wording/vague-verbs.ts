import type { ToolFacts } from "./tool-facts.ts";
import { isVague } from "./verbs.ts";
import { orList } from "./words.ts";

const VAGUE_OPENING = /^(?:manage|handle|perform (?:\w+ )?(?:operations|actions) on) /;

/** "Manage keys" as "list or delete keys", where the tool's schema chooses between those actions. */
export function spellOutActions(order: string, { actions }: ToolFacts): string {
  const verbs = [...new Set(actions.map(([verb = ""]) => verb))];
  // "delete_project_item" does not delete the project, so only bare verbs can share the object.
  const areBare = actions.every((words) => words.length === 1);
  if (verbs.length < 2 || !areBare || verbs.some(isVague)) return order;
  return order.replace(VAGUE_OPENING, `${orList(verbs)} `);
}
