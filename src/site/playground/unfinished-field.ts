import type { Session } from "./drafts/session.ts";

export const unfinishedField = (): HTMLElement | null =>
  document.querySelector("[data-unfinished]");

/**
 * An unfinished field has not been saved, so the policy is not yet what the person means. Call this
 * before accepting, closing or exporting a row. If it returns true, it has moved focus to the field
 * and shown the field's `data-unfinished` message, and the action must not go ahead.
 */
export function stopAtUnfinishedField(session: Session): boolean {
  const field = unfinishedField();
  if (!field) return false;
  field.focus();
  session.say({ text: `Finish this row first. ${field.dataset.unfinished}`, isProblem: true });
  return true;
}
