import type { HostVerdict } from "../judge/verdict.ts";
import type { Reach } from "./command-words.ts";

/** A row that has no id yet. */
export interface RowDraft {
  tool: string;
  text: string;
  verdict: HostVerdict;
  limit: string;
  note?: string | undefined;
  /** It stands for all of the tool, or all that other rows leave. */
  isRest: boolean;
  /** For commands, what they could do in another tool's place. */
  reach?: readonly Reach[];
  isGenerated?: true;
}
