import { messageOf } from "../../policy/core/input-error.ts";
import { print, printable, printError } from "../terminal.ts";

/** After exit 0 the host shows stderr to nobody, so the text also goes out as a system message. */
export function notify(lines: readonly string[]): void {
  printError(lines);
  print([JSON.stringify({ systemMessage: lines.map(printable).join("\n") })]);
}

export function warnOfProblem(error: unknown): void {
  notify([
    "capability-shield (WARNING)",
    messageOf(error),
    "This call was not checked, and the shield blocks nothing until that is fixed.",
  ]);
}
