import type { ApprovalRequestData } from "../../../components/approval-request/data.ts";
import type { BlockedCall } from "../../../components/blocked-notice/data.ts";
import type { Party, Reason } from "../../../components/shared/action.ts";
import { messageOf } from "../core/input-error.ts";
import type { Agent, Call, Decision } from "../core/model.ts";
import { narrowestChange } from "./narrowest-change.ts";
import { usesOf } from "./project.ts";
import { reasonOf } from "./request.ts";

interface RefusalDetails extends Partial<Pick<BlockedCall, "allowed" | "change" | "allowance">> {
  declinedBy?: Party;
  declineNote?: string;
  request?: ApprovalRequestData;
  cause?: unknown;
}

/** Why a call stops. The guard catches it, records it, and throws a `BlockedError` instead. */
export class Refusal {
  readonly reason: Reason;
  readonly more: RefusalDetails;

  constructor(reason: Reason, more: RefusalDetails = {}) {
    this.reason = reason;
    this.more = more;
  }

  /** The reason, followed by the note of the person who declined. A receipt keeps the two apart. */
  get textForModel(): string {
    const { text = "" } = this.reason;
    const { declineNote } = this.more;
    return declineNote ? `${text} Their note: ${JSON.stringify(declineNote)}` : text;
  }

  static unrecorded(cause: unknown): Refusal {
    const text = `Its receipt could not be stored: ${messageOf(cause)}`;
    return new Refusal({ code: "unrecorded", text }, { cause });
  }

  /** Any error before the action starts stops the call. */
  static from(cause: unknown, signal?: AbortSignal): Refusal {
    if (cause instanceof Refusal) return cause;
    const reason: Reason = signal?.aborted
      ? { code: "cancelled", text: "It was cancelled before it started." }
      : {
          code: "undecided",
          text: `The guard could not decide whether to allow it. ${messageOf(cause)}`,
        };
    return new Refusal(reason, { cause });
  }
}

/** The refusal of a never call, with what is allowed instead and what would permit it. */
export function refusalByPolicy(
  agent: Agent,
  call: Call & { tool: string },
  decision: Decision,
  allowance?: BlockedCall["allowance"],
): Refusal {
  return new Refusal(reasonOf(decision), {
    allowed: usesOf(agent, call.tool, call),
    change: narrowestChange(agent, call, decision),
    allowance,
  });
}

/**
 * The refusal of a call whose request has no usable approval. `earlierNote` is what a person wrote
 * when they declined the same call before, which a call that did not wait has not yet been told.
 */
export function refusalAfter(request?: ApprovalRequestData, earlierNote?: string): Refusal {
  if (!request) {
    const text = "The answer was not for this call, or its request has expired.";
    return new Refusal({ code: "unapproved", text });
  }
  const {
    reason: { rule },
    declinedBy,
    declineNote,
  } = request;
  switch (request.status) {
    case "declined":
      return new Refusal(
        { code: "declined", text: "A person declined it.", rule },
        { declinedBy, declineNote },
      );
    case "revoked":
      return new Refusal({ code: "revoked", text: "Its approval was revoked.", rule });
    case "expired": {
      const text = request.approval ? "Its approval expired." : "Nobody answered in time.";
      return new Refusal({ code: "expired", text, rule });
    }
    case "working":
    case "approved":
    case "failed": {
      const text = "Its approval was already used, by an earlier attempt at the same call.";
      return new Refusal({ code: "unapproved", text, rule });
    }
    default: {
      const note = earlierNote
        ? ` They declined it before, with the note: ${JSON.stringify(earlierNote)}`
        : "";
      return new Refusal(
        { code: "unapproved", text: `A person has to approve it first.${note}`, rule },
        { request, change: { kind: "approve" } },
      );
    }
  }
}

/** Drops a suggestion to move a limit when its new value, taken from the input, is a secret. */
export function withoutSecrets(
  change: BlockedCall["change"],
  withheld: readonly string[] = [],
): BlockedCall["change"] {
  if (change?.kind !== "move-limit") return change;
  return withheld.some((path) => `${change.field}.`.startsWith(`${path}.`)) ? undefined : change;
}
