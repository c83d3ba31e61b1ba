import { isDisclaimer } from "upfront-ui";
import { checkRow } from "../../policy/wording/check-row.ts";

/** Advice on the wording of an action. An empty action gets none, as it is still being written. */
export function actionNote(text: string): string | undefined {
  const note = text.trim() ? checkRow(text) : undefined;
  return note && `${note.problem} ${note.suggestion}`;
}

export const detailNote = (text: string): string | undefined =>
  isDisclaimer(text)
    ? 'This reads as a disclaimer, so the statement does not show it. State a fact, as in "Up to $2,000 per ticket".'
    : undefined;
