import { browserFlag } from "../../shared/engines.ts";
import { idOf, type Entry, type Review } from "../model.ts";

/** The command that approves these shots: those of one subject, or else all that the run covered. */
export function approveCommand(review: Review, entries: Entry[], subject?: string): string {
  return join(review.commands.approve, subject ? [subject] : review.filters, entries);
}

/** The command that serves this same run. */
export function serveCommand({ commands, filters, entries }: Review): string {
  return join(commands.review, [...filters, "--serve"], entries);
}

function join(command: string, words: string[], entries: Entry[]): string {
  return [command, ...words, ...browserFlag(entries.map(idOf))].join(" ");
}
