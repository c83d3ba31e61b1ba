import type { ActionSummary, Party } from "../../../components/shared/action.ts";
import { canonical } from "../core/engine/compile.ts";
import { NotAllowedError } from "./errors.ts";
import type { Settings } from "./settings.ts";
import type { AnswerAttempt } from "./types.ts";

export function isSoftware(principal: string): boolean {
  return /^(agent|service):/.test(principal);
}

/** Who a call was made for. It is empty when an agent or a service acts for itself. */
function ownersOf({ actor, onBehalfOf = [] }: ActionSummary): string[] {
  return [actor, ...onBehalfOf].map(({ id }) => canonical(id)).filter((id) => !isSoftware(id));
}

export function wasMadeFor(call: ActionSummary, principal: string): boolean {
  return ownersOf(call).includes(canonical(principal));
}

/** Throws unless the call was made for `by`, or the app's `canAnswer` allows them. */
export async function checkMayAnswer(
  { canAnswer }: Settings,
  { by, action, call }: Omit<AnswerAttempt, "by"> & { by?: Party },
): Promise<void> {
  if (!canAnswer && ownersOf(call).length === 0) return;
  if (typeof by?.id !== "string") {
    throw new TypeError(
      `guard.${action} was not told who is asking, so nothing changed. Pass the signed-in person as \`{ by: { id } }\`.`,
    );
  }
  if (wasMadeFor(call, by.id)) return;
  if ((await canAnswer?.(structuredClone({ by, action, call }))) === true) return;
  throw new NotAllowedError(
    `${by.id} can't ${action} this call, because it was not made for them. To allow other people, use the guard's \`canAnswer\` option.`,
  );
}
