import type {
  ApprovalRequestData,
  ApprovalScope,
} from "../../../components/approval-request/data.ts";
import type { Answer } from "./types.ts";

export const LONGEST_NOTE = 500;

/** Throws unless the approval is from a person, and has a scope that the request offers. */
export function checkApproval(
  { actor, scopes }: ApprovalRequestData,
  { by, scope }: Required<Answer>,
  now: Date,
): void {
  if (!by?.id) {
    throw new TypeError("The approval names nobody, so it was not given. Pass `by: { id }`.");
  }
  if (by.id === actor.id && !/^(user|person):/.test(actor.id)) {
    throw new Error(`${actor.id} can't approve its own call. Ask a person to approve it.`);
  }
  if (by.id.startsWith("agent:")) {
    throw new Error(`${by.id} is an agent, so it can't approve. Ask a person to approve the call.`);
  }
  const isOffered = (offer: ApprovalScope): boolean =>
    offer.kind === "purpose" && scope.kind === "purpose"
      ? offer.purpose === scope.purpose &&
        Date.parse(scope.until) > now.getTime() &&
        Date.parse(scope.until) <= Date.parse(offer.until)
      : offer.kind === scope.kind;
  if (!scopes.some(isOffered)) {
    throw new RangeError(
      `The scope ${JSON.stringify(scope)} is not one that the request offers, so nothing was approved. Pass one of the request's \`scopes\`. You may shorten a purpose's \`until\` to any time in the future.`,
    );
  }
}

/** A decline's note without surrounding space. A blank note is no note. */
export function readNote(note: unknown): string | undefined {
  if (note === undefined || note === null) return undefined;
  if (typeof note === "string" && note.trim().length <= LONGEST_NOTE)
    return note.trim() || undefined;
  throw new RangeError(
    `The note is not text of at most ${LONGEST_NOTE} characters, so the request is still waiting. Decline it again with a shorter note.`,
  );
}
