import { isDisclaimer } from "../../../components/shared/wording.ts";
import { checkRow } from "../../policy/wording/check-row.ts";
import { findProblem } from "../../policy/wording/problems.ts";

/** Words that leave the reader to guess. */
const HEDGE =
  /\b(?:reasonabl[ey]|appropriate|sometimes|usually|as needed|everyday|various|safe)\b/i;

/** How a row breaks the page's guidance, if it does in a way that a check can find. */
export function findRowProblem(text: string, limit: string): string | undefined {
  if (!text.trim()) return "The action is empty, so the row shows its tool's name instead.";
  if (isDisclaimer(text)) {
    return "This is a disclaimer. The component hides it, and shows the tool's name instead.";
  }
  if (isDisclaimer(limit)) return "The limit is a disclaimer, so the component hides it.";
  if (/[a-z][._][a-z]/i.test(text)) {
    return "This looks like a tool's name. Say what the tool does, in the reader's words.";
  }

  const hedge = HEDGE.exec(`${text} ${limit}`)?.[0];
  if (hedge) return `“${hedge}” is too vague. Say exactly what the agent does, or give a number.`;
  const note = checkRow(text);
  if (note) return `${note.problem} ${note.suggestion}`;
  const problem = findProblem(text.trim());
  return problem && `Rewrite this action, because ${problem}.`;
}
